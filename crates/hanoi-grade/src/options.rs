use std::sync::Arc;

use hanoi_core::Distances;
use hanoi_core::notation::Template;

use super::exact::Exact;
use super::searches::Searches;
use crate::read::pattern::{Pattern, UnreadableTemplate};

/// How answers are read. The default is forgiving, and judges the last list.
///
/// ```
/// use hanoi_grade::{Grader, Options, hanoi_core::Puzzle};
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
    pub(crate) is_strict: bool,
    pub(crate) list: ListChoice,
    pub(crate) template: Option<Arc<Pattern>>,
    pub(crate) takes_any_pegs: bool,
    pub(crate) keeps_drafts: bool,
    pub(crate) searches: Searches,
    pub(crate) exact: Option<Exact>,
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
    /// use hanoi_grade::{Exact, Grader, Options, hanoi_core::Puzzle};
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
    pub fn drafts(self, keeps_drafts: bool) -> Self {
        Self { keeps_drafts, ..self }
    }

    /// Also reads lines of this form, which outrank those in other notations.
    ///
    /// # Errors
    /// If the template lacks `{from}` or `{to}`.
    pub fn template(self, template: &Template) -> Result<Self, UnreadableTemplate> {
        Ok(Self { template: Some(Arc::new(Pattern::of_template(template)?)), ..self })
    }

    /// Whether a list may call its pegs anything. The tower then starts where the first move does,
    /// and may end on any other peg. It has no effect unless the puzzle is a classic tower.
    ///
    /// ```
    /// use hanoi_grade::{Grader, Options, hanoi_core::Puzzle};
    ///
    /// let grader = Grader::new(Puzzle::classic(2)?, Options::new().any_pegs(true));
    /// assert!(grader.grade_str("red -> blue\nred -> green\nblue -> green").is_solved());
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn any_pegs(self, takes_any_pegs: bool) -> Self {
        Self { takes_any_pegs, ..self }
    }

    /// Where grading keeps its searches, and what may interrupt them. The default is
    /// [`Distances::shared`]. A distance whose search is interrupted is reported as not known.
    ///
    /// ```
    /// use hanoi_grade::hanoi_core::{Distances, Puzzle};
    /// use hanoi_grade::{Grader, Options};
    ///
    /// // These tables are freed with the grader and its reports.
    /// let grader = Grader::new(Puzzle::tower(5, 4)?, Options::new().distances(Distances::new()));
    /// assert_eq!(grader.grade_str("A -> B").to_string(), "unfinished: 1 legal move, 12 to go");
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn distances(self, distances: Distances) -> Self {
        Self { searches: distances.into(), ..self }
    }
}

/// Which of several lists is the answer. It never depends on which would grade best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListChoice {
    /// The one that starts first.
    First,
    /// The one that starts last, unless it is only a recap.
    #[default]
    Last,
    /// The one with the most moves, or the later of two as long.
    Longest,
}
