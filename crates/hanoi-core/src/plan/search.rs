//! Breadth-first search, for the puzzles that no recursion is known to solve.
//!
//! The search spreads backwards from the goal and leaves a signpost, two bytes, at each position that
//! it reaches. Following the signposts from the start is a shortest solution.

use std::collections::VecDeque;
use std::fmt;

use super::graph::Part;
use super::space::{NONE, Space};
use crate::{Disk, Peg, Puzzle};

const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 16;

/// Settings for the exact search behind [`Puzzle::solve_with`].
///
/// A search covers pegs<sup>disks</sup> positions, not counting the largest disks if they already
/// lie where they belong.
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

    pub(super) fn shortest(mut self, puzzle: &Puzzle) -> Result<Vec<Part>, SearchTooLarge> {
        let (disks, pegs) = (puzzle.disks_in_play(), puzzle.pegs());
        let positions =
            (pegs as u64).checked_pow(disks as u32).filter(|&count| count <= self.limit);
        let positions = positions.ok_or(SearchTooLarge { disks, pegs, limit: self.limit })?;
        let space = Space::new(disks, pegs);
        let (start, goal) = (space.code(puzzle.start()), space.code(puzzle.goal()));
        let roads: Vec<(Peg, Peg)> = Peg::first(pegs)
            .flat_map(|to| Peg::first(pegs).map(move |from| (from, to)))
            .filter(|&(from, to)| puzzle.variant().allows(from, to, pegs))
            .collect();
        let roads_by_end: Vec<_> = roads.chunk_by(|one, other| one.1 == other.1).collect();

        let mut signposts: Vec<Option<(Peg, Peg)>> = vec![None; positions as usize];
        let mut queue = VecDeque::from([goal]);
        let mut visited = 0;
        while signposts[start as usize].is_none() {
            let here = queue.pop_front().expect("every position leads to every other");
            let tops = space.tops(here);
            for (&disk, roads) in tops.iter().zip(&roads_by_end).filter(|(top, _)| **top != NONE) {
                for &(from, to) in roads.iter().filter(|(from, _)| tops[from.index()] > disk) {
                    let before = space.moved(here, disk, to, from);
                    if signposts[before as usize].is_none() {
                        signposts[before as usize] = Some((from, to));
                        queue.push_back(before);
                    }
                }
            }
            visited += 1;
            if visited % POSITIONS_BETWEEN_REPORTS == 0 {
                (self.progress)(visited, positions);
            }
        }

        let (mut here, mut moves) = (start, Vec::new());
        while here != goal {
            let (from, to) = signposts[here as usize].expect("signposts lead to signposts");
            let disk = space.tops(here)[from.index()];
            moves.push(Part::step(Disk::from_index(disk.into()), from, to));
            here = space.moved(here, disk, from, to);
        }
        Ok(moves)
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
