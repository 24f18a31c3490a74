//! From one student's files to their mark.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

use hanoi_core::words;
use walkdir::WalkDir;

use super::call::{Call, RETURNED};
use super::download::Student;
use super::languages::{CONSOLE_HEADER, LANGUAGES, Language};
use super::work::{Source, Work};
use crate::printable::shortened;
use crate::run::feedback::{quoted, telling_line};
use crate::run::process::{Ending, Limits, Process};
use crate::run::sandbox::Launch;
use crate::run::{Grades, Outcome, Program, Run, Sitting};

const COMPILING_TIME: Duration = Duration::from_secs(60);
const COMPILING_MIB: u64 = 2048;
const COMPILER_LINES_SHOWN: usize = 30;
const LONGEST_REASON: usize = 300;

pub struct Mark {
    /// How many runs passed, or `None` if the student could not be graded.
    pub passed: Option<usize>,
    pub problem: Option<Problem>,
    /// The file that was graded.
    pub file: Option<String>,
}

pub struct Problem {
    pub kind: String,
    /// One line, and the whole of it for the student.
    pub reason: String,
    pub feedback: String,
}

pub struct Marker<'a> {
    sitting: Sitting<'a>,
    call: Option<Call>,
    /// For each language that has been tried, why its toolchain does not work.
    faults: [OnceLock<Option<String>>; LANGUAGES.len()],
}

/// Why a program has no grades.
enum Setback {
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

impl<'a> Marker<'a> {
    pub fn new(sitting: Sitting<'a>, call: Option<Call>) -> Self {
        Self { sitting, call, faults: Default::default() }
    }

    /// Gives `None` if the exam was stopped first.
    pub fn mark(&self, student: &Student) -> Option<Mark> {
        (!self.sitting.is_stopped()).then_some(())?;
        let without_program = |why: String| {
            Some(Mark {
                passed: Some(0),
                problem: Some(Problem::new("no-program", &why, why.clone())),
                file: None,
            })
        };
        let work = match Work::of(student) {
            Ok(work) => work,
            Err(error) => return without_program(format!("{error:#}")),
        };
        let Some(source) = work.program(self.call.as_ref().map(|call| &*call.function)) else {
            let (found, wanted) = (
                words::list(work.others.iter().take(5), "and"),
                words::list(LANGUAGES.map(|language| format!(".{}", language.extensions[0])), "or"),
            );
            let found = if found.is_empty() { "nothing".into() } else { format!("only {found}") };
            return without_program(format!(
                "{found} was handed in: a program is a file of up to 1 MiB that ends in {wanted}"
            ));
        };
        let outcome = self.grade(&work, source, self.call.as_ref());
        let has_run = outcome
            .as_ref()
            .is_ok_and(|grades| grades.runs().iter().any(|run| run.report().moves() > 0));
        // A toolchain that cannot run anything must not cost a student marks.
        let fault = (!has_run).then(|| self.fault_of(source.language)).flatten();
        let (passed, problem) = match fault.map_or(outcome, |fault| Err(Setback::Ungraded(fault))) {
            _ if !has_run && self.sitting.is_stopped() => return None,
            Ok(grades) => (
                Some(grades.passed()),
                grades.first_failure().zip(grades.feedback()).map(Problem::of_run),
            ),
            Err(Setback::Refused(message)) => (Some(0), Some(Problem::of_compiler(&message))),
            Err(Setback::Ungraded(why)) => (
                None,
                Some(Problem::new("not-started", &why, format!("it has not been graded: {why}"))),
            ),
            Err(Setback::Stopped) => return None,
        };
        Some(Mark { passed, problem, file: Some(source.path.to_string_lossy().into()) })
    }

