//! From the entries of a download to students.
//!
//! Where a name can be read in two ways, the `known` students decide. They are those of the roster
//! and of an earlier gradebook.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;

use super::entry::Entry;
use super::files::{self, BadZip, File};
use super::student::Student;
use super::work::is_source;

/// A teacher may well name a download `hw_3_2025_all.zip`, which looks like one student's file.
const YEARS: Range<u64> = 2020..2050;

/// What one student has handed in.
pub struct Submission {
    pub student: Student,
    /// The files of each entry, under the names that the student gave them. Later ones come last.
    pub uploads: Vec<Vec<File>>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadDownload {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("it is neither a folder, a whole zip file nor a program")]
    UnknownKind,
    #[error(transparent)]
    Zip(BadZip),
    #[error("it is empty: give one with a file or a folder for each student")]
    Empty,
}

/// A file or a folder at the top of a download.
struct Top {
    name: String,
    contents: Contents,
}

enum Contents {
    File(File),
    Folder(Vec<File>),
}

/// The submissions at this path, in order of name. The teacher's `own` files may lie among them.
pub fn open(
    path: &Path,
    own: &[PathBuf],
    known: &[Student],
) -> Result<Vec<Submission>, BadDownload> {
    let submissions = submissions(tops_at(path, own, known)?, known);
    if submissions.is_empty() { Err(BadDownload::Empty) } else { Ok(submissions) }
}

fn tops_at(path: &Path, own: &[PathBuf], known: &[Student]) -> Result<Vec<Top>, BadDownload> {
    let is_folder = fs::metadata(path)?.is_dir();
    let name = name_of(path.file_name().unwrap_or_default());
    let contents = if is_folder {
        Contents::Folder(files::in_folder(path, own)?)
    } else {
        Contents::File(File::at(path))
    };
    let whole = Top { name, contents };
    let files = match &whole.contents {
        Contents::Folder(files) => Ok(files.clone()),
        Contents::File(_) if whole.is_plain_upload() => return Ok(vec![whole]),
        Contents::File(_) => files::in_zip(io::BufReader::new(fs::File::open(path)?)),
    };
    let inner = files.map(|files| unwrapped(tops_of(&files), &whole));
    if whole.is_named_for_a_student(known) && !inner.as_deref().is_ok_and(has_entries) {
        return Ok(vec![whole]);
    }
    match inner {
        Ok(tops) => Ok(tops),
        Err(BadZip::Broken) if !files::is_zip(path) => Err(BadDownload::UnknownKind),
        Err(error) => Err(BadDownload::Zip(error)),
    }
}

fn tops_of(files: &[File]) -> Vec<Top> {
    let mut tops = Vec::new();
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for file in files {
        if file.is_loose() {
            tops.push(Top { name: name_of(file.top()), contents: Contents::File(file.clone()) });
        } else {
            folders.entry(file.top()).or_default().extend(file.inside(file.top().as_ref()));
        }
    }
    for (name, files) in folders {
        let name = name_of(name);
        // A virtual environment of the teacher's may lie among the students.
        if is_entry(&name) || !files::are_environment(&files) {
            tops.push(Top { name, contents: Contents::Folder(files) });
        }
    }
    tops
}

/// The class, where it lies in a lone folder at the top of the `whole` download.
fn unwrapped(tops: Vec<Top>, whole: &Top) -> Vec<Top> {
    let [Top { name, contents: Contents::Folder(files) }] = &tops[..] else { return tops };
    let inner = tops_of(files);
    if has_entries(&inner) {
        return inner;
    }
    if is_entry(name) || whole.is_folder() {
        return tops;
    }
    // A zip that was made of a folder has that folder at its top, and often its name.
    if inner.len() > 1 || name == whole.stem() { inner } else { tops }
}

fn is_entry(name: &str) -> bool {
    Entry::parse(name, &[]).is_some()
}

/// Whether any of these was named by Canvas or Moodle.
fn has_entries(tops: &[Top]) -> bool {
    tops.iter().any(|top| is_entry(&top.name))
}

