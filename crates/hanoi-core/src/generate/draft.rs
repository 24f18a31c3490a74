use crate::{Peg, Puzzle};

/// A puzzle that has been drawn and not yet accepted: each disk's peg at the start and at the goal.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Draft {
    pub start: Vec<Peg>,
    pub goal: Vec<Peg>,
}

impl Draft {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { start: puzzle.start().places.clone(), goal: puzzle.goal().places.clone() }
    }
}
