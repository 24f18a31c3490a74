use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use tempfile::TempDir;

use super::Reach;

/// A file of data up to this size is copied, so that a program can write one of the same name.
const LARGEST_COPY: u64 = 64 << 10;

const DATA: [&str; 7] = ["txt", "out", "log", "tmp", "dat", "json", ""];

/// A run's working directory, which is removed when this is dropped.
#[derive(Debug)]
pub(crate) struct Folder(TempDir);

/// A file as it is at one time.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version {
    pub name: String,
    bytes: u64,
    changed: Option<SystemTime>,
}

impl Folder {
    /// How the folders' names start. They are hidden, and so out of every other run's reach.
    pub const PREFIX: &str = ".hanoi-";

    pub fn empty() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix(Self::PREFIX).tempdir().map(Self)
    }

    /// A folder in which a relative path leads where it does from the `origin`. Given a `reach`,
    /// it shows nothing beyond that.
    pub fn mirroring(origin: &Path, reach: Option<&Reach>) -> io::Result<Self> {
        let folder = Self::empty()?;
        for entry in fs::read_dir(origin)?.flatten() {
            let source = entry.path();
            if reach.is_some_and(|reach| !is_of_use(&entry, reach)) {
                continue;
            }
            let place = folder.path().join(entry.file_name());
            if is_small_data(&entry) {
                // The program is no worse off for lacking a file that the grader cannot read.
                fs::copy(&source, &place).map(drop).or_else(|_| link(&source, &place))?;
            } else {
                link(&source, &place)?;
            }
        }
        Ok(folder)
    }

    /// A copy, in which a program can write over any file. Hidden ones are the compiler's, and are
    /// only linked: a fresh copy cannot be started while another thread's fork holds it open.
    pub fn copying(origin: &Path) -> io::Result<Self> {
        let folder = Self::empty()?;
        for entry in fs::read_dir(origin)?.flatten() {
            let source = entry.path();
            let place = folder.path().join(entry.file_name());
            if is_hidden(&source) {
                link(&source, &place)?;
            } else {
                copy(&source, &place)?;
            }
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The files at its top, other than hidden ones and links.
    pub fn files(&self) -> BTreeSet<Version> {
        let version = |path: PathBuf| {
            let file = path.symlink_metadata().ok().filter(|file| file.is_file())?;
            let name = path.file_name()?.to_string_lossy().into();
            Some(Version { name, bytes: file.len(), changed: file.modified().ok() })
        };
        entries(self.path()).filter(|path| !is_hidden(path)).filter_map(version).collect()
    }

    /// Lets every file in it be started, which a confined program cannot bring about.
    pub fn make_executable(&self) -> io::Result<()> {
        #[cfg(unix)]
        for entry in walkdir::WalkDir::new(self.path()) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let mode = std::os::unix::fs::PermissionsExt::from_mode(0o700);
                fs::set_permissions(entry.path(), mode)?;
            }
        }
        Ok(())
    }
}

/// The paths in a folder, or none if it cannot be listed.
pub(crate) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether anything can be read at this entry, or through it.
fn is_of_use(entry: &fs::DirEntry, reach: &Reach) -> bool {
    if reach.can_read_any_of(&entry.path()) {
        return true;
    }
    if !entry.file_type().is_ok_and(|kind| kind.is_symlink()) {
        return false;
    }
    entry.path().canonicalize().is_ok_and(|target| reach.can_read_any_of(&target))
}

fn is_small_data(entry: &fs::DirEntry) -> bool {
    let path = entry.path();
    let extension = path.extension().unwrap_or_default();
    if !DATA.iter().any(|data| extension == *data) {
        return false;
    }
    match entry.metadata() {
        Ok(file) if file.is_file() => file.len() <= LARGEST_COPY && !is_executable(&file),
        _ => false,
    }
}

#[cfg(unix)]
use std::os::unix::fs::symlink as link;

#[cfg(unix)]
fn is_executable(file: &fs::Metadata) -> bool {
    std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 != 0
}

/// On Windows a link takes a privilege that few users have, so everything is copied.
#[cfg(windows)]
use self::copy as link;

fn copy(source: &Path, place: &Path) -> io::Result<()> {
    if !source.is_dir() {
        return fs::copy(source, place).map(drop);
    }
    fs::create_dir(place)?;
    for entry in fs::read_dir(source)?.flatten() {
        copy(&entry.path(), &place.join(entry.file_name()))?;
    }
    Ok(())
}

#[cfg(windows)]
fn is_executable(_: &fs::Metadata) -> bool {
    false
}