    fn grade(&self, work: &Work, source: &Source, call: Option<&Call>) -> Result<Grades, Setback> {
        let (language, program) = (source.language, self.build(work, source, call)?);
        let sit = |more: &[&str]| {
            let words: Vec<_> = program
                .0
                .iter()
                .cloned()
                .chain(["{n}"].iter().chain(more).map(OsString::from))
                .collect();
            let program = Program::new(&words[0], &words[1..])
                .with_file(&program.1)
                .within(work.folder.path());
            let grades = self.sitting.grade(&program, &|| ()).ok_or(Setback::Stopped)?;
            grades.map_err(|error| Setback::Ungraded(error.to_string()))
        };
        let has_moves = |grades: &Grades| grades.runs().iter().any(|run| run.report().moves() > 0);
        let grades = sit(&[])?;
        if has_moves(&grades) {
            return Ok(grades);
        } else if grades.runs().iter().all(|run| run.outcome() == Outcome::Crashed) {
            self.compile(language.check, work, source, &source.path)?;
        } else if call.is_some() && matches!(language.name, "Python" | "JavaScript") {
            return sit(&[RETURNED])
                .map(|returned| if has_moves(&returned) { returned } else { grades });
        }
        Ok(grades)
    }

    /// Compiles the program, and gives the words that run it, and the file among them.
    fn build(
        &self,
        work: &Work,
        source: &Source,
        call: Option<&Call>,
    ) -> Result<(Vec<OsString>, std::path::PathBuf), Setback> {
        let language = source.language;
        let own = || vec![(source.path.clone(), source.text.clone())];
        let mut first_refusal = None;
        for (file, text) in call.map_or_else(own, |call| call.drivers(source)) {
            work.write(&file, text.as_bytes())?;
            match self.compile(language.compile, work, source, &file) {
                Ok(()) => {
                    return Ok((
                        command(language.run, work, source, None)?,
                        Path::new(".").join(file),
                    ));
                }
                Err(refusal @ Setback::Refused(_)) => _ = first_refusal.get_or_insert(refusal),
                Err(setback) => return Err(setback),
            }
        }
        Err(first_refusal.expect("there is a way to try"))
    }

    /// Runs a compiler in the student's folder, as confined as their program.
    fn compile(
        &self,
        words: &[&str],
        work: &Work,
        source: &Source,
        file: &Path,
    ) -> Result<(), Setback> {
        if words.is_empty() {
            return Ok(());
        }
        work.write(CONSOLE_HEADER[0].as_ref(), CONSOLE_HEADER[1].as_bytes())?;
        let (mut sandbox, words) =
            (self.sitting.sandbox.clone(), command(words, work, source, Some(file))?);
        sandbox.memory_mib = sandbox.memory_mib.max(COMPILING_MIB);
        let launch = Launch {
            readable: vec![words[0].clone().into()],
            words,
            folder: work.folder.path(),
            input: String::new(),
        };
        let limits =
            Limits { time: COMPILING_TIME, output_bytes: u64::MAX, stop: &self.sitting.terms.stop };
        let trace = Process::start(&sandbox, &launch, limits)?.finish()?;
        match trace.ending {
            Ending::Exited(status) if status.success() => Ok(()),
            Ending::Exited(_) => Err(Setback::Refused(trace.stderr)),
            Ending::Stopped => Err(Setback::Stopped),
            _ => Err(Setback::Refused(format!(
                "error: compiling took over {COMPILING_TIME:?} or {} MiB",
                sandbox.memory_mib
            ))),
        }
    }