fn submissions(tops: Vec<Top>, known: &[Student]) -> Vec<Submission> {
    let entries = entries(&tops, known);
    let mut uploads = Vec::new();
    for (top, entry) in tops.iter().zip(entries) {
        let entry = entry.unwrap_or_else(|| plain_entry(top, &tops, known));
        uploads.push((entry, top));
    }
    uploads.sort_by_key(|(entry, top)| (entry.upload, top.name.clone()));

    let mut submissions = BTreeMap::new();
    for (Entry { student, file, .. }, top) in uploads {
        let order = (student.name.to_lowercase(), student.name.clone(), student.id.clone());
        let fresh = Submission { student, uploads: Vec::new() };
        submissions.entry(order).or_insert(fresh).uploads.push(top.files_as(&file));
    }
    submissions.into_values().collect()
}

/// For each of these, what its name says if Canvas or Moodle gave it.
fn entries(tops: &[Top], known: &[Student]) -> Vec<Option<Entry>> {
    // One file of a student's shows how to read the names of their others.
    let mut seen = known.to_vec();
    seen.extend(tops.iter().filter_map(|top| Some(Entry::parse(&top.name, known)?.student)));
    let entries: Vec<_> = tops.iter().map(|top| Entry::parse(&top.name, &seen)).collect();

    // Those who were graded earlier under such a name count too.
    let earlier = known.iter().filter(|student| student.id.is_none());
    let mut all: Vec<_> = earlier.filter_map(|it| Entry::parse(&it.name, &seen)).collect();
    all.extend(entries.iter().flatten().cloned());
    let is_real = |entry: &Entry| has_own_number(entry, &all, known);
    entries.into_iter().map(|entry| entry.filter(is_real)).collect()
}

/// Canvas gives each file a number of its own, so `hw_3_2025_al.py` and `hw_3_2025_bo.py` are not its
/// names. Only the members of a group can share a file, and each of them has another id.
fn has_own_number(entry: &Entry, all: &[Entry], known: &[Student]) -> bool {
    if entry.upload.is_none() {
        return true;
    }
    let mut sharing: Vec<_> = all.iter().filter(|other| other.upload == entry.upload).collect();
    if entry.is_known(known) {
        sharing.retain(|other| other.student.id == entry.student.id);
    }
    sharing.len() == 1
}

/// A student who is named after their file. It keeps its extension where that tells two apart.
fn plain_entry(top: &Top, all: &[Top], known: &[Student]) -> Entry {
    let has_namesake = all.iter().filter(|other| other.stem() == top.stem()).count() > 1;
    let had_namesake = known.iter().any(|student| student.name == top.name);
    let name = if has_namesake || had_namesake { &top.name } else { top.stem() };
    let student = Student { name: name.into(), id: None };
    Entry { student, file: top.name.clone(), upload: None }
}

impl Top {
    fn is_folder(&self) -> bool {
        matches!(self.contents, Contents::Folder(_))
    }

    fn stem(&self) -> &str {
        if self.is_folder() {
            return &self.name;
        }
        let name = self.name.strip_suffix(".txt").unwrap_or(&self.name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Whether this is a student's file, and no zip.
    fn is_plain_upload(&self) -> bool {
        let path = Path::new(&self.name);
        !files::is_zip(path) && (is_source(path) || is_entry(&self.name))
    }

    fn is_named_for_a_student(&self, known: &[Student]) -> bool {
        let Some(entry) = Entry::parse(&self.name, known) else {
            return known.iter().any(|it| it.id.is_none() && it.name == self.stem());
        };
        let numbers = self.name.split('_').filter_map(|part| part.parse().ok());
        let is_dated = entry.upload.is_some() && numbers.take(2).any(|it| YEARS.contains(&it));
        entry.is_known(known) || !is_dated
    }

    /// What a folder holds, or else the file under this name.
    fn files_as(&self, name: &str) -> Vec<File> {
        match &self.contents {
            Contents::File(file) => vec![file.with_path(name.into())],
            Contents::Folder(files) => files.clone(),
        }
    }
}

/// The name with its accents as one character each, whatever system has saved it.
fn name_of(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.extend(chunk.valid().nfc());
        // These bytes may be all that tells two students apart.
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}
