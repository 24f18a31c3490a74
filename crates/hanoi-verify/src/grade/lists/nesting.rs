//! The brackets that hold a list's moves, as in `moves = [[1, 0, 2], [2, 0, 1]]`.

use crate::read::{Mark, Quote};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brackets {
    Plain,
    /// `moves = [...]`.
    Named,
}

#[derive(Default)]
pub struct Nesting {
    /// The brackets that have opened since the last move.
    opening: Option<Brackets>,
    /// The brackets that the last move is still in.
    enclosing: Option<Brackets>,
    /// Something inside them that is no move, and comes before the next piece.
    bad_item: Option<Quote>,
}

impl Nesting {
    pub fn has_just_opened(&self) -> bool {
        self.opening.is_some()
    }

    pub fn encloses_moves(&self) -> bool {
        self.enclosing.is_some()
    }

    pub fn add_mark(&mut self, mark: Mark, quote: impl FnOnce() -> Quote) {
        match mark {
            Mark::NamedList { .. } => self.opening = Some(Brackets::Named),
            Mark::Open => self.opening = self.opening.or(Some(Brackets::Plain)),
            Mark::Text(_) if self.has_just_opened() => self.add_bad_item(quote),
            Mark::Comment { .. } | Mark::Board if self.has_just_opened() => {}
            _ => (self.opening, self.bad_item) = (None, None),
        }
    }

    pub fn add_bad_item(&mut self, quote: impl FnOnce() -> Quote) {
        self.bad_item.get_or_insert_with(quote);
    }

    /// A piece starts. Gives the brackets that have just opened for it, and any bad item before it.
    pub fn enter(&mut self) -> (Option<Brackets>, Option<Quote>) {
        self.enclosing = self.opening.or(self.enclosing);
        (self.opening.take(), self.bad_item.take())
    }

    /// The moves' brackets are over. Gives them, if there were any.
    pub fn leave(&mut self) -> Option<Brackets> {
        self.enclosing.take()
    }
}
