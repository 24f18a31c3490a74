use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::{env, fmt, io, iter};

use super::function::Task;
use super::sandbox::{Folder, Reach};
use super::starter::starter;
use hanoi_grade::shared::printable;

const FILE: &str = "{file}";

/// A command to grade. No shell reads it.
///
/// In its words, `{n}` becomes the number of disks, and `{file}` its file. It displays as its file
/// or, without one, as the command, with control characters escaped.
///
/// ```
/// use hanoi_exam::run::Program;
///
/// let program = Program::new("python3", ["{file}", "{n}"]);
/// assert_eq!(program.to_string(), "python3 {file} {n}");
/// assert_eq!(program.with_file("ada.py").to_string(), "ada.py");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Program {
    name: OsString,
    args: Vec<OsString>,
    file: Option<PathBuf>,
    /// The folder that its relative paths start from, if that is not the caller's.
    origin: Option<PathBuf>,
    /// If it is the driver of a function: the call, and what of that is graded.
    pub(super) call: Option<String>,
    pub(super) task: Task,
}

impl Program {
    /// The command of this name, which is looked up in `PATH` unless it has a folder.
    pub fn new(
        name: impl Into<OsString>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self {
            name: name.into(),
            args: args.into_iter().map(Into::into).collect(),
            file: None,
            origin: None,
            call: None,
            task: Task::Print,
        }
    }

    /// The same command for one student's file.
    pub fn with_file(self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// The file that replaces `{file}`.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The same command, which sees this folder in place of the caller's.
    pub(crate) fn within(self, origin: &Path) -> Self {
        Self { origin: Some(origin.into()), ..self }
    }

    /// The same command, which makes this call.
    pub(crate) fn calling(self, call: &str, task: Task) -> Self {
        Self { call: Some(call.into()), task, ..self }
    }

    /// Whether `{file}` is in any word of the command.
    pub fn takes_file(&self) -> bool {
        self.words().any(|word| word.to_str().is_some_and(|word| word.contains(FILE)))
    }

    pub(super) fn origin(&self) -> io::Result<PathBuf> {
        self.origin.clone().map_or_else(env::current_dir, Ok)
    }

    /// A working directory for one run. A student's own files are few, and a caller's may be many.
    pub(super) fn folder(&self, reach: Option<&Reach>) -> io::Result<Folder> {
        match &self.origin {
            Some(origin) => Folder::copying(origin),
            None => Folder::mirroring(&env::current_dir()?, reach),
        }
    }

    /// The program's path and its arguments, to be run in a folder that mirrors the `origin`.
    pub(super) fn command(&self, disks: usize, origin: &Path) -> io::Result<Vec<OsString>> {
        // An interpreter would only crash on a missing file, and that would count against a student.
        if let Some(file) = self.file().filter(|file| !origin.join(file).exists()) {
            return Err(io::Error::new(
                io::ErrorKind::NotFound,
                format!(
                    "there is no file {file:?}: name only files, and any numbers of disks before them"
                ),
            ));
        }
        // A student's `cat` is the file of that name, and not the command in `PATH`.
        let name = self.fill(&self.name, disks, origin);
        let name = if self.name == FILE { Path::new(".").join(name).into() } else { name };
        let args = self.args.iter().map(|word| self.fill(word, disks, origin));
        Ok(starter(&name, origin)?.into_iter().chain(args).collect())
    }

    /// The files and folders that the command names at any of these sizes, and its program.
    pub(super) fn named_paths(&self, sizes: &[usize], origin: &Path) -> BTreeSet<PathBuf> {
        // Words are parted before they are filled in, since a student chooses the file's name.
        let mut whole: Vec<_> = self.words().map(OsString::as_os_str).collect();
        whole.extend(self.parts(":"));
        // In a script for a shell, a `/` or a `.` is seldom meant as a folder.
        let mut in_scripts = self.parts("\"'");
        in_scripts.extend(self.parts(" \t\n\"';=<>|&()"));

        let mut paths = BTreeSet::from_iter(self.file().map(|file| origin.join(file)));
        for &disks in sizes {
            let path = |word: &&OsStr| origin.join(self.fill(word, disks, origin));
            let words = whole.iter().filter(|word| !word.is_empty());
            paths.extend(words.map(path).filter(|path| path.exists()));
            paths.extend(in_scripts.iter().map(path).filter(|path| path.is_file()));
        }
        let command = sizes.first().and_then(|&disks| self.command(disks, origin).ok());
        paths.extend(command.map(|words| PathBuf::from(&words[0])));
        paths
    }

    /// What stands between any of these marks in the command's words.
    fn parts(&self, marks: &str) -> Vec<&OsStr> {
        let words = self.words().filter_map(|word| word.to_str());
        words.flat_map(|word| word.split(|mark| marks.contains(mark))).map(OsStr::new).collect()
    }

    fn words(&self) -> impl Iterator<Item = &OsString> {
        iter::once(&self.name).chain(&self.args)
    }

    /// The file goes in last, so that a `{n}` in its name stays as it is.
    fn fill(&self, word: &OsStr, disks: usize, origin: &Path) -> OsString {
        // A path that leaves the origin would not come back to it from the run's folder.
        let anchored = |path: &Path| -> OsString {
            let leaves = path.components().find(|part| *part != Component::CurDir)
                == Some(Component::ParentDir);
            if leaves { origin.join(path).into() } else { path.into() }
        };
        let Some(word) = word.to_str() else { return anchored(word.as_ref()) };
        let word = word.replace("{n}", &disks.to_string());
        let parts: Vec<_> = word.split(FILE).map(OsStr::new).collect();
        anchored(parts.join(&*anchored(self.file().unwrap_or(FILE.as_ref()))).as_ref())
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match &self.file {
            Some(file) => file.to_string_lossy().into_owned(),
            None => self.words().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "),
        };
        f.pad(&printable(&name))
    }
}
