//! The exact search, for the puzzles that no recursion is known to solve: its settings and limit.

use std::fmt;

use super::waves;
use crate::{Move, Puzzle};

/// Settings for the exact search behind [`Puzzle::solve_with`].
///
/// A search may have to cover pegs<sup>disks</sup> positions, not counting the largest disks if
/// they already lie where they belong.
///
/// ```
/// use hanoi_core::{Puzzle, Search, Variant};
///
/// let puzzle = Puzzle::tower(6, 4)?.with_variant(Variant::Adjacent);
/// assert!(puzzle.solve_with(Search::new().limit(1000)).is_err());
///
/// let watched = Search::new().on_progress(|done, total| eprintln!("{done} of {total}"));
/// assert_eq!(puzzle.solve_with(watched)?.moves().count(), 88);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Search<'a> {
    limit: u64,
    progress: Box<dyn FnMut(u64, u64) + 'a>,
}

impl<'a> Search<'a> {
    /// The most positions that a search covers: 12 disks on four pegs, or 15 on three.
    pub const MAX_POSITIONS: u64 = 1 << 24;

    /// A silent search of up to [`Self::MAX_POSITIONS`].
    pub fn new() -> Self {
        Self { limit: Self::MAX_POSITIONS, progress: Box::new(|_, _| ()) }
    }

    /// Lowers the limit. Zero allows only the puzzles that need no search.
    pub fn limit(self, positions: u64) -> Self {
        Self { limit: positions.min(Self::MAX_POSITIONS), ..self }
    }

    /// Calls `progress` now and then with the positions visited, and the most that there can be.
    pub fn on_progress(self, progress: impl FnMut(u64, u64) + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    pub(super) fn shortest(mut self, puzzle: &Puzzle) -> Result<Vec<Move>, SearchTooLarge> {
        let (disks, pegs) = (puzzle.disks_in_play(), puzzle.pegs());
        let positions =
            (pegs as u64).checked_pow(disks as u32).filter(|&count| count <= self.limit);
        let positions = positions.ok_or(SearchTooLarge { disks, pegs, limit: self.limit })?;
        Ok(waves::shortest(puzzle, |visited| (self.progress)(visited, positions)))
    }
}

impl Default for Search<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search").field("limit", &self.limit).finish_non_exhaustive()
    }
}

/// The puzzle can only be solved by a [`Search`], and has too many positions for one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this puzzle needs a search of {pegs}^{disks} positions, and the limit is {limit}: \
     on {pegs} pegs, at most {} disks may have to move",
    limit.checked_ilog(*pegs as u64).unwrap_or(0)
)]
pub struct SearchTooLarge {
    disks: usize,
    pegs: usize,
    limit: u64,
}
