//! Canvas's exported gradebook or Moodle's grading worksheet, to be given back with one column filled.

use std::collections::HashMap;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, bail};
use bstr::ByteSlice;
use csv::{ByteRecord, ReaderBuilder, Terminator, WriterBuilder};
use hanoi_core::words;

use crate::read::decode;

const MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The header is sought in so many rows, since a title may come before it.
const TOP_ROWS: usize = 10;

pub struct Roster {
    text: Vec<u8>,
    has_mark: bool,
    delimiter: u8,
    /// The rows under the header, each with its place in the text.
    rows: Vec<(ByteRecord, Range<usize>)>,
    id_column: usize,
    score_column: usize,
    /// What the roster says that the assignment is worth.
    pub maximum: Option<f64>,
}

impl Roster {
    pub fn open(path: &Path, column: &str) -> anyhow::Result<Self> {
        let (saved, mut text) = (fs::read(path)?, Vec::new());
        decode(&saved[..]).read_to_end(&mut text)?;
        let title = |cell: &[u8]| cell.to_str_lossy().trim().to_owned();
        let is_id = |cell: &[u8]| ["id", "identifier"].contains(&&*title(cell).to_lowercase());
        let with_header = |&delimiter: &u8| {
            let mut rows = rows(&text, delimiter);
            let header = rows
                .iter()
                .take(TOP_ROWS)
                .position(|(row, _)| row.len() > 1 && row.iter().any(is_id))?;
            Some((delimiter, rows.split_off(header + 1), rows.pop()?.0))
        };
        let (delimiter, rows, header) = b",;\t".iter().find_map(with_header).context(
            "it has no column `ID` or `Identifier`: give Canvas's exported gradebook or Moodle's grading worksheet, as CSV",
        )?;

        // Canvas adds the assignment's number to its name, as in `Hanoi (55)`.
        let titles: Vec<_> = header.iter().map(title).collect();
        let named = |fits: &dyn Fn(&str) -> bool| {
            (0..titles.len()).filter(|&index| fits(&titles[index])).collect::<Vec<_>>()
        };
        let is_like = |title: &str| {
            title
                .rsplit_once(" (")
                .map_or(title, |(name, _)| name)
                .eq_ignore_ascii_case(column.trim())
        };
        let score_column = match (&named(&|title| title == column.trim())[..], &named(&is_like)[..])
        {
            (&[index], _) | ([], &[index]) if !is_id(&header[index]) => index,
            _ => bail!(
                "it has no one column for scores called {column:?}: give {}",
                words::list(titles.iter().map(|title| format!("{title:?}")), "or")
            ),
        };
        let id_column = header.iter().position(is_id).expect("that is how the header was found");
        // Moodle has a column for the maximum, and Canvas a row.
        let maximum = rows.iter().find_map(|(row, _)| {
            let is_canvas = row.iter().any(|cell| title(cell) == "Points Possible");
            let column =
                titles.iter().position(|title| title.eq_ignore_ascii_case("Maximum Grade"));
            title(row.get(column.or(is_canvas.then_some(score_column))?)?).parse().ok()
        });
        Ok(Self {
            maximum,
            has_mark: saved.first() != text.first(),
            text,
            delimiter,
            rows,
            id_column,
            score_column,
        })
    }

    /// The roster with these scores by id, and with every other cell as it was. The scores that it
    /// has no row for are left in the map.
    pub fn filled(&self, scores: &mut HashMap<&str, String>) -> io::Result<Vec<u8>> {
        let (mut filled, mut copied) = (if self.has_mark { MARK.to_vec() } else { Vec::new() }, 0);
        let all = scores.clone();
        for (row, place) in &self.rows {
            // Moodle writes `Participant 771`.
            let id = row.get(self.id_column).unwrap_or_default().to_str_lossy();
            let id = id.split_whitespace().last().unwrap_or_default().trim_end_matches(".0");
            let Some(score) = all.get(id) else { continue };
            scores.remove(id);
            let cell = |column| {
                if column == self.score_column {
                    score.as_bytes()
                } else {
                    row.get(column).unwrap_or_default()
                }
            };
            let mut writer = WriterBuilder::new()
                .delimiter(self.delimiter)
                .terminator(Terminator::Any(b'\n'))
                .from_writer(Vec::new());
            writer.write_record((0..row.len().max(self.score_column + 1)).map(cell))?;
            filled.extend(&self.text[copied..place.start]);
            filled.extend(
                writer
                    .into_inner()
                    .map_err(|error| error.into_error())?
                    .trim_end_with(|end| end == '\n'),
            );
            copied = place.end;
        }
        filled.extend(&self.text[copied..]);
        Ok(filled)
    }
}

/// Each row, and its place without the line ends round it.
fn rows(text: &[u8], delimiter: u8) -> Vec<(ByteRecord, Range<usize>)> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text);
    let next = || {
        let (start, mut row) = (reader.position().byte() as usize, ByteRecord::new());
        reader.read_byte_record(&mut row).ok()?.then_some(())?;
        let line = &text[start..reader.position().byte() as usize];
        let first = line.find_not_byteset(b"\r\n")?;
        Some((row, start + first..start + line.rfind_not_byteset(b"\r\n")? + 1))
    };
    std::iter::from_fn(next).collect()
}
