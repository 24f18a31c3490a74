use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

/// A file of data up to this size is copied, so that a program can write one of the same name.
const LARGEST_COPY: u64 = 64 << 10;

const DATA: [&str; 7] = ["txt", "out", "log", "tmp", "dat", "json", ""];

/// A run's working directory, which is removed when this is dropped.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub fn empty() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix("hanoi-").tempdir().map(Self)
    }

    /// A folder in which every relative path leads where it does from the `origin`.
    pub fn mirroring(origin: &Path) -> io::Result<Self> {
        let folder = Self::empty()?;
        for entry in fs::read_dir(origin)?.flatten() {
            let (source, place) = (entry.path(), folder.path().join(entry.file_name()));
            let is_data =
                DATA.iter().any(|extension| source.extension().unwrap_or_default() == *extension);
            let is_small = || {
                entry.metadata().is_ok_and(|file| {
                    file.is_file() && file.len() <= LARGEST_COPY && !is_executable(&file)
                })
            };
            if !(is_data && is_small() && fs::copy(&source, &place).is_ok()) {
                link(&source, &place)?;
            }
        }
        Ok(folder)
    }

    /// The same, in which a program can write over any file. Hidden ones are the compiler's, and
    /// are only linked: a fresh copy cannot be started while another thread's fork holds it open.
    pub fn copying(origin: &Path) -> io::Result<Self> {
        let folder = Self::empty()?;
        for entry in fs::read_dir(origin)?.flatten() {
            let (name, source) = (entry.file_name(), entry.path());
            let place = folder.path().join(&name);
            if name.as_encoded_bytes().starts_with(b".") {
                link(&source, &place)
            } else {
                copy(&source, &place)
            }?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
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
    fs::read_dir(source)?
        .flatten()
        .try_for_each(|entry| copy(&entry.path(), &place.join(entry.file_name())))
}

#[cfg(windows)]
fn is_executable(_: &fs::Metadata) -> bool {
    false
}
