use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, io, iter};

use crate::printable::printable;

/// A command to grade. No shell is involved.
///
/// In its words, `{n}` becomes the number of disks, and `{file}` its file. It displays as its file
/// or, without one, as the command, with control characters escaped.
///
/// ```
/// use hanoi_verify::run::Program;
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
}

/// Why a program could not be run at all.
#[derive(Debug, thiserror::Error)]
#[error("cannot start {name:?}{}", self.hint())]
pub struct StartError {
    name: OsString,
    source: io::Error,
}

impl StartError {
    fn hint(&self) -> &'static str {
        match self.source.kind() {
            io::ErrorKind::NotFound if self.name.to_string_lossy().contains(' ') => {
                " (give the command and its arguments without quotes around them)"
            }
            io::ErrorKind::PermissionDenied => {
                " (put its interpreter before it, or make it executable)"
            }
            _ => "",
        }
    }
}

const FILE: &str = "{file}";

impl Program {
    /// The command of this name, which is looked up in `PATH` unless it has a folder.
    pub fn new(
        name: impl Into<OsString>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self { name: name.into(), args: args.into_iter().map(Into::into).collect(), file: None }
    }

    /// The same command for one student's file.
    pub fn with_file(self, file: impl Into<PathBuf>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// The file that replaces `{file}`.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether `{file}` is in any word of the command.
    #[cfg(feature = "cli")]
    pub(crate) fn takes_file(&self) -> bool {
        self.words().any(|word| word.to_str().is_some_and(|word| word.contains(FILE)))
    }

    pub(super) fn command(&self, disks: usize) -> Command {
        let mut command = Command::new(match &self.file {
            // A student's `cat` is the file of that name, and not the command in `PATH`.
            Some(file) if self.name == FILE && file.parent() == Some(Path::new("")) => {
                Path::new(".").join(file).into()
            }
            _ => self.fill(&self.name, disks),
        });
        command.args(self.args.iter().map(|word| self.fill(word, disks)));
        command
    }

    pub(super) fn start_error(&self, disks: usize, source: io::Error) -> StartError {
        StartError { name: self.command(disks).get_program().to_owned(), source }
    }

    fn words(&self) -> impl Iterator<Item = &OsString> {
        iter::once(&self.name).chain(&self.args)
    }

    /// The file goes in last, so that a `{n}` in its name stays as it is.
    fn fill(&self, word: &OsStr, disks: usize) -> OsString {
        let Some(word) = word.to_str() else { return word.to_owned() };
        let word = word.replace("{n}", &disks.to_string());
        let parts: Vec<_> = word.split(FILE).map(OsStr::new).collect();
        parts.join(self.file().map_or(OsStr::new(FILE), Path::as_os_str))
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
