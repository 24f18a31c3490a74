//! The exact searches, for the puzzles that no recursion is known to solve.
//!
//! Both number the positions as [`space`] does. [`waves`] finds one solution and forgets the rest.
//! A [`table`] finds distances to one goal by a [`flood`], which a [`symmetry`] makes smaller, and
//! the [`shelf`] keeps it for later questions.

mod flood;
mod shelf;
pub(crate) mod space;
mod symmetry;
mod table;
mod waves;

use std::fmt;

pub(crate) use shelf::{Key, Shelf};
pub(crate) use table::Table;

use crate::{Move, Puzzle};

/// A search reports after this many positions, which take a few milliseconds at most.
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 16;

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

    pub(crate) fn shortest(
        mut self,
        puzzle: &Puzzle,
        mut is_interrupted: impl FnMut() -> bool,
    ) -> Result<Vec<Move>, SearchError> {
        let disks = puzzle.start().disks_apart_from(puzzle.goal());
        let total = positions(disks, puzzle.pegs(), self.limit)?;
        let mut go_on = |visited| {
            (self.progress)(visited, total);
            !is_interrupted()
        };
        waves::shortest(puzzle, disks, &mut Watch::new(&mut go_on))
    }
}

/// How many positions a search may have to cover, if that is within the limit.
pub(crate) fn positions(disks: usize, pegs: usize, limit: u64) -> Result<u64, SearchTooLarge> {
    let positions = (pegs as u64).checked_pow(disks as u32).filter(|&count| count <= limit);
    positions.ok_or(SearchTooLarge { disks, pegs, limit })
}

/// Counts the positions that a search visits, and now and then asks whether it may go on.
pub(crate) struct Watch<'a> {
    visited: u64,
    go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Watch<'a> {
    pub fn new(go_on: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { visited: 0, go_on }
    }

    #[inline]
    fn add(&mut self, positions: usize) -> Result<(), SearchError> {
        self.visited += positions as u64;
        let is_due = self.visited % POSITIONS_BETWEEN_REPORTS < positions as u64;
        if is_due && !(self.go_on)(self.visited) {
            return Err(SearchError::Interrupted);
        }
        Ok(())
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

/// Why a search that can be interrupted gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// It was not started.
    #[error(transparent)]
    TooLarge(#[from] SearchTooLarge),
    /// Its caller stopped it.
    #[error("the search was interrupted")]
    Interrupted,
}
