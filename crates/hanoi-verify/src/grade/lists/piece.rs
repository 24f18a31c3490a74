//! A piece is a run of moves in one wording, with only blank lines and commas between them.

use std::sync::Arc;

use super::spans::Span;
use crate::grade::replay::held::Held;
use crate::read::{Quote, Wording};

pub struct Piece {
    /// Its first moves, of which there is at least one.
    pub moves: Vec<Held>,
    pub learnt: Vec<Arc<Wording>>,
    /// What lies between the last move of its family and its first.
    pub gap: Gap,
    /// It follows `moves =`.
    pub is_named: bool,
    /// Something that is no move of its own, and comes before it inside its brackets.
    pub bad_item: Option<Quote>,
    /// Its place among all the pieces, by where they start.
    pub order: u64,
}

/// What follows a move, up to the next of its family.
#[derive(Clone, Default)]
pub struct Gap {
    pub border: Border,
    /// The lines that hold other text.
    pub text: Option<Span>,
    /// The text that comes first.
    pub sequel: Option<Follower>,
    /// Something that is no move, inside the brackets that hold the moves.
    pub bad_item: Option<Quote>,
    /// The line of an ellipsis that follows closely.
    pub ellipsis: Option<u64>,
    /// The text ends while the moves' brackets are still open.
    pub is_unclosed: bool,
    pub ends_with_plan: bool,
}

/// How firmly a gap parts two pieces, from the least to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Border {
    /// Both pieces are inside the same brackets.
    Inside,
    #[default]
    Open,
    /// A code fence, or the end of a run of brackets.
    Soft,
    /// The end of `moves = [...]`.
    Sealed,
}

/// The text straight after a move.
#[derive(Clone)]
pub struct Follower {
    pub kind: Follows,
    pub text: Box<[u8]>,
    pub quote: Quote,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follows {
    /// A move of another family that is an order, and names its disk.
    Order,
    Plan,
    Count,
    Other,
}

impl Piece {
    pub fn first(&self) -> &Held {
        &self.moves[0]
    }

    pub fn is_lone(&self) -> bool {
        self.moves.len() == 1
    }
}

impl Gap {
    pub fn add_text(&mut self, (first, last): Span) {
        self.text = Some((self.text.map_or(first, |(first, _)| first), last));
    }

    /// This gap and a later one, once the move between them has been set aside.
    pub fn joined(mut self, aside: u64, later: Self) -> Self {
        self.add_text((aside, later.text.map_or(aside, |(_, last)| last)));
        Self {
            border: self.border.max(later.border),
            bad_item: self.bad_item.or(later.bad_item),
            ends_with_plan: later.ends_with_plan,
            ..self
        }
    }
}
