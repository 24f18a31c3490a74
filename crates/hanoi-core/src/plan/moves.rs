use std::convert::Infallible;
use std::fmt;
use std::iter::FusedIterator;
use std::sync::Arc;

use super::blocks::{Blocks, Piece};
use super::walk::Walk;
use crate::{BigUint, Move};

/// Small enough that the blocks in use stay in the processor's nearest cache.
const MOVES_IN_A_BLOCK: u64 = 2048;

/// The moves of a [`Plan`](crate::Plan), in order. It does not borrow the plan.
///
/// [`Iterator::nth`] and [`Iterator::skip`] jump, without generating the moves between. To jump
/// further than a `usize` counts, use [`Plan::moves_after`](crate::Plan::moves_after). The
/// [`Iterator::size_hint`] is exact wherever it fits a `usize`.
///
/// ```
/// let moves = hanoi_core::Puzzle::classic(64)?.solve()?.moves();
/// assert_eq!(moves.clone().nth((1 << 30) - 1).unwrap().disk.number(), 31);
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
    /// How many moves follow the block. Nobody gets through enough to see that this is capped.
    beyond: u128,
}

impl Moves {
    pub(super) fn new(walk: Walk, count: &BigUint) -> Self {
        Self {
            blocks: Blocks::new(walk, MOVES_IN_A_BLOCK),
            block: Arc::new([]),
            taken: 0,
            single: None,
            beyond: count.try_into().unwrap_or(u128::MAX),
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
            Piece::Move(step) => {
                self.beyond -= 1;
                Some(step)
            }
            Piece::Block { block, moves } => {
                self.beyond -= u128::from(moves);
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

    fn nth(&mut self, n: usize) -> Option<Move> {
        let in_block = n.min(self.block.len() - self.taken);
        self.taken += in_block;
        match (n - in_block) as u64 {
            // A short jump would land inside a block, and have to make its moves one by one.
            short @ ..MOVES_IN_A_BLOCK => (0..short).for_each(|_| _ = self.next()),
            long => {
                self.blocks.pass(long);
                self.beyond = self.beyond.saturating_sub(long.into());
            }
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.beyond.saturating_add((self.block.len() - self.taken) as u128);
        usize::try_from(left).map_or((usize::MAX, None), |left| (left, Some(left)))
    }
}

impl FusedIterator for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Moves").finish_non_exhaustive()
    }
}
