//! What every stage of grading may consult.

use hanoi_core::Puzzle;

use super::options::Options;
use crate::read::Labels;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub puzzle: &'a Puzzle,
    pub options: &'a Options,
    pub labels: &'a Labels<'a>,
    /// The length of the shortest solution. It is `u64::MAX` if that is more, or is not known.
    pub needs: u64,
}

impl Setting<'_> {
    /// So many moves, or as many as the puzzle needs if that is fewer, but at least one.
    pub fn at_most_needed(&self, moves: u64) -> u64 {
        moves.min(self.needs).max(1)
    }
}
