use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::verdict::Verdict;

/// One of the lists in an answer or in its thinking, graded on its own.
///
/// ```
/// use hanoi_grade::{Grader, Options, Verdict, hanoi_core::Puzzle};
///
/// let grader = Grader::new(Puzzle::classic(2)?, Options::new().drafts(true));
/// let report = grader.grade_str("<think>A->C, A->C</think>A->B, A->C, B->C");
/// let first = report.drafts().unwrap()[0];
/// assert_eq!((first.is_in_thinking(), first.verdict()), (true, Verdict::Illegal));
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(crate) start: u64,
    pub(crate) text_length: u64,
    pub(crate) is_in_thinking: bool,
    pub(crate) verdict: Verdict,
    pub(crate) moves: u64,
    pub(crate) legal_moves: u64,
}

impl Draft {
    /// Where it starts, as a share of the text's bytes.
    pub fn at(&self) -> f64 {
        self.start as f64 / self.text_length as f64
    }

    /// Whether it is part of the thinking.
    pub fn is_in_thinking(&self) -> bool {
        self.is_in_thinking
    }

    /// The verdict that it would get as the answer.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many moves it has.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How many of them come before the first illegal one.
    pub fn legal_moves(&self) -> u64 {
        self.legal_moves
    }
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut draft = serializer.serialize_struct("Draft", 5)?;
        draft.serialize_field("at", &self.at())?;
        draft.serialize_field("in_thinking", &self.is_in_thinking)?;
        draft.serialize_field("verdict", &self.verdict)?;
        draft.serialize_field("moves", &self.moves)?;
        draft.serialize_field("legal_moves", &self.legal_moves)?;
        draft.end()
    }
}
