use std::fmt;
use std::ops::RangeInclusive;

use hanoi_core::{BigUint, Move, PegNames, Position};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Distance, Fault};

/// What an answer comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Legal, ends on the goal, and is as short as can be, or as the best known.
    Optimal,
    /// Legal and ends on the goal, but is longer, or the optimum is not known.
    Solved,
    /// Legal, and ends elsewhere.
    Unfinished,
    /// Breaks a rule.
    Illegal,
    /// Has no moves that can be read without guessing.
    Unreadable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
        })
    }
}

/// A verdict with its grounds.
///
/// It displays as one line, or in full with `{:#}`, and serializes as the JSON of
/// `hanoi-verify check`.
///
/// ```
/// use hanoi_verify::{Grader, Options, hanoi_core::Puzzle};
///
/// let report = Grader::new(Puzzle::classic(3)?, Options::new()).grade_str("A -> C, A -> B");
/// assert_eq!(report.to_string(), "unfinished: 2 legal moves, 5 to go");
/// assert_eq!(serde_json::to_value(&report)?["moves_to_go"], "5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) verdict: Verdict,
    pub(super) moves: u64,
    pub(super) legal_moves: u64,
    pub(super) optimum: Option<Distance>,
    pub(super) to_go: Option<Distance>,
    pub(super) position: Option<Position>,
    pub(super) lists: u64,
    pub(super) lines: Option<(u64, u64)>,
    pub(super) notes: Vec<String>,
    pub(super) fault: Option<Fault>,
    pub(super) names: PegNames,
}

impl Report {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether the moves are legal and end on the goal.
    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }

    /// How many moves the judged list has.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How many moves come before the first illegal one. An unreadable answer has none.
    pub fn legal_moves(&self) -> u64 {
        self.legal_moves
    }

    /// The length of the shortest solution or the best known one, if it is known.
    pub fn optimal_moves(&self) -> Option<&BigUint> {
        self.optimum.as_ref().map(|optimum| &optimum.moves)
    }

    /// Whether [`Self::optimal_moves`] is proven, and not only the best known.
    pub fn is_proven_optimal(&self) -> Option<bool> {
        self.optimum.as_ref().map(|optimum| optimum.is_proven)
    }

    /// Where the legal moves lead, unless the answer is unreadable.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The length of the shortest way on from [`Self::position`], if it is known.
    pub fn moves_to_go(&self) -> Option<&BigUint> {
        self.to_go.as_ref().map(|to_go| &to_go.moves)
    }

    /// The first move of that way.
    pub fn best_move(&self) -> Option<Move> {
        self.to_go.as_ref()?.first_move
    }

    /// How many lists the answer holds.
    pub fn lists(&self) -> u64 {
        self.lists
    }

    /// The lines of the judged list's first and last move, from 1.
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        self.lines.map(|(first, last)| first..=last)
    }

    /// Remarks for a person: which list was judged, how it was read, and what was passed over.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Why the answer is illegal or unreadable.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut report = serializer.serialize_struct("Report", 12)?;
        report.serialize_field("verdict", &self.verdict)?;
        report.serialize_field("solved", &self.is_solved())?;
        report.serialize_field("moves", &self.moves)?;
        report.serialize_field("legal_moves", &self.legal_moves)?;
        report.serialize_field("optimal_moves", &self.optimal_moves().map(BigUint::to_string))?;
        report.serialize_field("proven_optimal", &self.is_proven_optimal())?;
        report.serialize_field("moves_to_go", &self.moves_to_go().map(BigUint::to_string))?;
        report.serialize_field("position", &self.position)?;
        report.serialize_field("lists", &self.lists)?;
        report.serialize_field("lines", &self.lines)?;
        report.serialize_field("notes", &self.notes)?;
        report.serialize_field("error", &self.fault)?;
        report.end()
    }
}
