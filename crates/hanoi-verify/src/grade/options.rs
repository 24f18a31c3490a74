use std::sync::Arc;

use hanoi_core::Distances;
use hanoi_core::notation::Template;

use crate::read::{Hints, UnreadableTemplate, Wording};

/// How answers are read. The default is forgiving, and judges the longest list.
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
    distances: Option<Distances>,
    /// Whether messages are for the command line, and so name the flag that would help.
    pub(crate) names_flags: bool,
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
    pub fn distances(self, distances: Distances) -> Self {
        Self { distances: Some(distances), ..self }
    }

    pub(super) fn takes_any_pegs(&self) -> bool {
        self.hints.takes_any_label
    }

    pub(super) fn searches(&self) -> Distances {
        self.distances.clone().unwrap_or_else(Distances::shared)
    }

    /// Advice for the user of a program, or the same for the user of the library.
    pub(super) fn advice<'a>(&self, with_flags: &'a str, without: &'a str) -> &'a str {
        if self.names_flags { with_flags } else { without }
    }
}

/// Which of several lists is the answer. It never depends on which would grade best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ListChoice {
    /// The one that starts first
    First,
    /// The one that starts last
    Last,
    /// The one with the most moves, or the later of two as long
    #[default]
    Longest,
}
