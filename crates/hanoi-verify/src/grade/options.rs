use std::sync::Arc;

use hanoi_core::Distances;
use hanoi_core::notation::Template;

use super::exact::Exact;
use super::searches::Searches;
use crate::read::{Hints, UnreadableTemplate, Wording};

/// How answers are read. The default is forgiving, and judges the last list.
///
/// ```
/// use hanoi_verify::{Grader, Options, hanoi_core::Puzzle};
///
/// let options = Options::new().strict(true).template(&"{to} <- {from}".parse()?)?;
/// let grader = Grader::new(Puzzle::classic(1)?, options);
/// assert!(grader.grade_str("C <- A").is_solved());
/// assert!(!grader.grade_str("Easy!\nC <- A").is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(super) is_strict: bool,
    pub(super) list: ListChoice,
    pub(super) hints: Hints,
    /// Under `any_pegs`, the label that another answer by the same writer has fixed as the goal.
    pub(super) goal_label: Option<String>,
    pub(super) searches: Searches,
    pub(super) exact: Option<Exact>,
}

impl Options {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether any text but moves and a right count makes an answer unreadable.
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Which list to judge, among several of equal rank.
    pub fn list(self, list: ListChoice) -> Self {
        Self { list, ..self }
    }

    /// Takes only what `hanoi` could print in this format, as an online judge does. The other options
    /// for reading then have no effect.
    ///
    /// ```
    /// use hanoi_verify::{Exact, Grader, Options, hanoi_core::Puzzle};
    ///
    /// let grader = Grader::new(Puzzle::classic(1)?, Options::new().exact(Exact::Judge));
    /// assert!(grader.grade_str("1\n1 3\n").is_solved());
    /// assert!(!grader.grade_str("1\n1 -> 3\n").is_solved());
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn exact(self, format: Exact) -> Self {
        Self { exact: Some(format), ..self }
    }

    /// Whether the thinking is read too, and every distinct list is reported as a
    /// [`Draft`](crate::Draft). That never changes a verdict.
    pub fn drafts(mut self, keeps_drafts: bool) -> Self {
        self.hints.reads_thinking = keeps_drafts;
        self
    }

    /// Also reads lines of this form, which outrank those in other notations.
    ///
    /// # Errors
    /// If the template lacks `{from}` or `{to}`.
    pub fn template(mut self, template: &Template) -> Result<Self, UnreadableTemplate> {
        self.hints.template = Some(Arc::new(Wording::of_template(template)?));
        Ok(self)
    }

    /// Whether a list may call its pegs anything. The tower then starts where the first move does,
    /// and may end on any other peg. It has no effect unless the puzzle is a classic tower.
    ///
    /// ```
    /// use hanoi_verify::{Grader, Options, hanoi_core::Puzzle};
    ///
    /// let grader = Grader::new(Puzzle::classic(2)?, Options::new().any_pegs(true));
    /// assert!(grader.grade_str("red -> blue\nred -> green\nblue -> green").is_solved());
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn any_pegs(mut self, takes_any_pegs: bool) -> Self {
        self.hints.takes_any_label = takes_any_pegs;
        self
    }

    /// Where grading keeps its searches, and what may interrupt them. The default is
    /// [`Distances::shared`]. A distance whose search is interrupted is reported as not known.
    ///
    /// ```
    /// use hanoi_verify::hanoi_core::{Distances, Puzzle};
    /// use hanoi_verify::{Grader, Options};
    ///
    /// // These tables are freed with the grader and its reports.
    /// let grader = Grader::new(Puzzle::tower(5, 4)?, Options::new().distances(Distances::new()));
    /// assert_eq!(grader.grade_str("A -> B").to_string(), "unfinished: 1 legal move, 12 to go");
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn distances(self, distances: Distances) -> Self {
        Self { searches: distances.into(), ..self }
    }

    pub(super) fn takes_any_pegs(&self) -> bool {
        self.hints.takes_any_label
    }
}

/// Which of several lists is the answer. It never depends on which would grade best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ListChoice {
    /// The one that starts first
    First,
    /// The one that starts last, unless it only repeats part of the one before it
    #[default]
    Last,
    /// The one with the most moves, or the later of two as long
    Longest,
}
