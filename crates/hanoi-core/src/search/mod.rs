//! The exact searches, for the puzzles that no recursion is known to solve.
//!
//! One puzzle is solved by a [`wave`] from each end, until they [`meet`] or their [`budget`] is
//! spent. Its moves are then read off their [`trail`]. Waves go far because they keep only the
//! [`doors`] of whole [`rooms`] of positions, which all have the same [`floor`]. Where the puzzle
//! has a [`mirror`], one of the two [`waves`] does for both. [`optima`] remembers how long the
//! solutions were.
//!
//! Many questions about one goal share a [`table`] of distances instead. A [`flood`] fills it, a
//! [`symmetry`] makes that smaller, and the [`shelf`] keeps it.
//!
//! Both ways number positions as [`space`] does, and ask before they take much [`memory`].

mod budget;
mod doors;
mod flood;
mod floor;
mod meet;
pub(crate) mod memory;
mod mirror;
mod optima;
mod per_process;
mod refusal;
mod rooms;
mod shelf;
pub(crate) mod space;
mod symmetry;
mod table;
mod trail;
mod watch;
mod wave;
mod waves;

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
/// A search goes on until its budget of [memory](Self::memory) is spent. The default always
/// settles 15 disks on four pegs, and any puzzle of up to [`Self::MAX_POSITIONS`]. It is also
/// enough for random positions of 16 disks on four pegs, and for any solution of a few moves. The
/// largest disks do not count if they already lie where they belong.
///
/// Searches that need over 16 MiB take turns within a process.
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
    pub(crate) mib: u32,
    progress: Box<dyn FnMut(u64, u64) + 'a>,
}

impl<'a> Search<'a> {
    /// The most positions that a table of [`Distances`](crate::Distances) covers: 12 disks on four
    /// pegs, or 15 on three. Hints and generated puzzles reach this far.
    pub const MAX_POSITIONS: u64 = 1 << 24;

    /// A search's budget in MiB, unless [`Self::memory`] sets another.
    pub const DEFAULT_MEMORY: u32 = 512;

    /// A silent search, with no limit but the default budget.
    pub fn new() -> Self {
        Self { limit: None, mib: Self::DEFAULT_MEMORY, progress: Box::new(|_, _| ()) }
    }

    /// Refuses at once a puzzle that has more positions than this, of pegs<sup>disks</sup>. Zero
    /// allows only the puzzles that need no search.
    pub fn limit(self, positions: u64) -> Self {
        Self { limit: Some(positions), ..self }
    }

    /// Sets the budget, in MiB. The same budget gives the same outcome on every machine that has
    /// the memory. Where the system will not give it, the search is refused.
    ///
    /// With more than the default, a puzzle whose goal is a mirror image of its start takes under
    /// half the memory. Another of its shortest solutions may then be found.
    ///
    /// The tables of [`Distances`](crate::Distances) have a fixed budget of their own.
    ///
    /// ```
    /// use hanoi_core::{Puzzle, Search, Variant};
    ///
    /// let puzzle = Puzzle::tower(13, 4)?.with_variant(Variant::Adjacent);
    /// assert!(puzzle.solve_with(Search::new().memory(1)).unwrap_err().is_over_budget());
    /// assert_eq!(puzzle.solve_with(Search::new().memory(16))?.moves().count(), 749);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn memory(self, mib: u32) -> Self {
        Self { mib, ..self }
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
        let mib = self.mib;
        let watch = &mut self.start(disks, puzzle.pegs(), is_interrupted)?;
        Ok(meet::meet(puzzle, mib, watch, |trail| trail.moves())??)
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
    if (pegs as u64).checked_pow(disks as u32).is_some_and(|count| count <= limit) {
        return Ok(());
    }
    let sure = limit.checked_ilog(pegs as u64).unwrap_or(0) as usize;
    Err(Cause::Limit { disks, pegs, limit, sure }.into())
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
        let mut search = f.debug_struct("Search");
        search.field("limit", &self.limit).field("mib", &self.mib).finish_non_exhaustive()
    }
}