    /// Why not even a program that does nothing runs in this language.
    fn fault_of(&self, language: &'static Language) -> Option<String> {
        let try_out = || {
            let mut work = Work::empty()?;
            work.add_source(
                format!("Main.{}", language.extensions[0]).as_ref(),
                language.nothing.into(),
            )?;
            let (words, file) = self.build(&work, &work.sources[0], None)?;
            let program =
                Program::new(&words[0], &words[1..]).with_file(file).within(work.folder.path());
            match self.sitting.try_once(&program)? {
                run if run.exit_code() == Some(0) => Ok(()),
                run => Err(Setback::Refused(run.to_string())),
            }
        };
        let fault = || match try_out() {
            Ok(()) | Err(Setback::Stopped) => None,
            Err(Setback::Ungraded(why)) => Some(why),
            Err(Setback::Refused(why)) => Some(format!(
                "not even an empty {} program works here, so mend the toolchain or raise `--memory`: {}",
                language.name,
                telling_line(&why).unwrap_or_default()
            )),
        };
        self.faults[language.index()].get_or_init(fault).clone()
    }
}

/// A command of the table, filled in. Without a `file`, `{file}` is left for the exam.
fn command(
    words: &[&str],
    work: &Work,
    source: &Source,
    file: Option<&Path>,
) -> Result<Vec<OsString>, Setback> {
    let language = source.language;
    let missing = || {
        Setback::Ungraded(format!(
            "`{}` is not installed, and {} needs it",
            language.tool[0], language.name
        ))
    };
    let tool = language.tool().ok_or_else(missing)?;
    // With `./` before it, no name is taken for a flag.
    let relative = |path: &Path| Path::new(".").join(path).into_os_string();
    let mut filled = Vec::new();
    for &word in words {
        match (word, file) {
            ("{tool}", _) => filled.push(tool.into()),
            ("{file}", Some(file)) => filled.push(relative(file)),
            ("{rest}", _) => {
                filled.extend(work.companions(source).map(|other| relative(&other.path)))
            }
            ("{class}", _) => {
                filled.push(main_class(&work.folder.path().join(".classes"), source)?.into())
            }
            _ => filled.push(word.into()),
        }
    }
    Ok(filled)
}

/// The compiled class that has a `main`, or of several the one that is named like the file.
fn main_class(classes: &Path, source: &Source) -> Result<String, Setback> {
    let has_main = |file: &Path| {
        // In a class file, a name is its length in two bytes and then its letters.
        fs::read(file).is_ok_and(|class| memchr::memmem::find(&class, b"\0\x04main").is_some())
    };
    let files = WalkDir::new(classes)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(walkdir::DirEntry::into_path);
    let class = files
        .filter(|file| has_main(file))
        .min_by_key(|file| file.file_stem() != source.path.file_stem());
    let class = class.ok_or_else(|| {
        Setback::Refused("error: no class has `public static void main(String[] args)`".into())
    })?;
    Ok(class
        .strip_prefix(classes)
        .unwrap_or(&class)
        .with_extension("")
        .to_string_lossy()
        .replace(['/', '\\'], "."))
}

impl Problem {
    fn new(kind: impl ToString, reason: &str, feedback: String) -> Self {
        let feedback = feedback.lines().map(|line| shortened(line, usize::MAX) + "\n").collect();
        Self { kind: kind.to_string(), reason: shortened(reason, LONGEST_REASON), feedback }
    }

    fn of_run((run, feedback): (&Run, String)) -> Self {
        let (report, reason) =
            (run.report(), |why: &dyn std::fmt::Display| format!("with {}, {why}", run.title()));
        match (report.cause(), run.outcome()) {
            (Some(cause), _) => Self::new(cause.kind(), &cause.to_string(), feedback),
            (None, Outcome::Failed) => Self::new(report.verdict(), &reason(run), feedback),
            (None, outcome) => Self::new(outcome, &reason(run), feedback),
        }
    }

    fn of_compiler(message: &str) -> Self {
        let is_error = |line: &&str| line.contains("error") || line.contains("undefined reference");
        let reason =
            message.lines().find(is_error).map(str::to_owned).or_else(|| telling_line(message));
        let lines = quoted(message);
        let first =
            lines.iter().position(|line| is_error(&line.as_str())).unwrap_or(0).saturating_sub(1);
        let shown: Vec<_> = lines.into_iter().skip(first).take(COMPILER_LINES_SHOWN).collect();
        Self::new(
            "does-not-compile",
            &reason.unwrap_or_default(),
            format!("it does not compile:\n  {}", shown.join("\n  ")),
        )
    }
}
