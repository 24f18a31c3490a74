//! From one student's files to their mark.

use std::sync::OnceLock;

use hanoi_core::words;

use super::build::{Build, Setback};
use super::call::{Call, RETURNED};
use super::download::Submission;
use super::languages::{LANGUAGES, Language};
use super::score::Scale;
use super::work::{MOST_FILES, MOST_MIB, Source, Work};
use crate::run::feedback::{quoted, telling_line};
use crate::run::runner::Runner;
use crate::run::{Grades, Outcome};
use hanoi_grade::shared::shortened;

pub const NO_PROGRAM: &str = "no-program";

const COMPILER_LINES_SHOWN: usize = 30;
const LONGEST_REASON: usize = 300;

pub struct Mark {
    /// How many runs passed, or `None` if the student could not be graded.
    pub passed: Option<usize>,
    pub problem: Option<Problem>,
    /// The file that was graded.
    pub file: Option<String>,
    /// The files that could not be unpacked, each with why.
    pub lost: Vec<String>,
}

pub struct Problem {
    pub kind: String,
    /// One line, and the whole of it for the student.
    pub reason: String,
    pub feedback: String,
}

pub struct Marker<'a> {
    runner: Runner<'a>,
    call: Option<Call>,
    /// For each language that has been tried, why its toolchain does not work.
    faults: [OnceLock<Option<String>>; LANGUAGES.len()],
}

impl<'a> Marker<'a> {
    pub fn new(runner: Runner<'a>, call: Option<Call>) -> Self {
        Self { runner, call, faults: Default::default() }
    }

    /// Gives `None` if the exam was stopped first.
    pub fn mark(&self, submission: &Submission) -> Option<Mark> {
        if self.runner.is_stopped() {
            return None;
        }
        let work = match Work::of(submission) {
            Ok(work) => work,
            Err(error) => {
                let problem = Problem::of_grader(&format!("the files cannot be copied: {error}"));
                return Some(Mark::new(None, Some(problem)));
            }
        };
        let function = self.call.as_ref().map(|call| &*call.function);
        let mark = match work.program(function) {
            Some(source) if !work.is_full() => self.mark_program(&work, source)?,
            _ => {
                let why = lack_of_program(&work);
                Mark::new(Some(0), Some(Problem::new(NO_PROGRAM, &why, &why)))
            }
        };
        Some(Mark { lost: work.lost, ..mark })
    }

    fn mark_program(&self, work: &Work, source: &Source) -> Option<Mark> {
        let mut outcome = self.grade(&Build::new(&self.runner, work, source));
        if !outcome.as_ref().is_ok_and(has_moves) {
            // A toolchain that cannot run anything must not cost a student marks.
            outcome = match self.fault_of(source.language) {
                _ if self.runner.is_stopped() => Err(Setback::Stopped),
                Some(fault) => Err(Setback::Ungraded(fault)),
                None => outcome,
            };
        }
        let mut mark = match outcome {
            Ok(grades) => Mark::new(Some(grades.passed()), Problem::of_runs(&grades)),
            Err(Setback::Refused(why)) => Mark::new(Some(0), Some(Problem::of_compiler(&why))),
            Err(Setback::Ungraded(why)) => Mark::new(None, Some(Problem::of_grader(&why))),
            Err(Setback::Stopped) => return None,
        };
        if let (Some(0), Some(problem)) = (mark.passed, &mut mark.problem)
            && let Some(lack) = self.call.as_ref().and_then(|call| call.lack_in(&source.text))
        {
            *problem = Problem::new(&problem.kind, &lack, &lack);
        }
        mark.file = Some(source.path.to_string_lossy().into());
        Some(mark)
    }

