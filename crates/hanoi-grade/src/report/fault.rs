use std::fmt;

use hanoi_core::{IllegalMove, PegNames, words};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::names::named_variants;
use crate::text::Quote;

/// Why an answer is illegal or unreadable. It displays as its message.
///
/// ```
/// use hanoi_grade::{Grader, Options, hanoi_core::Puzzle};
///
/// let report = Grader::new(Puzzle::classic(3)?, Options::new()).grade_str("A -> C\nA -> C");
/// let fault = report.fault().unwrap();
/// assert_eq!((fault.move_number(), fault.line()), (Some(2), Some(2)));
/// assert_eq!(fault.to_string(), "disk 2 cannot go on disk 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    message: String,
    move_number: Option<u64>,
    pub(crate) quote: Option<Quote>,
}

/// The kind of a [`Fault`]. It displays and parses as its name in JSON, such as `empty-peg`.
///
/// Those from [`Self::NoMoves`] to [`Self::TooLong`] make an answer unreadable, and the rest
/// make it illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// A move starts from a peg with no disks.
    EmptyPeg,
    /// A move names a disk that is not on top of its peg.
    WrongDisk,
    /// A disk would cover a smaller one.
    LargerOnSmaller,
    /// A move ends where it starts.
    SamePeg,
    /// A move names a peg that the puzzle does not have.
    NoSuchPeg,
    /// The variant allows no move between the pegs.
    ForbiddenMove,
    /// No move was found.
    NoMoves,
    /// The list starts from a label that is not a peg.
    UnknownPegs,
    /// The pegs' numbers could count from 0 or from 1, or two pairs of columns could be the pegs.
    AmbiguousPegs,
    /// Strict reading met text other than moves and a right count, or legal moves run straight on
    /// into one that cannot be read.
    StrayText,
    /// A solution is followed by a short list that is neither another solution nor a part of it.
    AmbiguousLists,
    /// Another list could start past the first 4 MiB.
    TooLong,
    /// A step between two positions is not one disk's move, or a planner's action does not fit the
    /// board.
    NotAMove,
}

named_variants!(FaultKind);

impl Fault {
    /// What kind of fault this is.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The illegal move's place in its list, from 1.
    pub fn move_number(&self) -> Option<u64> {
        self.move_number
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.quote.as_ref().map(|quote| quote.line)
    }

    /// Where in its line the fault starts, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.quote.as_ref().map(|quote| quote.column)
    }

    pub(crate) fn new(kind: FaultKind, message: String) -> Self {
        Self { kind, message, move_number: None, quote: None }
    }

    pub(crate) fn at(self, quote: Quote) -> Self {
        Self { quote: Some(quote), ..self }
    }

    pub(crate) fn in_move(self, number: u64, quote: Option<Quote>) -> Self {
        Self { move_number: Some(number), quote, ..self }
    }

    pub(crate) fn no_moves(why: impl fmt::Display) -> Self {
        Self::new(FaultKind::NoMoves, format!("no moves were found: {why}"))
    }

    pub(crate) fn unknown_pegs(labels: impl Iterator<Item = String>, names: &PegNames) -> Self {
        let [labels, names] =
            [words::list(labels, "and"), words::list(names.iter().map(|(_, name)| name), "and")];
        let message = format!(
            "the list calls its pegs {labels}, but the puzzle's are {names}: use the same names"
        );
        Self::new(FaultKind::UnknownPegs, message)
    }

    pub(crate) fn ambiguous_numbers(pegs: usize) -> Self {
        let message = format!(
            "the pegs could be 0 to {} or 1 to {pegs}: give the puzzle's pegs one of these as names",
            pegs - 1
        );
        Self::new(FaultKind::AmbiguousPegs, message)
    }

    pub(crate) fn ambiguous_columns(quote: Quote) -> Self {
        let message = format!(
            "two pairs of columns from line {} on could be the pegs: leave one out, or give a template",
            quote.line
        );
        Self::new(FaultKind::AmbiguousPegs, message).at(quote)
    }

    pub(crate) fn stray_text(quote: Quote) -> Self {
        let message = format!(
            "line {} has text other than moves and a right count, which strict reading does not allow",
            quote.line
        );
        Self::new(FaultKind::StrayText, message).at(quote)
    }

    pub(crate) fn broken_move(quote: Quote) -> Self {
        let message = format!(
            "line {} is part of the list, but cannot be read as a move: mend it or remove it",
            quote.line
        );
        Self::new(FaultKind::StrayText, message).at(quote)
    }

    pub(crate) fn odd_item(quote: Quote) -> Self {
        let message =
            format!("item {} of the list is not one move: mend it or remove it", quote.line);
        Self::new(FaultKind::StrayText, message).at(quote)
    }

    pub(crate) fn run_on(quote: Quote) -> Self {
        let message = "other words run into the first move, so it may be only a remark: put a colon or a line end between them";
        Self::new(FaultKind::StrayText, message.into()).at(quote)
    }

    pub(crate) fn ambiguous_lists(quote: Quote) -> Self {
        let message = format!(
            "the moves from line {} on follow a solution and are no part of it, so either could be the answer: remove one, or put the answer in <answer> tags",
            quote.line
        );
        Self::new(FaultKind::AmbiguousLists, message).at(quote)
    }

    pub(crate) fn too_long(quote: Quote) -> Self {
        let message = format!(
            "another list could start on line {}, past the first 4 MiB: give the final list alone",
            quote.line
        );
        Self::new(FaultKind::TooLong, message).at(quote)
    }

    pub(crate) fn illegal(rule: IllegalMove, names: &PegNames) -> Self {
        let kind = match rule {
            IllegalMove::EmptyPeg { .. } => FaultKind::EmptyPeg,
            IllegalMove::WrongDisk { .. } => FaultKind::WrongDisk,
            IllegalMove::LargerOnSmaller { .. } => FaultKind::LargerOnSmaller,
            IllegalMove::SamePeg { .. } => FaultKind::SamePeg,
            IllegalMove::NoSuchPeg { .. } => FaultKind::NoSuchPeg,
            // Any further rule would be a variant's.
            _ => FaultKind::ForbiddenMove,
        };
        Self::new(kind, rule.describe(names))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.message)
    }
}

impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fault = serializer.serialize_struct("Fault", 5)?;
        fault.serialize_field("kind", &self.kind)?;
        fault.serialize_field("move", &self.move_number)?;
        fault.serialize_field("line", &self.line())?;
        fault.serialize_field("column", &self.column())?;
        fault.serialize_field("message", &self.message)?;
        fault.end()
    }
}
