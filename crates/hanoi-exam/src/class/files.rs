//! The files in a folder or a zip, listed without being read. No file is unpacked until its student
//! is graded, so none can harm another student.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use walkdir::WalkDir;
use zip::ZipArchive;
use zip::result::ZipError;

/// A folder that holds this is a virtual environment, whatever it is called.
const VIRTUAL_ENVIRONMENT: &str = "pyvenv.cfg";

/// What systems, tools and editors leave behind, besides hidden files.
const LITTER: [&str; 8] = [
    "__MACOSX",
    "Thumbs.db",
    "desktop.ini",
    "__pycache__",
    "node_modules",
    "venv",
    "CMakeFiles",
    "CACHEDIR.TAG",
];

pub trait Bytes: Read + Seek + Send {}

impl<T: Read + Seek + Send> Bytes for T {}

type Zip = Mutex<ZipArchive<Box<dyn Bytes>>>;

/// A file or a folder.
#[derive(Clone)]
pub struct File {
    /// Its path in the folder or the zip.
    pub path: PathBuf,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Folder,
    OnDisk(PathBuf),
    InZip {
        zip: Arc<Zip>,
        index: usize,
    },
    /// A folder that could not be listed, and why.
    Unlisted(String),
}

#[derive(Debug, thiserror::Error)]
pub enum BadZip {
    #[error("it is not a whole zip file")]
    Broken,
    #[error("its entry {0:?} would leave the folder: ask for a zip without it")]
    Escaping(String),
}

impl From<ZipError> for BadZip {
    fn from(_: ZipError) -> Self {
        Self::Broken
    }
}

/// Why a file's bytes cannot be had.
pub enum Unread {
    TooLarge,
    /// Its entry in a zip is damaged, encrypted or packed in an unknown way.
    Packed(String),
    /// It is no fault of the student's.
    Disk(io::Error),
}

impl File {
    /// A file on the disk, under its own name.
    pub fn at(place: &Path) -> Self {
        let name = place.file_name().unwrap_or_default();
        Self { path: name.into(), content: Content::OnDisk(place.into()) }
    }

    pub fn with_path(&self, path: PathBuf) -> Self {
        Self { path, content: self.content.clone() }
    }

    /// The same file as seen from inside this folder, if it lies there.
    pub fn inside(&self, folder: &Path) -> Option<Self> {
        let path = self.path.strip_prefix(folder).ok()?;
        path.file_name().map(|_| self.with_path(path.into()))
    }

    /// The name of the outermost file or folder in its path.
    pub fn top(&self) -> &OsStr {
        self.path.iter().next().unwrap_or_default()
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    /// Whether it lies in no folder, and is none.
    pub fn is_loose(&self) -> bool {
        self.path == self.top() && !self.is_folder()
    }

    /// Its bytes, if there are at most so many.
    pub fn read(&self, most: u64) -> Result<Vec<u8>, Unread> {
        let bytes = match &self.content {
            Content::Folder => Vec::new(),
            Content::OnDisk(place) => read_from_disk(place, most + 1).map_err(Unread::Disk)?,
            Content::InZip { zip, index } => {
                unpack(zip, *index, most + 1).map_err(|why| Unread::Packed(why.to_string()))?
            }
            Content::Unlisted(why) => return Err(Unread::Disk(io::Error::other(why.clone()))),
        };
        if bytes.len() as u64 > most { Err(Unread::TooLarge) } else { Ok(bytes) }
    }
}

fn read_from_disk(place: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(place)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unpack(zip: &Zip, index: usize, most: u64) -> Result<Vec<u8>, ZipError> {
    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
    let mut bytes = Vec::new();
    zip.by_index(index)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What a folder holds, without litter and the `skipped` paths. Only links at its top are followed.
pub fn in_folder(folder: &Path, skipped: &[PathBuf]) -> io::Result<Vec<File>> {
    let folder = folder.canonicalize()?;
    let is_wanted = |entry: &walkdir::DirEntry| {
        !is_litter(entry.file_name()) && !skipped.iter().any(|path| path == entry.path())
    };
    let mut files = Vec::new();
    for top in fs::read_dir(&folder)? {
        for found in WalkDir::new(top?.path()).into_iter().filter_entry(is_wanted) {
            files.extend(listed(found, &folder));
        }
    }
    Ok(files)
}

fn listed(found: walkdir::Result<walkdir::DirEntry>, folder: &Path) -> Option<File> {
    let file = |place: &Path, content| {
        let path = place.strip_prefix(folder).ok()?.into();
        Some(File { path, content })
    };
    match found {
        Err(error) => file(error.path()?, Content::Unlisted(error.to_string())),
        Ok(entry) if entry.depth() > 0 && entry.path_is_symlink() => None,
        Ok(entry) if entry.path().is_dir() => file(entry.path(), Content::Folder),
        Ok(entry) if entry.path().is_file() => {
            file(entry.path(), Content::OnDisk(entry.path().into()))
        }
        Ok(_) => None,
    }
}

/// What a zip holds, without litter and links.
pub fn in_zip(bytes: impl Bytes + 'static) -> Result<Vec<File>, BadZip> {
    let archive = ZipArchive::new(Box::new(bytes) as Box<dyn Bytes>)?;
    let listing = archive.metadata();
    let zip = Arc::new(Mutex::new(archive));
    let mut files = Vec::new();
    for index in 0..listing.len() {
        let entry = listing.entry(index)?;
        // Many programs write names in UTF-8 without saying so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.into(),
            Err(_) => entry.name().unwrap_or_else(|_| String::from_utf8_lossy(entry.name_raw())),
        };
        let path = path_inside(&name)?;
        if entry.is_symlink() || path.file_name().is_none() || path.iter().any(is_litter) {
            continue;
        }
        let content = if entry.is_dir() {
            Content::Folder
        } else {
            Content::InZip { zip: Arc::clone(&zip), index }
        };
        files.push(File { path, content });
    }
    Ok(files)
}

fn path_inside(name: &str) -> Result<PathBuf, BadZip> {
    let mut path = PathBuf::new();
    // Some programs part folders by `\`.
    for part in Path::new(&name.replace('\\', "/")).components() {
        match part {
            Component::Normal(part) => path.push(part),
            Component::CurDir => {}
            _ => return Err(BadZip::Escaping(name.into())),
        }
    }
    Ok(path)
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    // A student who has only one name may be `. Doe` in Moodle.
    let is_hidden = name.starts_with('.') && !name.starts_with(". ");
    is_hidden || LITTER.contains(&&*name)
}

/// One student's files, without virtual environments. If they have made one of their whole folder,
/// the files at its top are still their own.
pub fn without_environments(files: &[File]) -> Vec<File> {
    let markers = files.iter().filter(|file| is_marker(file));
    let environments: HashSet<_> = markers.filter_map(|file| file.path.parent()).collect();
    let is_inside = |file: &File| file.path.ancestors().any(|outer| environments.contains(outer));
    let is_own = |file: &&File| if file.is_loose() { !is_marker(file) } else { !is_inside(file) };
    files.iter().filter(is_own).cloned().collect()
}

/// Whether these files are a virtual environment, and nothing else.
pub fn are_environment(files: &[File]) -> bool {
    let is_at_top = |file: &File| file.is_loose() && is_marker(file);
    files.iter().any(is_at_top) && without_environments(files).is_empty()
}

fn is_marker(file: &File) -> bool {
    file.path.ends_with(VIRTUAL_ENVIRONMENT)
}
