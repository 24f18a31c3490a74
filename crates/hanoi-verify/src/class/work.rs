//! One student's files, copied to a folder of their own.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use walkdir::{DirEntry, WalkDir};

use super::download::{Student, is_litter};
use super::languages::Language;
use super::{archive, pattern};
use crate::read::decode;
use crate::run::sandbox::Folder;

/// A larger file is no part of a program, and is left out.
const LARGEST_FILE: u64 = 1 << 20;
pub const MOST_FILES: usize = 1000;
const LARGEST_ZIP_MIB: u64 = 64;

pub struct Work {
    pub folder: Folder,
    pub sources: Vec<Source>,
    /// The files that are in no known language, or are of no use, by name.
    pub others: Vec<String>,
}

#[derive(Clone)]
pub struct Source {
    /// Its path in the folder.
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: String,
}

impl Work {
    pub fn empty() -> io::Result<Self> {
        Ok(Self { folder: Folder::empty()?, sources: Vec::new(), others: Vec::new() })
    }

    /// An error is the grader's, such as a full disk, and never the student's.
    pub fn of(student: &Student) -> io::Result<Self> {
        let mut work = Self::empty()?;
        for (entry, name) in &student.entries {
            work.add(entry, name, true)?;
        }
        Ok(work)
    }

    /// Whether there are too many files, so that not all are here.
    pub fn is_full(&self) -> bool {
        self.sources.len() + self.others.len() > MOST_FILES
    }

    /// Adds a file in a known language, or gives false.
    pub fn add_source(&mut self, path: &Path, text: String) -> io::Result<bool> {
        let Some(language) = Language::of(path) else { return Ok(false) };
        let path = path.with_file_name(language.file_name(path, &text));
        self.write(&path, text.as_bytes())?;
        self.sources.retain(|earlier| earlier.path != path);
        self.sources.push(Source { path, language, text });
        Ok(true)
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.path().join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    }

    /// Adds a file, or all that a folder or a zip holds. No link inside is followed.
    fn add(&mut self, entry: &Path, name: &str, may_unpack: bool) -> io::Result<()> {
        // A name sorts before the names that were made from it, and so stays with its own file.
        let order = |file: &DirEntry| (file.file_name().len(), file.file_name().to_owned());
        let walk = WalkDir::new(entry).sort_by_key(order).into_iter();
        for file in walk.filter_entry(|file| file.depth() == 0 || !is_litter(file.file_name())) {
            let file = file?;
            let inner = file.path().strip_prefix(entry).ok().filter(|_| file.depth() > 0);
            let path = inner.unwrap_or(name.as_ref());
            let is_zip =
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            if !(file.file_type().is_file() || file.depth() == 0 && entry.is_file()) {
                continue;
            } else if self.is_full() {
                break;
            } else if is_zip && may_unpack {
                let folder = Folder::empty()?;
                match archive::unpack(file.path(), folder.path(), LARGEST_ZIP_MIB) {
                    Ok(()) => self.add(folder.path(), "", false)?,
                    Err(why) => self.others.push(format!("{} ({why})", path.display())),
                }
            } else {
                // A later upload replaces an earlier one, but files side by side are all kept.
                let own = own_name(path);
                let is_taken = inner.is_some() && self.folder.path().join(&own).exists();
                self.add_file(file.path(), if is_taken { path } else { &own })?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, file: &Path, path: &Path) -> io::Result<()> {
        if fs::metadata(file)?.len() <= LARGEST_FILE {
            // No compiler takes every encoding and line end that an editor may save.
            let mut bytes = Vec::new();
            decode(File::open(file)?).read_to_end(&mut bytes)?;
            if self.add_source(path, String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))? {
                return Ok(());
            }
            self.write(path, &bytes)?;
        }
        self.others.push(path.to_string_lossy().into());
        Ok(())
    }
}

impl Source {
    pub fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }
}

/// The name without what a browser, a course system or an editor has added: `towers-1.py`,
/// `towers (2).py` and `towers.py.txt` are all `towers.py`, which other files may import.
fn own_name(path: &Path) -> PathBuf {
    static ADDED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(.+?)(?:-[0-9]+| ?\([0-9]+\))*(\.[A-Za-z+]+)(?:\.txt)??$"));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(&*ADDED.replace(&name, "$1$2"))
}
