use std::convert::Infallible;
use std::fmt;
use std::iter::FusedIterator;
use std::ops::ControlFlow;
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
}

impl Moves {
    pub(super) fn new(walk: Walk) -> Self {
        Self { blocks: Blocks::new(walk, MOVES_IN_A_BLOCK), block: Arc::new([]), taken: 0 }
    }

    /// Calls `visit` with each move until it breaks: [`Iterator::try_for_each`], but faster.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let moves = hanoi_core::Puzzle::classic(20)?.solve()?.moves();
    /// let found = moves.visit(|step| if step.disk.number() == 20 { Break(step) } else { Continue(()) });
    /// assert_eq!(found.break_value().unwrap().to_string(), "Move disk 20 from A to C");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn visit<B>(mut self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        loop {
            for &step in &self.block[self.taken..] {
                visit(step)?;
            }
            self.taken = self.block.len();
            let Some(step) = self.next_piece() else { return ControlFlow::Continue(()) };
            visit(step)?;
        }
    }

    /// The first move of the next piece.
    fn next_piece(&mut self) -> Option<Move> {
        let Ok(piece) = self.blocks.next::<Infallible>(u64::MAX, |moves| Ok(moves.collect()));
        match piece? {
            Piece::Move(step) => Some(step),
            Piece::Block { block, .. } => {
                (self.block, self.taken) = (block.clone(), 1);
                Some(block[0])
            }
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let Some(&step) = self.block.get(self.taken) else { return self.next_piece() };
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
