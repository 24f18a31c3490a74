//! The exact searches, for the puzzles that no recursion is known to solve.
//!
//! One puzzle is solved by a [`wave`] from each end, until they [`meet`] or their [`budget`] is
//! spent. Waves go far because they keep only the [`doors`] of whole [`rooms`] of positions, which
//! all have the same [`floor`]. [`optima`] remembers how long the solutions were.
//!
//! Many questions about one goal share a [`table`] of distances instead. A [`flood`] fills it, a
//! [`symmetry`] makes that smaller, and the [`shelf`] keeps it. Both ways number positions as
//! [`space`] does.

mod budget;
mod doors;
mod flood;
mod floor;
mod meet;
mod optima;
mod per_process;
mod refusal;
mod rooms;
mod shelf;
pub(crate) mod space;
mod symmetry;
mod table;
mod watch;
mod wave;

use std::fmt;

pub(crate) use optima::Optima;
pub(crate) use per_process::PerProcess;
use refusal::Cause;
pub use refusal::{SearchError, SearchTooLarge};
pub(crate) use shelf::{Key, Shelf};
pub(crate) use table::Table;
pub(crate) use watch::Watch;

use crate::{Move, Puzzle};

/// Settings for the exact search behind [`Puzzle::solve_with`].
///
/// A search always settles 15 disks on four pegs, and any puzzle of up to [`Self::MAX_POSITIONS`].
/// It tries a larger one until a fixed budget of positions is spent, which is enough for random
/// positions of 16 disks on four pegs, and for any solution of a few moves. The outcome is the same
/// on every machine. The largest disks do not count if they already lie where they belong.
///
/// A search takes under 512 MiB. Those that need over 16 MiB take turns within a process.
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
    limit: Option<u64>,
    progress: Box<dyn FnMut(u64, u64) + 'a>,
}

impl<'a> Search<'a> {
    /// The most positions that a table of [`Distances`](crate::Distances) covers: 12 disks on four
    /// pegs, or 15 on three. Hints and generated puzzles reach this far.
    pub const MAX_POSITIONS: u64 = 1 << 24;

    /// A silent search, with no limit but its budget.
    pub fn new() -> Self {
        Self { limit: None, progress: Box::new(|_, _| ()) }
    }

    /// Refuses at once a puzzle that has more positions than this, of pegs<sup>disks</sup>. Zero
    /// allows only the puzzles that need no search.
    pub fn limit(self, positions: u64) -> Self {
        Self { limit: Some(positions), ..self }
    }

    /// Calls `progress` now and then with the positions covered, and the most that there can be.
    /// Other searches may be waiting for this one meanwhile, so the function must not start any.
    pub fn on_progress(self, progress: impl FnMut(u64, u64) + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    pub(crate) fn shortest(
        self,
        puzzle: &Puzzle,
        is_interrupted: impl FnMut() -> bool + 'a,
    ) -> Result<Vec<Move>, SearchError> {
        let disks = puzzle.start().disks_apart_from(puzzle.goal());
        let watch = &mut self.start(disks, puzzle.pegs(), is_interrupted)?;
        meet::meet(puzzle, watch, |meeting| meeting.moves())
    }

    /// The watch for a search in which so many disks move, if that is within the limit.
    pub(crate) fn start(
        self,
        disks: usize,
        pegs: usize,
        is_interrupted: impl FnMut() -> bool + 'a,
    ) -> Result<Watch<'a>, SearchTooLarge> {
        self.limit.map_or(Ok(()), |limit| check_size(disks, pegs, limit))?;
        Ok(Watch::new(self.progress, is_interrupted))
    }
}

/// Refuses to search among more positions than the limit.
fn check_size(disks: usize, pegs: usize, limit: u64) -> Result<(), SearchTooLarge> {
    let fits = (pegs as u64).checked_pow(disks as u32).is_some_and(|count| count <= limit);
    let sure = || limit.checked_ilog(pegs as u64).unwrap_or(0) as usize;
    if fits { Ok(()) } else { Err(SearchTooLarge::new(disks, pegs, sure(), Cause::Limit(limit))) }
}

/// Refuses a table that would be too large.
pub(crate) fn check_table(disks: usize, pegs: usize) -> Result<(), SearchTooLarge> {
    check_size(disks, pegs, Search::MAX_POSITIONS)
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
