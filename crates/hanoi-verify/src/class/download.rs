//! From the entries of a download to students.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use unicode_normalization::UnicodeNormalization;

use super::archive;
use super::entry::Entry;
use crate::run::sandbox::Folder;

const LARGEST_ZIP_MIB: u64 = 1024;

pub struct Download {
    /// In order of name.
    pub students: Vec<Student>,
    _unpacked: Option<Folder>,
}

pub struct Student {
    pub name: String,
    pub id: Option<String>,
    /// Each file or folder, with the name that the student gave it.
    pub entries: Vec<(PathBuf, String)>,
}

impl Download {
    /// The students in a folder or a zip. The `others` are files of the teacher's that may lie there.
    pub fn open(path: &Path, others: &[&Path]) -> anyhow::Result<Self> {
        let unpacked = (!fs::metadata(path)?.is_dir()).then(Folder::empty).transpose()?;
        let mut entries = match &unpacked {
            Some(folder) => archive::unpack(path, folder.path(), LARGEST_ZIP_MIB)
                .and_then(|()| entries_of(folder.path())),
            None => entries_of(path),
        }?;
        // A zip that was made of a folder has that folder at its top.
        if let [only] = &entries[..]
            && only.is_dir()
            && Entry::parse(&name_of(only)).is_none()
            && let inner = entries_of(only)?
            && (unpacked.is_some() && (inner.len() > 1 || only.file_name() == path.file_stem())
                || inner.iter().any(|entry| Entry::parse(&name_of(entry)).is_some()))
        {
            entries = inner;
        }
        let others: Vec<_> = others.iter().filter_map(|other| other.canonicalize().ok()).collect();
        entries.retain(|entry| entry.canonicalize().is_ok_and(|entry| !others.contains(&entry)));
        ensure!(
            !entries.is_empty(),
            "it is empty: give one with a file or a folder for each student"
        );

        Ok(Self { students: students(entries), _unpacked: unpacked })
    }
}

fn students(paths: Vec<PathBuf>) -> Vec<Student> {
    let mut entries: Vec<_> =
        paths.into_iter().map(|path| (Entry::parse(&name_of(&path)), path)).collect();
    // Canvas numbers every upload anew, so `hw_3_2025_al.py` and `hw_3_2025_bo.py` are not its names.
    let upload = |(entry, _): &(Option<Entry>, _)| {
        entry.as_ref().and_then(|it| Some((it.id.clone(), it.upload?)))
    };
    if entries.len() > 1
        && entries
            .iter()
            .all(|entry| upload(entry).is_some() && upload(entry) == upload(&entries[0]))
    {
        entries.iter_mut().for_each(|(entry, _)| *entry = None);
    }
    entries.sort_by_key(upload);

    let mut students = BTreeMap::new();
    for (entry, path) in entries {
        let whole = name_of(&path);
        let (name, id, file) = match entry {
            Some(Entry { student, id, file, .. }) => (student, Some(id), file),
            None if path.is_dir() => (whole.clone(), None, whole.clone()),
            None => (stem_of(&whole).into(), None, whole.clone()),
        };
        let key = (name.to_lowercase(), id.clone().unwrap_or(whole));
        let student = students.entry(key).or_insert(Student { name, id, entries: Vec::new() });
        student.entries.push((path, file));
    }
    students.into_values().collect()
}

/// Whether a file or a folder is one that systems and editors leave behind.
pub fn is_litter(name: &OsStr) -> bool {
    const LITTER: [&str; 7] = [
        "__MACOSX",
        "Thumbs.db",
        "desktop.ini",
        "__pycache__",
        "node_modules",
        "venv",
        "CMakeFiles",
    ];
    name.as_encoded_bytes().starts_with(b".") || LITTER.iter().any(|litter| name == *litter)
}

fn entries_of(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>();
    let mut entries = entries.context("its entries cannot be listed")?;
    entries.retain(|entry| !entry.file_name().is_some_and(is_litter));
    entries.sort();
    Ok(entries)
}

/// The entry's name, with its accents as one character each, whatever system has saved it.
fn name_of(entry: &Path) -> String {
    entry.file_name().unwrap_or_default().to_string_lossy().nfc().collect()
}

fn stem_of(name: &str) -> &str {
    let name = name.strip_suffix(".txt").unwrap_or(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
