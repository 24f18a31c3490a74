//! What grading has found: the report, and the words in which it is told.

pub mod cause;
pub mod draft;
pub mod fault;
mod feedback;
mod text;
pub mod verdict;

use std::ops::RangeInclusive;
use std::sync::Arc;

use cause::Cause;
use draft::Draft;
use fault::{Fault, FaultKind};
use hanoi_core::{BigUint, Distance, Move, Position, Puzzle};
use serde::ser::{Serialize, SerializeStruct, Serializer};
use verdict::Verdict;

use crate::Grader;
use crate::program::Printout;
use crate::replay::detour::Detour;
use crate::searches::Searches;

/// A verdict with its grounds.
///
/// It displays as one line, or in full with `{:#}`, and serializes as the JSON of
/// `hanoi-verify check`.
///
/// ```
/// use hanoi_grade::{Grader, Options, hanoi_core::Puzzle};
///
/// let report = Grader::new(Puzzle::classic(3)?, Options::new()).grade_str("A -> C, A -> B");
/// assert_eq!(report.to_string(), "unfinished: 2 legal moves, 5 to go");
/// assert_eq!(serde_json::to_value(&report)?["moves_to_go"], "5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) verdict: Verdict,
    pub(crate) moves: u64,
    pub(crate) legal_moves: u64,
    pub(crate) optimum: Option<Distance>,
    pub(crate) to_go: Option<Distance>,
    pub(crate) position: Option<Position>,
    pub(crate) lists: u64,
    pub(crate) lines: Option<(u64, u64)>,
    pub(crate) notes: Vec<String>,
    pub(crate) fault: Option<Fault>,
    /// The puzzle, in the names and with the goal that the list was held to.
    pub(crate) puzzle: Arc<Puzzle>,
    pub(crate) searches: Searches,
    pub(crate) wording: Option<String>,
    /// For a program's output, how it was read.
    pub(crate) printout: Option<Arc<Printout>>,
    /// The size of another tower, if the moves solve that one.
    pub(crate) other_tower: Option<usize>,
    pub(crate) is_clean: bool,
    pub(crate) is_truncated: bool,
    pub(crate) detour: Option<Detour>,
    pub(crate) cause: Option<Cause>,
    pub(crate) false_board: Option<u64>,
    pub(crate) drafts: Option<Vec<Draft>>,
}

impl Report {
    pub(crate) fn unreadable(grader: &Grader, fault: Option<Fault>) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            moves: 0,
            legal_moves: 0,
            optimum: grader.optimum.clone(),
            to_go: None,
            position: None,
            lists: 0,
            lines: None,
            notes: Vec::new(),
            fault,
            puzzle: grader.puzzle.clone(),
            searches: grader.options.searches.clone(),
            wording: None,
            printout: None,
            other_tower: None,
            is_clean: false,
            is_truncated: false,
            detour: None,
            cause: None,
            false_board: None,
            drafts: None,
        }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether the moves are legal and end on the goal.
    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }

    /// Whether it passes, where a longer solution than need be may or may not.
    pub fn passes(&self, must_be_optimal: bool) -> bool {
        if must_be_optimal { self.verdict == Verdict::Optimal } else { self.is_solved() }
    }

    /// The puzzle that the list was held to. Where any pegs will do, it has the list's own names and
    /// goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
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
        self.optimum.as_ref().map(Distance::moves)
    }

    /// Whether [`Self::optimal_moves`] is proven, and not only the best known.
    pub fn is_proven_optimal(&self) -> Option<bool> {
        self.optimum.as_ref().map(Distance::is_proven)
    }

    /// Where the legal moves lead, unless the answer is unreadable.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The length of the shortest way on from [`Self::position`], if it is known.
    pub fn moves_to_go(&self) -> Option<&BigUint> {
        self.to_go.as_ref().map(Distance::moves)
    }

    /// A move that starts such a way.
    pub fn best_move(&self) -> Option<Move> {
        self.best_move_from(self.position.as_ref().filter(|_| self.to_go.is_some())?)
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

    /// The line that was learnt from the answer, written as a template.
    pub fn wording(&self) -> Option<&str> {
        self.wording.as_deref()
    }

    /// Whether the answer may earn a reward: after any thinking, it is nothing but moves in the listed
    /// notations, or ends with an `<answer>` block of those. An illegal answer can be clean.
    pub fn is_clean(&self) -> bool {
        self.is_clean
    }

    /// Whether the answer was cut short: an unfinished list trails off, breaks off or ran out of
    /// tokens, or the text ends inside its thinking.
    pub fn is_truncated(&self) -> bool {
        self.is_truncated
    }

    /// From 0 to 1: for a solution, the optimum divided by its length, and otherwise 0. Where the
    /// optimum is not known, a solution scores 1.
    pub fn score(&self) -> f64 {
        match (self.verdict, self.optimal_moves().map(u64::try_from)) {
            (Verdict::Solved, Some(Ok(fewest))) => fewest as f64 / self.moves as f64,
            _ => u8::from(self.is_solved()).into(),
        }
    }

    /// The number of the first legal move that lies on no shortest solution, if that is known.
    pub fn first_detour(&self) -> Option<u64> {
        self.detour.as_ref().map(|detour| detour.number)
    }

    /// The slip in the textbook recursion that writes exactly this failed answer.
    pub fn cause(&self) -> Option<&Cause> {
        self.cause.as_ref()
    }

    /// The number of the first legal move after which the answer states a whole position, and a
    /// wrong one. It does not change the verdict.
    pub fn first_false_board(&self) -> Option<u64> {
        self.false_board
    }

    /// Up to 1,000 distinct lists, in the order of the text, if [`Options::drafts`](crate::Options::drafts)
    /// asked for them.
    pub fn drafts(&self) -> Option<&[Draft]> {
        self.drafts.as_deref()
    }

    /// Only people ask for a move, so it is not worked out before they do.
    fn best_move_from(&self, position: &Position) -> Option<Move> {
        self.searches.best_moves(&self.puzzle, position).ok()?.first().copied()
    }
}

/// What a model's reply says about itself, which its text cannot show.
impl Report {
    /// The reply ran out of tokens, which cut it short unless its moves already settle the verdict.
    pub(crate) fn mark_out_of_tokens(&mut self) {
        let has_no_moves = self.fault().is_some_and(|fault| fault.kind() == FaultKind::NoMoves);
        self.is_truncated |= self.verdict == Verdict::Unfinished || has_no_moves;
    }

    /// The reply calls tools, which may be why no moves were found.
    pub(crate) fn mark_tool_calls(&mut self) {
        const WHY: &str = "calls of tools are not read, so ask for the moves as text";
        let Some(fault) = self.fault().filter(|fault| fault.kind() == FaultKind::NoMoves) else {
            return;
        };
        if fault.line().is_some() {
            self.notes.push(WHY.into());
        } else {
            // With no line to blame, the reply went from its thinking straight to the calls.
            self.fault = Some(Fault::no_moves(WHY));
            self.is_truncated = false;
        }
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut report = serializer.serialize_struct("Report", 20)?;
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
        report.serialize_field("wording", &self.wording)?;
        report.serialize_field("clean", &self.is_clean)?;
        report.serialize_field("truncated", &self.is_truncated)?;
        report.serialize_field("score", &self.score())?;
        report.serialize_field("first_detour", &self.first_detour())?;
        report.serialize_field("cause", &self.cause)?;
        report.serialize_field("first_false_board", &self.false_board)?;
        report.serialize_field("drafts", &self.drafts)?;
        report.end()
    }
}
