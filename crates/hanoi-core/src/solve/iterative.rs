//! The iteration: two rules that a person can follow at the table, with nothing to remember.
//!
//! 1. Move the smallest disk one peg on, always the same way round.
//! 2. Make the only legal move that leaves the smallest disk alone.
//!
//! ```
//! fn hanoi(disks: usize) -> Vec<(usize, usize, usize)> {
//!     let mut pegs = [(1..=disks).rev().collect(), vec![], vec![]];
//!     let (stride, mut smallest, mut moves) = (1 + disks % 2, 0, vec![]);
//!     while pegs[2].len() < disks {
//!         let (next, last) = ((smallest + stride) % 3, (smallest + 2 * stride) % 3);
//!         let top = |peg: usize| pegs[peg].last().copied().unwrap_or(usize::MAX);
//!         let (from, to) = match moves.len() % 2 {
//!             0 => (std::mem::replace(&mut smallest, next), next),
//!             _ => if top(next) < top(last) { (next, last) } else { (last, next) },
//!         };
//!         let disk = pegs[from].pop().unwrap();
//!         pegs[to].push(disk);
//!         moves.push((disk, from, to));
//!     }
//!     moves
//! }
//! # use hanoi_core::solve::{Tower, iterative};
//! # for disks in 0..=10 {
//! #     let fast = iterative::moves(Tower::new(disks).unwrap(), 0);
//! #     assert!(fast.map(|m| (m.disk.number(), m.from.index(), m.to.index())).eq(hanoi(disks)));
//! # }
//! ```
//!
//! # Why it works
//!
//! Moving the smallest disk twice in a row wastes a move. So does leaving it alone twice: the other
//! two pegs allow just one move, of the smaller top disk, and after it just the move back. The two
//! kinds of move must therefore take turns.
//!
//! Think of the pegs as a ring. A tower goes one peg round it when the smaller tower goes one peg
//! the other way, twice. So the largest disk steps towards the goal, the next the other way round,
//! and so on down to the smallest. With three disks, it visits `A`, `C`, `B`, `A`, `C`.
//!
//! # What the fast version changes
//!
//! - A peg's disks are the bits of one word, the smallest disk lowest. The top disk is the lowest
//!   set bit, which takes one instruction to find, and nothing is allocated.
//! - It turns the three pegs with the smallest disk, and so needs no remainders to find them.
//! - It can start in the middle. Every disk circles at a steady rate, so one pass lays them all
//!   out.

use std::iter::FusedIterator;

use super::Tower;
use crate::{Disk, Move, Peg};

/// The moves after the first `skip`.
///
/// ```
/// use hanoi_core::solve::{Tower, iterative};
///
/// let last = iterative::moves(Tower::new(3)?, 6).next().unwrap();
/// assert_eq!(last.to_string(), "Move disk 1 from A to C");
/// # Ok::<(), hanoi_core::solve::NotATower>(())
/// ```
pub fn moves(tower: Tower, skip: u64) -> impl FusedIterator<Item = Move> + Clone {
    let skip = skip.min(tower.count());
    let mut round = lay_out(tower, skip);
    (skip..tower.count()).map(move |made| {
        let [here, next, last] = &mut round;
        if made % 2 == 0 {
            let step = here.move_top(next);
            round = [*next, *last, *here];
            step
        } else if next.top() < last.top() {
            next.move_top(last)
        } else {
            last.move_top(next)
        }
    })
}

#[derive(Clone, Copy)]
struct Stack {
    peg: Peg,
    disks: u64,
}

impl Stack {
    /// The top disk's index. An empty peg gives 64, as if it held a disk larger than all.
    #[inline]
    fn top(self) -> usize {
        self.disks.trailing_zeros() as usize
    }

    #[inline]
    fn move_top(&mut self, onto: &mut Self) -> Move {
        let top = self.top();
        self.disks ^= 1 << top;
        onto.disks ^= 1 << top;
        Move { disk: Disk::from_index(top), from: self.peg, to: onto.peg }
    }
}

/// The pegs after `made` moves, in the order that the smallest disk visits them, its own first.
fn lay_out(Tower { disks, from, spare, to }: Tower, made: u64) -> [Stack; 3] {
    let pegs = if disks % 2 == 1 { [from, to, spare] } else { [from, spare, to] };
    let mut round = pegs.map(|peg| Stack { peg, disks: 0 });
    for index in 0..disks {
        // Every disk circles: half as often as the next smaller one, and the other way round.
        let times_moved = (made >> index).div_ceil(2);
        let stride = if index % 2 == 0 { 1 } else { 2 };
        round[(times_moved % 3 * stride % 3) as usize].disks |= 1 << index;
    }
    round.rotate_left((made.div_ceil(2) % 3) as usize);
    round
}
