//! From the entries of a download to students.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, ensure};
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::archive;
use crate::run::sandbox::Folder;

const LARGEST_ZIP_MIB: u64 = 1024;

/// How the course systems name an entry. Canvas leaves the name out where grading is anonymous.
static SYSTEMS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let moodle = r"^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$";
    let canvas = r"^(?:(?<student>.+?)_)??(?:(?i:late)_)?(?<id>\d+|anon_[A-Za-z0-9]+)_(?:\d+_(?<file>.+)|text\.html|link\.html)$";
    [moodle, canvas].map(|pattern| Regex::new(pattern).expect("a valid pattern"))
});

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
            && named_by_system(&name_of(only)).is_none()
            && let inner = entries_of(only)?
            && (unpacked.is_some() && only.file_name() == path.file_stem()
                || inner.iter().any(|entry| named_by_system(&name_of(entry)).is_some()))
        {
            entries = inner;
        }
        let others: Vec<_> = others.iter().filter_map(|other| other.canonicalize().ok()).collect();
        entries.retain(|entry| entry.canonicalize().is_ok_and(|entry| !others.contains(&entry)));
        ensure!(
            !entries.is_empty(),
            "it is empty: give one with a file or a folder for each student"
        );

        let mut students = BTreeMap::new();
        for entry in entries {
            let whole = name_of(&entry);
            let stem = if entry.is_dir() { &whole } else { stem_of(&whole) };
            let (name, id, file) = named_by_system(&whole)
                .map_or((stem.into(), None, whole.clone()), |(name, id, file)| {
                    (name, Some(id), file)
                });
            let key = (name.to_lowercase(), id.clone().unwrap_or(whole));
            students
                .entry(key)
                .or_insert(Student { name, id, entries: Vec::new() })
                .entries
                .push((entry, file));
        }
        Ok(Self { students: students.into_values().collect(), _unpacked: unpacked })
    }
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

/// The student, the id and the file's own name.
fn named_by_system(name: &str) -> Option<(String, String, String)> {
    let parts = SYSTEMS.iter().find_map(|system| system.captures(name))?;
    let [student, id, file] =
        ["student", "id", "file"].map(|part| parts.name(part).map(|part| part.as_str().to_owned()));
    Some((
        student.or(id.clone())?,
        id?,
        file.filter(|file| !file.is_empty()).unwrap_or(name.into()),
    ))
}

#[cfg(test)]
mod tests {
    use super::named_by_system;

    #[test]
    fn names_give_the_student_the_id_and_the_file() {
        for (name, parts) in [
            ("doejan_LATE_4401_90210_hanoi-1.py", ["doejan", "4401", "hanoi-1.py"]),
            ("van_doe_44_902_hw_3_2_a.c", ["van_doe", "44", "hw_3_2_a.c"]),
            ("doejan_4401_text.html", ["doejan", "4401", "doejan_4401_text.html"]),
            ("LATE_anon_x7Qp2_90210_a.py", ["anon_x7Qp2", "anon_x7Qp2", "a.py"]),
            ("Jan_B Doe_771_assignsubmission_file_a_1_2_b.py", ["Jan_B Doe", "771", "a_1_2_b.py"]),
        ] {
            assert_eq!(
                named_by_system(name).map(<[String; 3]>::from),
                Some(parts.map(String::from))
            );
        }
        assert_eq!(named_by_system("jan_2.py"), None);
    }
}
