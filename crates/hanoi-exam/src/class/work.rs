//! One student's files, copied to a folder of their own.

use std::fs;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::download::Submission;
use super::files::{self, File, Unread};
use super::languages::Language;
use super::pattern;
use super::source::Source;
use crate::run::sandbox::Folder;
use hanoi_grade::shared::decode;
use hanoi_grade::shared::shortened;

/// A larger file is no part of a program, and is left out.
const LARGEST_FILE: u64 = 1 << 20;
const LARGEST_ZIP_MIB: u64 = 256;

/// How many files a student may have, and how large they may be together.
pub const MOST_FILES: usize = 1000;
pub const MOST_MIB: usize = 64;

const LONGEST_NAME_SHOWN: usize = 80;

pub struct Work {
    pub folder: Folder,
    pub sources: Vec<Source>,
    /// The files that are in no known language, or are too large, by name.
    pub others: Vec<String>,
    /// The files that could not be unpacked, each with why.
    pub lost: Vec<String>,
    bytes: usize,
}

impl Work {
    pub fn empty() -> io::Result<Self> {
        let folder = Folder::empty()?;
        Ok(Self { folder, sources: Vec::new(), others: Vec::new(), lost: Vec::new(), bytes: 0 })
    }

    /// An error is the grader's, such as a full disk, and never the student's.
    pub fn of(submission: &Submission) -> io::Result<Self> {
        let mut work = Self::empty()?;
        for upload in &submission.uploads {
            let zips = work.add_all(upload)?;
            for zip in &zips {
                work.add_zip(zip)?;
            }
        }
        Ok(work)
    }

    /// Whether there is too much, so that not all is here.
    pub fn is_full(&self) -> bool {
        let files = self.sources.len() + self.others.len() + self.lost.len();
        files > MOST_FILES || self.bytes > MOST_MIB << 20
    }

    pub fn add_source(&mut self, source: Source) -> io::Result<()> {
        self.write(&source.path, source.text.as_bytes())?;
        self.sources.retain(|earlier| earlier.path != source.path);
        self.sources.push(source);
        Ok(())
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.path().join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    }

    /// Adds the files of one upload, apart from the zips among them, which it gives back.
    fn add_all(&mut self, upload: &[File]) -> io::Result<Vec<File>> {
        let mut files = files::without_environments(upload);
        files.retain(|file| !file.is_folder());
        // A name sorts before the names that were made from it, and so stays with its own file.
        files.sort_by_key(|file| (file.path.as_os_str().len(), file.path.clone()));
        let mut zips = Vec::new();
        let mut taken = Vec::new();
        for file in files {
            if self.is_full() {
                break;
            }
            if files::is_zip(&file.path) {
                self.others.push(name_shown(&file.path));
                zips.push(file);
                continue;
            }
            // A later upload replaces an earlier one, but files side by side are all kept.
            let own = own_name(&file.path);
            let path = if taken.contains(&own) { file.path.clone() } else { own };
            self.add_file(&file, &path)?;
            taken.push(path);
        }
        Ok(zips)
    }

    /// A zip inside this one is not opened, since that could go on for ever.
    fn add_zip(&mut self, zip: &File) -> io::Result<()> {
        match zip.read(LARGEST_ZIP_MIB << 20).map(Cursor::new).map(files::in_zip) {
            Ok(Ok(files)) => drop(self.add_all(&files)?),
            Ok(Err(why)) => self.lose(zip, why),
            Err(Unread::TooLarge) => self.lose(zip, format!("it is over {LARGEST_ZIP_MIB} MiB")),
            Err(Unread::Packed(why)) => self.lose(zip, why),
            Err(Unread::Disk(error)) => return Err(error),
        }
        Ok(())
    }

    fn add_file(&mut self, file: &File, path: &Path) -> io::Result<()> {
        match file.read(LARGEST_FILE) {
            Ok(bytes) => match self.add_bytes(path, &bytes) {
                Err(error) if is_due_to_the_name(&error) => self.lose(file, error.kind()),
                outcome => outcome?,
            },
            Err(Unread::TooLarge) => self.others.push(name_shown(path)),
            Err(Unread::Packed(why)) => self.lose(file, why),
            Err(Unread::Disk(error)) => return Err(error),
        }
        Ok(())
    }

    fn add_bytes(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.bytes += bytes.len();
        // No compiler takes every encoding and line end that an editor may save.
        let mut text = Vec::new();
        decode(bytes).read_to_end(&mut text)?;
        if let Some(language) = Language::of(path) {
            let text = String::from_utf8_lossy(&text).replace("\r\n", "\n").replace('\r', "\n");
            let Some(source) = Source::of_file(path, language, text) else {
                self.lost.push(format!("{} (it is not a whole notebook)", name_shown(path)));
                return Ok(());
            };
            return self.add_source(source);
        }
        self.write(path, &text)?;
        self.others.push(name_shown(path));
        Ok(())
    }

    fn lose(&mut self, file: &File, why: impl ToString) {
        let name = name_shown(&file.path);
        self.others.retain(|other| *other != name);
        self.lost.push(format!("{name} ({})", why.to_string()));
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(&own_name(path)).is_some()
}

/// Whether a file cannot be written since its name is too long, or is also a folder's.
fn is_due_to_the_name(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory};
    [InvalidFilename, InvalidInput, AlreadyExists, IsADirectory, NotADirectory]
        .contains(&error.kind())
}

fn name_shown(path: &Path) -> String {
    shortened(&path.to_string_lossy(), LONGEST_NAME_SHOWN)
}

/// The name without what a browser, a course system or an editor has added: `towers-1.py`,
/// `towers (2).py` and `towers.py.txt` are all `towers.py`, which other files may import.
fn own_name(path: &Path) -> PathBuf {
    static ADDED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(.+?)(?:-[0-9]+| ?\([0-9]+\))*(\.[A-Za-z+]+)(?:\.txt)??$"));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(&*ADDED.replace(&name, "$1$2"))
}
