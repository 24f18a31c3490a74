use std::convert::Infallible;
use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::blocks::{Blocks, Piece};
use super::walk::Walk;
use crate::Move;

/// Small enough that the blocks in use stay in the processor's nearest cache.
const MOVES_IN_A_BLOCK: u64 = 2048;

/// The moves of a [`Plan`](crate::Plan), in order. It does not borrow the plan.
///
/// To start far into a solution use [`Plan::moves_after`](crate::Plan::moves_after):
/// [`Iterator::skip`] generates what it skips.
///
/// ```
/// let moves = hanoi_core::Puzzle::classic(64)?.solve()?.moves();
/// let disks: Vec<_> = moves.take(7).map(|step| step.disk.number()).collect();
/// assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Moves {
    blocks: Blocks<Arc<[Move]>>,
    block: Arc<[Move]>,
    /// How many of the block's moves have been given out.
    taken: usize,
    /// Lends a move between blocks as a slice.
    single: Option<Move>,
}

impl Moves {
    pub(super) fn new(walk: Walk) -> Self {
        Self {
            blocks: Blocks::new(walk, MOVES_IN_A_BLOCK),
            block: Arc::new([]),
            taken: 0,
            single: None,
        }
    }

    /// The next moves, at least one, as a slice: a loop over it is faster than the iterator.
    ///
    /// ```
    /// let mut moves = hanoi_core::Puzzle::classic(20)?.solve()?.moves();
    /// let mut count = 0;
    /// while let Some(block) = moves.next_block() {
    ///     count += block.len();
    /// }
    /// assert_eq!(count, 1_048_575);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_block(&mut self) -> Option<&[Move]> {
        if self.taken == self.block.len() {
            self.single = self.next_piece();
            if self.single.is_some() {
                return Some(self.single.as_slice());
            }
        }
        let start = std::mem::replace(&mut self.taken, self.block.len());
        Some(&self.block[start..]).filter(|block| !block.is_empty())
    }

    /// Returns the next piece if it is a single move. A block becomes the present one.
    fn next_piece(&mut self) -> Option<Move> {
        let Ok(piece) = self.blocks.next::<Infallible>(u64::MAX, |moves| Ok(moves.collect()));
        match piece? {
            Piece::Move(step) => Some(step),
            Piece::Block { block, .. } => {
                (self.block, self.taken) = (block.clone(), 0);
                None
            }
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.taken == self.block.len()
            && let Some(step) = self.next_piece()
        {
            return Some(step);
        }
        let step = *self.block.get(self.taken)?;
        self.taken += 1;
        Some(step)
    }
}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Moves").finish_non_exhaustive()
    }
}
