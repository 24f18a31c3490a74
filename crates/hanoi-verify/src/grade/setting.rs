//! What every stage of grading may consult.

use hanoi_core::{BigUint, Puzzle};

use super::options::Options;
use crate::read::Labels;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub puzzle: &'a Puzzle,
    pub options: &'a Options,
    pub labels: &'a Labels<'a>,
    pub optimum: Option<&'a BigUint>,
}

impl Setting<'_> {
    /// The length of the shortest solution. It is `u64::MAX` if that is more, or is not known.
    pub fn needs(&self) -> u64 {
        self.optimum.and_then(|moves| moves.try_into().ok()).unwrap_or(u64::MAX)
    }

    /// So many moves, or as many as the puzzle needs if that is fewer, but at least one.
    pub fn at_most_needed(&self, moves: u64) -> u64 {
        moves.min(self.needs()).max(1)
    }
}

/// Whether the puzzle is to take a tower to another peg, with every move allowed.
pub fn is_classic_tower(puzzle: &Puzzle) -> bool {
    let ends = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
    puzzle.roads().are_complete() && ends.is_some_and(|(start, goal)| start != goal)
}

/// Whether the textbook's recursion solves the puzzle.
pub fn is_textbook(puzzle: &Puzzle) -> bool {
    puzzle.pegs() == 3 && is_classic_tower(puzzle)
}
