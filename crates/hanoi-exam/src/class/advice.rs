//! What a student is told about their program, and the problem that the gradebook has for it.

use hanoi_core::words;
use hanoi_grade::shared::shortened;

use super::call::Call;
use super::languages::LANGUAGES;
use super::recursion::Recursion;
use super::source::Source;
use super::work::{MOST_FILES, MOST_MIB, Work};
use crate::run::feedback::quote::{capitalised, quoted};
use crate::run::feedback::telling_line;
use crate::run::{Grades, Outcome, Run};

pub const NO_PROGRAM: &str = "no-program";
const WRONG_RETURN: &str = "wrong-return";

const COMPILER_LINES_SHOWN: usize = 30;
const LONGEST_REASON: usize = 300;

const CELLS: &str = "Your notebook's code cells were run as one file, so an error's line number \
                     counts through all of them.";

#[derive(Debug)]
pub struct Advice {
    pub problem: Option<Problem>,
    paragraphs: Vec<String>,
}

#[derive(Debug)]
pub struct Problem {
    pub kind: String,
    /// One line, for the teacher.
    pub reason: String,
}

impl Advice {
    fn new(kind: impl ToString, reason: &str, paragraphs: Vec<String>) -> Self {
        let problem = Problem { kind: kind.to_string(), reason: shortened(reason, LONGEST_REASON) };
        Self { problem: Some(problem), paragraphs }
    }

    /// The reason says it all.
    pub fn brief(kind: impl ToString, reason: &str) -> Self {
        Self::new(kind, reason, vec![capitalised(reason) + "."])
    }

    pub fn on_runs(grades: &Grades, work: &Work, program: &Source) -> Self {
        let Some(run) = grades.first_failure() else { return Self::on_success(grades) };
        let mut paragraphs = vec![format!("{run:#}")];
        let is_part = |source: &&Source| source.language == program.language && !source.is_test();
        let sources: Vec<_> = work.sources.iter().filter(is_part).collect();
        if let Some(recursion) = Recursion::among(&sources) {
            let cause = run.report().cause().filter(|_| !run.report().is_of_positions());
            paragraphs.extend(cause.and_then(|cause| recursion.call_to_mend(cause.kind())));
            paragraphs.extend(recursion.early_return());
        }
        if program.has_several_cells() && !run.stderr().is_empty() {
            paragraphs.push(CELLS.into());
        }
        match run.report().cause() {
            Some(cause) => Self::new(cause.kind(), &cause.to_string(), paragraphs),
            None => Self::new(kind_of(run), &format!("with {}, {run}", run.title()), paragraphs),
        }
    }

    fn on_success(grades: &Grades) -> Self {
        let mut paragraphs = vec!["Every run passed.".into()];
        let remark = |run: &Run| Some(format!("With {}, {}", run.title(), run.wrong_total()?));
        paragraphs.extend(grades.runs().iter().find_map(remark));
        Self { problem: None, paragraphs }
    }

    pub fn on_grader(why: &str) -> Self {
        Self::new(Outcome::NotStarted, why, vec![format!("It has not been graded: {why}")])
    }

    pub fn on_compiler(message: &str, program: &Source, call: Option<&Call>) -> Self {
        let is_error = |line: &str| line.contains("error") || line.contains("undefined reference");
        let reason = message.lines().find(|line| is_error(line)).map(str::to_owned);
        let reason = reason.or_else(|| telling_line(message)).unwrap_or_default();
        let lines = quoted(message);
        let first = lines.iter().position(|line| is_error(line)).unwrap_or(0).saturating_sub(1);
        let shown: Vec<_> = lines.into_iter().skip(first).take(COMPILER_LINES_SHOWN).collect();
        let sentence = match call {
            _ if program.language.is_script() => "It has a syntax error:".into(),
            Some(call) => format!("It does not compile with the call `{}`:", call.with("N")),
            None => "It does not compile:".into(),
        };
        let mut paragraphs = vec![format!("{sentence}\n  {}", shown.join("\n  "))];
        if program.has_several_cells() {
            paragraphs.push(CELLS.into());
        }
        Self::new("does-not-compile", &reason, paragraphs)
    }

    pub fn on_lack_of_program(work: &Work) -> Self {
        if work.is_full() {
            let why = format!("there are over {MOST_FILES} files, or over {MOST_MIB} MiB of them");
            return Self::brief(NO_PROGRAM, &why);
        }
        let names: Vec<_> = work.lost.iter().chain(&work.others).collect();
        let found = match names.len() {
            0 => "you handed in nothing".into(),
            1..=5 => format!("you handed in only {}", words::list(names, "and")),
            many => format!("none of your {many} files can be run"),
        };
        let endings = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
        let endings = words::list(endings.chain([".ipynb".into()]), "or");
        let why =
            format!("{found}: a program has to be a file of up to 1 MiB that ends in {endings}");
        Self::brief(NO_PROGRAM, &why)
    }

    /// The text for the student, which is safe to print.
    pub fn feedback(&self) -> String {
        let text = self.paragraphs.join("\n\n");
        text.lines().map(|line| shortened(line, usize::MAX) + "\n").collect()
    }
}

/// The problem of a run that has no cause.
fn kind_of(run: &Run) -> String {
    match run.outcome() {
        Outcome::Failed if run.wrong_return().is_some() => WRONG_RETURN.into(),
        Outcome::Failed => run.report().verdict().to_string(),
        outcome => outcome.to_string(),
    }
}