    /// The number of disks is also an argument. A program that prints no moves gets one more try:
    /// without that argument or, for a call, with what it returns.
    fn grade(&self, build: &Build) -> Result<Grades, Setback> {
        let file = build.compile(self.call.as_ref())?;
        let sit = |arguments| {
            let grades = build.runner.grade(&build.program(&file, arguments)?, &|| ());
            grades.ok_or(Setback::Stopped)?.map_err(|error| Setback::Ungraded(error.to_string()))
        };
        let grades = sit(&["{n}"])?;
        let have_all = |outcome| grades.runs().iter().all(|run| run.outcome() == outcome);
        if has_moves(&grades) || have_all(Outcome::Timeout) {
            return Ok(grades);
        } else if have_all(Outcome::Crashed) {
            build.check_syntax()?;
        }
        let again = sit(if self.call.is_some() { &["{n}", RETURNED] } else { &[] })?;
        Ok(if has_moves(&again) { again } else { grades })
    }

    /// Why not even a program that does nothing runs in this language.
    fn fault_of(&self, language: &'static Language) -> Option<String> {
        let try_out = || {
            let mut work = Work::empty()?;
            let name = format!("Main.{}", language.extensions[0]);
            work.add_source(name.as_ref(), language, language.nothing.into())?;
            let build = Build::new(&self.runner, &work, &work.sources[0]);
            match build.runner.try_once(&build.program(&build.compile(None)?, &[])?)? {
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

fn has_moves(grades: &Grades) -> bool {
    grades.runs().iter().any(|run| run.report().moves() > 0)
}

fn lack_of_program(work: &Work) -> String {
    if work.is_full() {
        return format!("there are over {MOST_FILES} files, or over {MOST_MIB} MiB of them");
    }
    let found = match words::list(work.lost.iter().chain(&work.others).take(5), "and") {
        names if names.is_empty() => "nothing".into(),
        names => format!("only {names}"),
    };
    let endings = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
    let endings = words::list(endings, "or");
    format!("{found} was handed in: a program is a file of up to 1 MiB that ends in {endings}")
}

impl Mark {
    fn new(passed: Option<usize>, problem: Option<Problem>) -> Self {
        Self { passed, problem, file: None, lost: Vec::new() }
    }

    /// `7 of 8 passed`, or `not graded`.
    pub fn standing(&self, scale: Scale) -> String {
        match self.passed {
            Some(passed) => format!("{passed} of {} passed", scale.runs),
            None => "not graded".into(),
        }
    }
}

impl Problem {
    fn new(kind: impl ToString, reason: &str, feedback: &str) -> Self {
        let feedback = feedback.lines().map(|line| shortened(line, usize::MAX) + "\n").collect();
        Self { kind: kind.to_string(), reason: shortened(reason, LONGEST_REASON), feedback }
    }

    fn of_runs(grades: &Grades) -> Option<Self> {
        let (run, feedback) = grades.first_failure().zip(grades.feedback())?;
        let reason = format!("with {}, {run}", run.title());
        Some(match (run.report().cause(), run.outcome()) {
            (Some(cause), _) => Self::new(cause.kind(), &cause.to_string(), &feedback),
            (None, Outcome::Failed) => Self::new(run.report().verdict(), &reason, &feedback),
            (None, outcome) => Self::new(outcome, &reason, &feedback),
        })
    }

    fn of_grader(why: &str) -> Self {
        Self::new(Outcome::NotStarted, why, &format!("it has not been graded: {why}"))
    }

    fn of_compiler(message: &str) -> Self {
        let is_error = |line: &str| line.contains("error") || line.contains("undefined reference");
        let reason = message.lines().find(|line| is_error(line)).map(str::to_owned);
        let reason = reason.or_else(|| telling_line(message)).unwrap_or_default();
        let lines = quoted(message);
        let first = lines.iter().position(|line| is_error(line)).unwrap_or(0).saturating_sub(1);
        let shown: Vec<_> = lines.into_iter().skip(first).take(COMPILER_LINES_SHOWN).collect();
        let feedback = format!("it does not compile:\n  {}", shown.join("\n  "));
        Self::new("does-not-compile", &reason, &feedback)
    }
}
