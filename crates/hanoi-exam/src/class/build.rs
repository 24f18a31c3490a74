//! Compiling one student's program, as confined as its runs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use walkdir::WalkDir;

use super::call::Call;
use super::languages::WINDOWS_HEADERS;
use super::source::Source;
use super::work::Work;
use crate::run::process::{Ending, Limits, Process};
use crate::run::runner::Runner;
use crate::run::sandbox::Launch;
use crate::run::{Grades, Program};

const COMPILING_TIME: Duration = Duration::from_secs(60);
const COMPILING_MIB: u64 = 2048;

/// Why a program has no grades.
pub enum Setback {
    /// The compiler's message.
    Refused(String),
    /// It is no fault of the student's.
    Ungraded(String),
    Stopped,
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        Self::Ungraded(error.to_string())
    }
}

pub struct Build<'a> {
    /// The exam, in a sandbox that reaches this work and its toolchain.
    pub runner: Runner<'a>,
    work: &'a Work,
    source: &'a Source,
}

impl<'a> Build<'a> {
    pub fn new(common: &Runner<'a>, work: &'a Work, source: &'a Source) -> Self {
        let mut sandbox = common.sandbox.clone();
        if let Some(tool) = source.language.tool_path() {
            sandbox.allow_toolchain(tool);
        }
        if let Some(reach) = sandbox.reach_mut() {
            reach.allow(work.folder.path().into());
        }
        Self { runner: Runner { terms: common.terms, sandbox }, work, source }
    }

    /// Compiles the program, or this call in it, and gives the file that was compiled.
    pub fn compile(&self, call: Option<&Call>) -> Result<PathBuf, Setback> {
        let Source { path, text, language, .. } = self.source;
        let files = match call {
            Some(call) => (language.driver)(call, self.source),
            None => vec![(path.clone(), text.clone())],
        };
        let mut refusals = Vec::new();
        for (file, text) in files {
            self.work.write(&file, text.as_bytes())?;
            match self.run_tool(language.compile, &file) {
                Ok(()) => {
                    self.work.folder.make_executable()?;
                    return Ok(file);
                }
                Err(refusal @ Setback::Refused(_)) => refusals.push(refusal),
                Err(other) => return Err(other),
            }
        }
        Err(refusals.into_iter().next().expect("there is a file to try"))
    }

    pub fn check_syntax(&self) -> Result<(), Setback> {
        self.run_tool(self.source.language.check, &self.source.path)
    }

    /// Runs the exam on the compiled file, which may be the driver of a call.
    pub fn sit(
        &self,
        file: &Path,
        arguments: &[&str],
        call: Option<&Call>,
    ) -> Result<Grades, Setback> {
        let mut program = self.program(file, arguments)?;
        if let Some(call) = call {
            program = program.calling(&call.text, call.task);
        }
        let grades = self.runner.grade(&program, &|| ()).ok_or(Setback::Stopped)?;
        grades.map_err(|error| Setback::Ungraded(error.to_string()))
    }

    /// What runs the compiled file with these arguments.
    pub fn program(&self, file: &Path, arguments: &[&str]) -> Result<Program, Setback> {
        // The exam fills the file in, so that a name with `{n}` in it stays as it is.
        let mut words = self.filled(self.source.language.run, "{file}".as_ref())?;
        words.extend(arguments.iter().map(OsString::from));
        let program = Program::new(&words[0], &words[1..]).with_file(relative(file));
        Ok(program.within(self.work.folder.path()))
    }

    fn run_tool(&self, command: &str, file: &Path) -> Result<(), Setback> {
        if command.is_empty() {
            return Ok(());
        }
        for (name, text) in WINDOWS_HEADERS {
            self.work.write(&Path::new(".include").join(name), text.as_bytes())?;
        }
        let mut sandbox = self.runner.sandbox.clone();
        sandbox.memory_mib = sandbox.memory_mib.max(COMPILING_MIB);
        let words = self.filled(command, &relative(file))?;
        let launch = Launch { words, folder: self.work.folder.path(), input: String::new() };
        let stop = &self.runner.terms.stop;
        let limits = Limits { time: COMPILING_TIME, output_bytes: u64::MAX, stop };
        let trace = Process::start(&sandbox, &launch, limits)?.finish()?;
        match trace.ending {
            Ending::Exited(status) if status.success() => Ok(()),
            Ending::Exited(_) => Err(Setback::Refused(trace.stderr)),
            Ending::Stopped => Err(Setback::Stopped),
            Ending::OverCap(cap) => Err(Setback::Refused(format!("error: in compiling, {cap}"))),
            _ => Err(Setback::Refused(format!("error: compiling took over {COMPILING_TIME:?}"))),
        }
    }

    /// The words of one of the language's commands.
    fn filled(&self, command: &str, file: &Path) -> Result<Vec<OsString>, Setback> {
        let language = self.source.language;
        let missing =
            format!("`{}` is not installed, and {} needs it", language.tool, language.name);
        let tool = language.tool_path().ok_or(Setback::Ungraded(missing))?;
        let mut words = Vec::new();
        for word in command.split(' ') {
            match word {
                "{tool}" => words.push(tool.into()),
                "{file}" => words.push(file.into()),
                "{rest}" => {
                    let companions = self.work.companions(self.source);
                    words.extend(companions.map(|other| relative(&other.path).into()));
                }
                "{class}" => words.push(self.main_class()?.into()),
                _ => words.push(word.into()),
            }
        }
        Ok(words)
    }

    /// The compiled class that has a `main`, or of several the one that is named like the file.
    fn main_class(&self) -> Result<String, Setback> {
        let classes = self.work.folder.path().join(".classes");
        // In a class file, a name is its length in two bytes and then its letters.
        let has_main = |class: Vec<u8>| memchr::memmem::find(&class, b"\0\x04main").is_some();
        let files = WalkDir::new(&classes).sort_by_file_name().into_iter().flatten();
        let file = files
            .map(walkdir::DirEntry::into_path)
            .filter(|file| fs::read(file).is_ok_and(has_main))
            .min_by_key(|file| file.file_stem() != self.source.path.file_stem());
        let missing = "error: no class has `public static void main(String[] args)`";
        let file = file.ok_or(Setback::Refused(missing.into()))?.with_extension("");
        Ok(file.strip_prefix(&classes).unwrap_or(&file).to_string_lossy().replace(['/', '\\'], "."))
    }
}

/// With `./` before it, no name is taken for a flag.
fn relative(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}
