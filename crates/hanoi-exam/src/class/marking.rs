//! From one student's files to their mark.

use std::sync::OnceLock;

use super::advice::{Advice, Problem};
use super::build::{Build, Setback};
use super::call::Call;
use super::download::Submission;
use super::languages::{LANGUAGES, Language};
use super::score::Scale;
use super::sitting::{self, has_answer};
use super::source::Source;
use super::work::Work;
use crate::run::feedback::telling_line;
use crate::run::runner::Runner;

#[derive(Debug)]
pub struct Mark {
    /// How many runs passed, or `None` if the student could not be graded.
    pub passed: Option<usize>,
    pub advice: Advice,
    /// The file that was graded.
    pub file: Option<String>,
    /// The files that could not be unpacked, each with why.
    pub lost: Vec<String>,
    /// Whether the work came from Moodle, where a group and a student may have the same id.
    pub is_moodles: bool,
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
                let advice = Advice::on_grader(&format!("the files cannot be copied: {error}"));
                return Some(Mark::new(None, advice));
            }
        };
        let function = self.call.as_ref().map(|call| &*call.function);
        let mark = match work.program(function) {
            Some(source) if !work.is_full() => self.mark_program(&work, source)?,
            _ => Mark::new(Some(0), Advice::on_lack_of_program(&work)),
        };
        Some(Mark { lost: work.lost, ..mark })
    }

    fn mark_program(&self, work: &Work, source: &Source) -> Option<Mark> {
        let call = self.call.as_ref();
        let mut outcome = sitting::grade(&Build::new(&self.runner, work, source), call);
        if !outcome.as_ref().is_ok_and(has_answer) {
            // A toolchain that cannot run anything must not cost a student marks.
            outcome = match self.fault_of(source.language) {
                _ if self.runner.is_stopped() => Err(Setback::Stopped),
                Some(fault) => Err(Setback::Ungraded(fault)),
                None => outcome,
            };
        }
        let mut mark = match outcome {
            Ok(grades) => Mark::new(Some(grades.passed()), Advice::on_runs(&grades, work, source)),
            Err(Setback::Refused(why)) => {
                Mark::new(Some(0), Advice::on_compiler(&why, source, call))
            }
            Err(Setback::Ungraded(why)) => Mark::new(None, Advice::on_grader(&why)),
            Err(Setback::Stopped) => return None,
        };
        if mark.passed == Some(0)
            && let Some(problem) = mark.problem()
            && let Some(lack) = call.and_then(|call| call.lack_in(source))
        {
            mark.advice = Advice::brief(&problem.kind, &lack);
        }
        mark.file = Some(source.own_path.to_string_lossy().into());
        Some(mark)
    }

    /// Why not even a program that does nothing runs in this language.
    fn fault_of(&self, language: &'static Language) -> Option<String> {
        let try_out = || {
            let mut work = Work::empty()?;
            let name = format!("Main.{}", language.extensions[0]);
            work.add_source(Source::new(name.as_ref(), language, language.nothing.into()))?;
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

impl Mark {
    fn new(passed: Option<usize>, advice: Advice) -> Self {
        Self { passed, advice, file: None, lost: Vec::new(), is_moodles: false }
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.advice.problem.as_ref()
    }

    /// `7 of 8 passed`, or `not graded`.
    pub fn standing(&self, scale: Scale) -> String {
        match self.passed {
            Some(passed) => format!("{passed} of {} passed", scale.runs),
            None => "not graded".into(),
        }
    }
}
