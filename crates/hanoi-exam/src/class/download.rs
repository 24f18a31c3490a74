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

use super::entry_name::EntryName;
use super::files::{self, BadZip, File};
use super::student::Student;
use super::work::is_source;

/// A teacher may well name a download `hw_3_2025_all.zip`, which looks like one student's file.
const YEARS: Range<u64> = 2020..2050;

/// What one student has handed in.
pub struct Submission {
    pub student: Student,
    pub is_moodles: bool,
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
struct Entry {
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
    let submissions = submissions(entries_at(path, own, known)?, known);
    if submissions.is_empty() { Err(BadDownload::Empty) } else { Ok(submissions) }
}

/// The submission that may be several students' work. `hw_3_1_al.py` and `hw_3_2_bo.py` could well be
/// Canvas's names for two files of one student, but nothing else in the download bears that out.
pub fn doubtful<'a>(submissions: &'a [Submission], known: &[Student]) -> Option<&'a Submission> {
    let with_ids: Vec<_> = submissions.iter().filter(|it| it.student.id.is_some()).collect();
    let [only] = with_ids[..] else { return None };
    let is_known = known.iter().any(|student| student.agrees_with(&only.student));
    (only.uploads.len() > 1 && !only.is_moodles && !is_known).then_some(only)
}

fn entries_at(path: &Path, own: &[PathBuf], known: &[Student]) -> Result<Vec<Entry>, BadDownload> {
    let is_folder = fs::metadata(path)?.is_dir();
    let name = name_of(path.file_name().unwrap_or_default());
    let contents = if is_folder {
        Contents::Folder(files::in_folder(path, own)?)
    } else {
        Contents::File(File::at(path))
    };
    let whole = Entry { name, contents };
    let files = match &whole.contents {
        Contents::Folder(files) => Ok(files.clone()),
        Contents::File(_) if whole.is_plain_upload() => return Ok(vec![whole]),
        Contents::File(_) => files::in_zip(io::BufReader::new(fs::File::open(path)?)),
    };
    let inner = files.map(|files| unwrapped(entries_of(&files), &whole, known));
    if whole.is_one_students(inner.as_deref().unwrap_or_default(), known) {
        return Ok(vec![whole]);
    }
    match inner {
        Ok(entries) => Ok(entries),
        Err(BadZip::Broken) if !files::is_zip(path) => Err(BadDownload::UnknownKind),
        Err(error) => Err(BadDownload::Zip(error)),
    }
}

fn entries_of(files: &[File]) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for file in files {
        if file.is_loose() {
            entries
                .push(Entry { name: name_of(file.top()), contents: Contents::File(file.clone()) });
        } else {
            folders.entry(file.top()).or_default().extend(file.inside(file.top().as_ref()));
        }
    }
    for (name, files) in folders {
        let name = name_of(name);
        // A virtual environment of the teacher's may lie among the students.
        if is_system_name(&name) || !files::are_environment(&files) {
            entries.push(Entry { name, contents: Contents::Folder(files) });
        }
    }
    entries
}

/// The class, where it lies in a lone folder at the top of the `whole` download.
fn unwrapped(entries: Vec<Entry>, whole: &Entry, known: &[Student]) -> Vec<Entry> {
    let [only @ Entry { name, contents: Contents::Folder(files) }] = &entries[..] else {
        return entries;
    };
    let inner = entries_of(files);
    if only.is_one_students(&inner, known) {
        return entries;
    }
    if has_system_names(&inner) {
        return inner;
    }
    if whole.is_folder() {
        return entries;
    }
    // A zip that was made of a folder has that folder at its top, and often its name.
    if inner.len() > 1 || name == whole.stem() { inner } else { entries }
}

fn is_system_name(name: &str) -> bool {
    EntryName::parse(name, &[]).is_some()
}

/// Whether any of these was named by Canvas or Moodle.
fn has_system_names(entries: &[Entry]) -> bool {
    entries.iter().any(|entry| is_system_name(&entry.name))
}

