//! Grading what a program prints.
//!
//! A program's output is not a chat. It has no drafts and no recaps, and it is seen at several sizes.
//! So its [`Habits`] are settled once, from its longest answer, and read all the others.
//!
//! ```
//! use hanoi_grade::{Grader, Options, hanoi_core::Puzzle, program};
//!
//! let outputs = ["A nach C\n", "A nach B\nA nach C\nB nach C\n"];
//! let graders = [1, 2].map(|disks| Grader::new(Puzzle::classic(disks).unwrap(), Options::new()));
//! let grade = |run: usize, habits: Option<&program::Habits>| {
//!     graders[run].grade_output(outputs[run].as_bytes(), habits)
//! };
//!
//! // One line is too few to learn a wording from.
//! let mut reports = [grade(0, None)?, grade(1, None)?];
//! assert!(!reports[0].is_solved());
//!
//! program::settle(&mut reports, |run, habits| grade(run, Some(habits)))?;
//! assert!(reports[0].is_solved());
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! Inside, habits are settled in this order:
//!
//! | File | Finds |
//! |---|---|
//! | `statements` | The print statements whose lines could be moves |
//! | `choice`, by `merit` | Those that do print the moves |
//! | `starts`, with `prompts` | Where each list starts |

mod choice;
mod habits;
mod merit;
mod output;
mod prompts;
mod rest;
mod runs;
mod starts;
mod statements;

use std::io::{self, Read};
use std::ops::Range;

pub use habits::Habits;
use output::Output;
pub use runs::{explain, settle};

use crate::document::{Document, Place};
use crate::grader::Input;
use crate::judge::Judged;
use crate::read::item::moves;
use crate::read::learn::learn;
use crate::replay::key::LOOKAHEAD;
use crate::rules::clean::holds_only_moves;
use crate::rules::last_resort::{Stretch, Way};
use crate::rules::list::List;
use crate::text::{Window, decode};
use crate::{Fault, Grader, ListChoice, Report, Verdict};

/// What a report keeps of how a program's output was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printout {
    pub habits: Habits,
    /// The output's length in bytes, if all of it was in memory at once.
    length: Option<usize>,
    /// The lines of the judged list's first hundred moves.
    pub move_lines: Vec<u64>,
    /// What that list calls each peg that it uses.
    pub labels: Vec<Option<String>>,
    pub counts_from_zero: bool,
    /// Whether the goal was the program's own choice, which it made in a smaller run.
    pub has_earlier_goal: bool,
}

impl Grader {
    /// Grades a program's output by its habits or, without any, by those that this output shows.
    ///
    /// # Errors
    /// If reading fails.
    pub fn grade_output(&self, output: impl Read, habits: Option<&Habits>) -> io::Result<Report> {
        if self.options.exact.is_some() {
            return self.grade(output);
        }
        let mut output = decode(output);
        let mut input = Input::new(&mut output);
        let window = input.head()?;
        let habits = habits.cloned().unwrap_or_else(|| Habits::shown_by(&window, self));
        let mut document = self.document(window, &habits);

        let mut judged = Judged::new(&document, 0, self.judged_list(&document.lists));
        judged.goal_label.clone_from(&habits.goal);
        judged.look_round(&document, None);
        // A list before the last has ended, however the output goes on.
        if judged.list.as_ref() == document.lists.last() {
            rest::play_on(&mut document, &mut judged, &habits, &mut input)?;
        }

        if matches!(judged.verdict(), Verdict::Illegal | Verdict::Unfinished) {
            let unread = habits.first_unread(&document.items, document.context());
            judged.doubt = unread.map(|item| Fault::broken_move(document.context().quote(item)));
        }

        let mut report = judged.report(&document, false);
        report.is_clean &= holds_only_moves(&judged);
        report.printout = Some(Printout::new(habits, &judged, &document).into());
        Ok(report)
    }

    fn document(&self, window: Window, habits: &Habits) -> Document<'_> {
        let output = habits.read(&window, self);
        let list = |span: Range<usize>| List::new(span.clone(), moves(&output.items[span]).count());
        let spans = habits.starts.lists(&output.items, output.context());
        let lists: Vec<_> = spans.into_iter().map(list).collect();
        let Output { items, glossary, reader, .. } = output;
        let ambiguous_at =
            if lists.is_empty() { learn(&items, &window, &self.pegs()).ambiguous_at } else { None };

        let mut document = Document::new(window, self);
        document.glossary = glossary;
        let stretch = Stretch { items, lists, end: None, ambiguous_at, way: Way::Plain, reader };
        document.add(Place::Outside, stretch);
        document
    }

    fn judged_list(&self, lists: &[List]) -> Option<List> {
        let list = match self.options.list {
            ListChoice::First => lists.first(),
            ListChoice::Last => lists.last(),
            ListChoice::Longest => lists.iter().max_by_key(|list| list.length),
        };
        list.cloned()
    }
}

impl Printout {
    fn new(habits: Habits, judged: &Judged, document: &Document) -> Self {
        let items = judged.list.as_ref().map_or(&[][..], |list| list.items(&document.items));
        let opening = items.iter().filter(|item| item.is_move()).take(LOOKAHEAD);
        Self {
            has_earlier_goal: document.grader.options.takes_any_pegs && habits.goal.is_some(),
            habits,
            length: document.window.is_last.then(|| document.window.text().len()),
            move_lines: opening.map(|item| document.window.line_of(item.at())).collect(),
            labels: judged.key.naming.own_labels(&document.glossary.labels),
            counts_from_zero: judged.key.numbering.counts_from_zero,
        }
    }
}
