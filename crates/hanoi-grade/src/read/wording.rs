//! What like moves have in common.

use std::sync::Arc;

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::pattern::Pattern;
use super::tokens::TokenKind;

/// A move's text with its numbers and pegs taken out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wording {
    pub notation: Notation,
    /// The tokens of its bullet or step number.
    pub lead: Vec<TokenKind>,
    /// The tokens of the move itself.
    pub body: Vec<TokenKind>,
    /// Its first verb. In a program, `Moved from A to C` is not worded as `Move from A to C` is.
    pub verb: Vec<u8>,
    /// What its numbers are, in the order of the text. There are three at most.
    pub columns: Vec<Column>,
    /// It is only numbers, bare or in brackets, and so may also be a board.
    pub is_numbers: bool,
    /// It has an unknown word for a peg, or no number for its disk.
    pub is_last_resort: bool,
    /// It has words that are no part of a move, such as `(red)`.
    pub has_aside: bool,
    /// It has a word for its disk that cannot be checked, such as `smaller`.
    pub describes_disk: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// The row of [the table of notations](super::grammar::notations) that has this place.
    Listed(usize),
    /// Named fields, which may go on to state a position.
    Record {
        shows_board: bool,
    },
    /// A row of a table, which may do so too.
    Row {
        board: Option<BoardCells>,
    },
    /// The step from one position to the next. It names no pegs if it is not a move.
    Position,
    Template,
    Learnt(Arc<Pattern>),
}

/// Where in a table's row its position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardCells {
    pub separator: u8,
    pub cells_before: usize,
}

/// What is known of one of a move's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Step,
    Disk,
    /// It could be a step number, the disk or neither. The whole list must show which.
    Unnamed,
    /// The disk that a planner's action takes its disk from.
    Beneath,
    /// The disk that a planner's action puts its disk on.
    Onto,
}

/// A wording's place among those of its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WordingId(u16);

/// Each wording of an answer, once.
#[derive(Clone, Debug, Default)]
pub struct Wordings(IndexSet<Wording, FixedState>);

impl Wording {
    /// A wording with no tokens.
    pub fn new(notation: Notation, columns: Vec<Column>) -> Self {
        Self {
            notation,
            lead: Vec::new(),
            body: Vec::new(),
            verb: Vec::new(),
            columns,
            is_numbers: false,
            is_last_resort: false,
            has_aside: false,
            describes_disk: false,
        }
    }

    /// Where among a move's numbers this one is.
    #[inline]
    pub fn place_of(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&own| own == column)
    }

    /// Whether the moves themselves are worded alike, whatever their bullets and step numbers.
    pub fn has_body_of(&self, other: &Self) -> bool {
        self.notation == other.notation && self.body == other.body
    }

    /// Whether a number comes before the move, as in `2.` or `Step 2:`.
    pub fn has_step_number(&self) -> bool {
        self.lead.contains(&TokenKind::Number) || self.columns.first() == Some(&Column::Step)
    }

    /// Whether it names a disk that its own disk lies on, before the move or after it.
    pub fn has_support(&self) -> bool {
        self.columns.contains(&Column::Beneath) || self.columns.contains(&Column::Onto)
    }

    pub fn is_learnt(&self) -> bool {
        matches!(self.notation, Notation::Learnt(_))
    }
}

impl Wordings {
    /// Gives `None` for a new wording once there are 65,536.
    pub fn add(&mut self, wording: &Wording) -> Option<WordingId> {
        let is_full = self.0.len() > usize::from(u16::MAX);
        let index = match self.0.get_index_of(wording) {
            Some(index) => index,
            None if is_full => return None,
            None => self.0.insert_full(wording.clone()).0,
        };
        Some(WordingId(index as u16))
    }

    #[inline]
    pub fn get(&self, id: WordingId) -> &Wording {
        &self.0[usize::from(id.0)]
    }

    /// Whether two wordings differ in no more than their verbs.
    #[inline]
    pub fn are_alike(&self, one: WordingId, other: WordingId) -> bool {
        if one == other {
            return true;
        }
        let one = self.get(one);
        let other = self.get(other);
        one.lead == other.lead && one.has_body_of(other)
    }
}
