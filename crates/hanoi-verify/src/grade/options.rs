use std::sync::Arc;

use hanoi_core::notation::Template;

use crate::read::{Pattern, UnreadableTemplate};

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
    pub(super) template: Option<Arc<Pattern>>,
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
    pub fn template(self, template: &Template) -> Result<Self, UnreadableTemplate> {
        Ok(Self { template: Some(Arc::new(Pattern::new(template)?)), ..self })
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
