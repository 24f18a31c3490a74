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

mod habits;
mod runs;
mod wordings;

use std::io::{self, Read};

pub use habits::Habits;
pub use runs::{explain, settle};

use crate::document::{Document, Place};
use crate::grader::Input;
use crate::judge::Judged;
use crate::rules::clean::holds_only_moves;
use crate::rules::rest::{self, Writer};
use crate::text::decode;
use crate::{Grader, ListChoice, Report};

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
        let mut document = Document::new(input.head()?, self);
        let habits = match habits {
            Some(habits) => habits.clone(),
            None => Habits::shown_by(&mut document),
        };
        let stretch = habits.read(&mut document);
        document.add(Place::Outside, stretch);

        let lists = document.lists.iter();
        let list = match self.options.list {
            ListChoice::First => lists.min_by_key(|list| list.span.start),
            ListChoice::Last => lists.max_by_key(|list| list.span.start),
            ListChoice::Longest => lists.max_by_key(|list| list.length),
        };
        let mut judged = Judged::new(&document, 0, list.cloned());
        judged.goal_label.clone_from(&habits.goal);
        judged.look_round(&document, None);
        rest::play_on(&mut document, &mut judged, Writer::Program, &mut input)?;

        let mut report = judged.report(&document, false);
        report.is_clean &= holds_only_moves(&judged);
        report.habits = Some(habits.into());
        Ok(report)
    }
}