fn submissions(entries: Vec<Entry>, known: &[Student]) -> Vec<Submission> {
    let mut named = Vec::new();
    for (entry, name) in entries.iter().zip(system_names(&entries, known)) {
        let name = name.unwrap_or_else(|| plain_name(entry, &entries, known));
        named.push((name, entry));
    }
    named.sort_by_key(|(name, entry)| (name.upload, entry.name.clone()));

    let mut submissions = BTreeMap::new();
    for (EntryName { student, file, is_moodles, .. }, entry) in named {
        let order = (student.name.to_lowercase(), student.name.clone(), student.id.clone());
        let fresh = Submission { student, is_moodles, uploads: Vec::new() };
        submissions.entry(order).or_insert(fresh).uploads.push(entry.files_as(&file));
    }
    submissions.into_values().collect()
}

/// For each entry, what its name says if Canvas or Moodle gave it.
fn system_names(entries: &[Entry], known: &[Student]) -> Vec<Option<EntryName>> {
    // One file of a student's shows how to read the names of their others.
    let mut seen = known.to_vec();
    let first_reading = entries.iter().filter_map(|entry| EntryName::parse(&entry.name, known));
    seen.extend(first_reading.map(|name| name.student));
    let names: Vec<_> = entries.iter().map(|entry| EntryName::parse(&entry.name, &seen)).collect();

    // Those who were graded earlier under such a name count too.
    let earlier = known.iter().filter(|student| student.id.is_none());
    let mut all: Vec<_> = earlier.filter_map(|it| EntryName::parse(&it.name, &seen)).collect();
    all.extend(names.iter().flatten().cloned());
    // One name that is not Canvas's shows that no other with its student and its id is.
    let false_names = all.iter().filter(|name| !has_own_number(name, &all, known));
    let false_students: Vec<_> = false_names.map(|name| &name.student).collect();
    let is_real = |name: &EntryName| !false_students.contains(&&name.student);
    names.into_iter().map(|name| name.filter(is_real)).collect()
}

/// Canvas gives each file a number of its own, so `hw_3_2025_al.py` and `hw_3_2025_bo.py` are not its
/// names. Only the members of a group can share a file, and each of them has another id.
fn has_own_number(name: &EntryName, all: &[EntryName], known: &[Student]) -> bool {
    if name.upload.is_none() {
        return true;
    }
    let mut sharing: Vec<_> = all.iter().filter(|other| other.upload == name.upload).collect();
    if name.is_known(known) {
        sharing.retain(|other| other.student.id == name.student.id);
    }
    sharing.len() == 1
}

/// A student who is named after their file. It keeps its extension where that tells two apart.
fn plain_name(entry: &Entry, all: &[Entry], known: &[Student]) -> EntryName {
    let has_namesake = all.iter().filter(|other| other.stem() == entry.stem()).count() > 1;
    let had_namesake = known.iter().any(|student| student.name == entry.name);
    let name = if has_namesake || had_namesake { &entry.name } else { entry.stem() };
    let student = Student { name: name.into(), id: None };
    EntryName { student, file: entry.name.clone(), upload: None, is_moodles: false }
}

impl Entry {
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
        !files::is_zip(path) && (is_source(path) || is_system_name(&self.name))
    }

    /// Whether this folder or zip, with these entries in it, is one student's and no whole class.
    fn is_one_students(&self, inner: &[Self], known: &[Student]) -> bool {
        let Some(name) = EntryName::parse(&self.name, known) else {
            let is_known = known.iter().any(|it| it.id.is_none() && it.name == self.stem());
            return is_known && !has_system_names(inner);
        };
        if name.upload.is_none() || name.is_known(known) {
            return true;
        }
        let numbers = self.name.split('_').filter_map(|part| part.parse().ok());
        let is_dated = numbers.take(2).any(|number| YEARS.contains(&number));
        !is_dated && !has_system_names(inner)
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
