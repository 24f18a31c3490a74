//! A run as its student reads it. The reader is a beginner, and every sentence has to be true.

mod ending;
mod hints;
mod moves;
pub(crate) mod quote;
mod returned;

use std::fmt::{self, Display, Formatter};

pub(crate) use ending::telling_line;
use hanoi_core::words::{counted, list};
use hanoi_grade::Verdict;
use hanoi_grade::shared::shortened;
use quote::{LONGEST_LINE, Line, capitalised, numbered, with_lines};

use super::function::Task;
use super::{Outcome, Run};

const LINES_SHOWN: usize = 5;

impl Display for Run {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if f.alternate() {
            return f.write_str(&self.paragraphs().join("\n\n"));
        }
        if let Some(mishap) = self.mishap() {
            write!(f, "{}: {mishap}", self.outcome())?;
            if !self.has_only_a_stray_status() {
                return Ok(());
            }
            f.write_str(", and ")?;
        }
        if let Some(wrong) = self.wrong_return() {
            return f.write_str(&wrong);
        }
        write!(f, "{}: {}", self.report.verdict(), moves::headline(&self.report))?;
        self.report.cause().iter().try_for_each(|cause| write!(f, "; {cause}"))
    }
}

impl Run {
    /// The run's name in a report.
    pub(crate) fn title(&self) -> String {
        counted(self.disks, "disk")
    }

    /// A remark on a line that gives a wrong number of moves.
    pub(crate) fn wrong_total(&self) -> Option<String> {
        hints::wrong_total(self, &numbered(&self.text()))
    }

