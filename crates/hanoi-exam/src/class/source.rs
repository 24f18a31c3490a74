//! One file of a student's program.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use hanoi_grade::shared::printable;

use super::code::bare;
use super::languages::Language;
use super::notebook;
use crate::run::feedback::quote::Line;

const LINES_SHOWN: usize = 8;

pub struct Source {
    /// Its path in the folder, and the one that it had before the toolchain needed another name.
    pub path: PathBuf,
    pub own_path: PathBuf,
    pub language: &'static Language,
    pub text: String,
    /// The same, with blanks for its comments and strings.
    pub code: String,
    /// For a notebook, how many lines each code cell has.
    cells: Vec<usize>,
}

impl Source {
    pub fn new(path: &Path, language: &'static Language, text: String) -> Self {
        let code = bare(&text, language.syntax);
        let name = language.file_name(path, &code);
        let own_path = path.into();
        Self { path: path.with_file_name(name), own_path, language, text, code, cells: Vec::new() }
    }

    /// The same, for what may be a notebook. Gives `None` for a broken one.
    pub fn of_file(path: &Path, language: &'static Language, text: String) -> Option<Self> {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb")) {
            return Some(Self::new(path, language, text));
        }
        let cells = notebook::code_cells(&text)?;
        let lengths = cells.iter().map(|cell| cell.lines().count()).collect();
        Some(Self { cells: lengths, ..Self::new(path, language, cells.concat()) })
    }

    pub fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub fn has_several_cells(&self) -> bool {
        self.cells.len() > 1
    }

    /// Where the lines with these indices start, and the lines with the numbers that their editor shows.
    pub fn excerpt(&self, indices: RangeInclusive<usize>) -> (String, Vec<Line<'_>>) {
        let mut number = indices.start() + 1;
        let mut place = printable(&self.own_path.to_string_lossy());
        for (cell, &length) in (1..).zip(&self.cells) {
            if number <= length {
                place = format!("code cell {cell} of {place}");
                break;
            }
            number -= length;
        }
        let lines = self.text.lines().take(indices.end() + 1).skip(*indices.start());
        let lines = (number as u64..).zip(lines).take(LINES_SHOWN).collect();
        (format!("line {number} of {place}"), lines)
    }
}