    /// The start of the output.
    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&self.trace.stdout).into()
    }

    fn paragraphs(&self) -> Vec<String> {
        let mut paragraphs = vec![format!("With {}, {}.", self.title(), self.headline())];
        if self.has_passed() || self.outcome() == Outcome::NotStarted {
            paragraphs.extend(self.wrong_total().as_deref().map(capitalised));
            return paragraphs;
        }
        paragraphs[0] += &format!("\n{}", self.what_it_was_given());

        let text = self.text();
        let lines = numbered(&text);
        if self.was_cut_short() {
            paragraphs.extend(self.end_of_stderr());
            paragraphs.extend(self.until_then(&lines));
            paragraphs.extend(hints::more_input(self).or(self.usual_reason().map(String::from)));
        } else if self.wrong_return().is_some() {
            paragraphs.extend(self.on_returning());
        } else {
            paragraphs.extend(self.end_of_stderr());
            paragraphs.extend(self.on_moves(&lines));
            paragraphs.extend(hints::more_input(self));
        }
        // A class adds the student's own line after this.
        if let Some(cause) = self.report.cause().filter(|_| !self.report.is_of_positions()) {
            paragraphs.push(capitalised(&format!("{cause}.")));
        }
        paragraphs
    }

    /// Whether it did not get to its end.
    fn was_cut_short(&self) -> bool {
        self.mishap().is_some() && !self.has_only_a_stray_status()
    }

    /// Whether it printed moves and no error, and left another status than 0, as `void main` does.
    fn has_only_a_stray_status(&self) -> bool {
        self.has_ended_quietly() && self.report.moves() > 0
    }

    fn headline(&self) -> String {
        if let Some(mishap) = self.mishap_in_words().filter(|_| self.was_cut_short()) {
            return format!("your program {mishap}");
        }
        self.wrong_return().unwrap_or_else(|| moves::headline(&self.report))
    }

    fn what_it_was_given(&self) -> String {
        if let Some(call) = &self.call {
            return format!("Your function was called as `{}`.", shortened(call, LONGEST_LINE));
        }
        let line = |line| format!("`{}`", shortened(line, LONGEST_LINE));
        let lines: Vec<_> = self.input.lines().map(line).collect();
        let given = match &lines[..] {
            [] => "Your program was given nothing to read.".into(),
            [only] => format!("Your program was given one line to read: {only}."),
            _ => format!("Your program was given these lines to read: {}.", list(lines, "and")),
        };
        match self.parting_word {
            Some("") => given + " It asked for more, and was answered with empty lines.",
            Some(word) => format!("{given} It asked for more, and was answered with `{word}`."),
            None => given,
        }
    }

    /// What a program that was cut short has printed.
    fn until_then(&self, lines: &[Line]) -> Vec<String> {
        let report = &self.report;
        let so_far = format!("In what it printed until then, {}.", moves::headline(report));
        match report.verdict() {
            Verdict::Unreadable if lines.is_empty() => Vec::new(),
            Verdict::Unreadable => vec![with_lines("Its output starts like this:", first(lines))],
            Verdict::Illegal if !report.is_of_positions() => {
                [vec![so_far], moves::details(report, lines)].concat()
            }
            _ => vec![so_far],
        }
    }

    fn on_returning(&self) -> Option<String> {
        let hint = match self.task {
            Task::ReturnCount => "Each call has to return the number of its own moves.",
            _ => "Return the moves as one list or as a string. What is printed does not count.",
        };
        (self.task != Task::ReturnInstead).then(|| hint.into())
    }

    fn on_moves(&self, lines: &[Line]) -> Vec<String> {
        let report = &self.report;
        let mut paragraphs = Vec::new();
        if lines.is_empty() {
            paragraphs.push(hints::files(self).unwrap_or_else(|| self.on_silence()));
        } else if report.verdict() == Verdict::Unreadable || report.is_of_positions() {
            paragraphs.push(self.unreadable_lines(lines));
            paragraphs.extend(hints::files(self));
            if report.is_of_positions() {
                paragraphs.push(hints::POSITIONS.into());
            } else if report.cause().is_none() && !self.wants_more_input {
                paragraphs.push(hints::placeholder(lines).unwrap_or_else(|| hints::wording(lines)));
            }
        } else {
            paragraphs.extend(self.which_moves());
            paragraphs.extend(moves::details(report, lines));
            paragraphs.extend(self.unread_lines(lines));
            paragraphs.extend(hints::placeholder(lines));
            paragraphs.extend(hints::wrong_total(self, lines).as_deref().map(capitalised));
        }
        paragraphs
    }

    fn on_silence(&self) -> String {
        let hint = if self.task.takes_returned_moves() {
            "What it returned is empty."
        } else if self.wants_more_input || self.report.cause().is_some() {
            "It printed nothing."
        } else if self.call.is_some() {
            "It printed nothing. It has to print its moves, or return them as a list or a string."
        } else {
            "It printed nothing. If a function makes the moves, check that it is called, and that \
             the moves are printed."
        };
        hint.into()
    }

    /// The first lines of an output that cannot be graded, from the one that is to blame.
    fn unreadable_lines(&self, lines: &[Line]) -> String {
        let fault = self.report.fault().filter(|_| self.report.moves() > 0);
        let blamed = fault.and_then(|fault| fault.line()).unwrap_or(0);
        match lines.iter().position(|&(number, _)| number == blamed) {
            Some(place) if !self.report.is_of_positions() => {
                with_lines("See this line:", &lines[place..=place])
            }
            _ if lines.len() > LINES_SHOWN => {
                with_lines(&format!("What it {} starts like this:", self.verb()), first(lines))
            }
            _ => with_lines(&format!("It {} this:", self.verb()), lines),
        }
    }

    fn verb(&self) -> &'static str {
        if self.task.takes_returned_moves() { "returned" } else { "printed" }
    }

    fn which_moves(&self) -> Option<String> {
        let first = self.report.lines().filter(|_| self.report.lists() > 1)?.into_inner().0;
        Some(format!(
            "Its moves start afresh after some text or an example. Those from line {first} on were graded."
        ))
    }

    /// If moves are missing, the first lines that might have been meant as such.
    fn unread_lines(&self, lines: &[Line]) -> Option<String> {
        let report = &self.report;
        let read = report.move_lines();
        let are_missing =
            report.optimal_moves().is_some_and(|fewest| *fewest > report.moves().into());
        let are_all_known = read.len() as u64 == report.moves() && report.lists() == 1;
        let mut unread = lines.to_vec();
        unread.retain(|(number, _)| !read.contains(number));
        let sentence = if unread.len() == 1 { "this line" } else { "these lines" };
        (are_missing && are_all_known && !unread.is_empty())
            .then(|| with_lines(&format!("No move was read from {sentence}:"), first(&unread)))
    }
}

fn first<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    &lines[..lines.len().min(LINES_SHOWN)]
}
