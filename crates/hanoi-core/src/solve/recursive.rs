//! The recursion: a tower moves by moving a smaller tower twice.
//!
//! ```
//! fn hanoi(disks: usize, from: char, spare: char, to: char, moves: &mut Vec<String>) {
//!     if disks == 0 {
//!         return;
//!     }
//!     hanoi(disks - 1, from, to, spare, moves);
//!     moves.push(format!("Move disk {disks} from {from} to {to}"));
//!     hanoi(disks - 1, spare, from, to, moves);
//! }
//! # use hanoi_core::solve::{Tower, recursive};
//! # for disks in 0..=10 {
//! #     let (mut plain, mut fast) = (Vec::new(), Vec::new());
//! #     hanoi(disks, 'A', 'B', 'C', &mut plain);
//! #     let _ = recursive::visit::<()>(Tower::new(disks).unwrap(), 0, |step| {
//! #         std::ops::ControlFlow::Continue(fast.push(step.to_string()))
//! #     });
//! #     assert_eq!(plain, fast);
//! # }
//! ```
//!
//! # Why it works
//!
//! The largest disk can move only when all the others stand on the spare peg. So move them there,
//! move the largest, and move them back on top of it. They can ignore the largest disk meanwhile,
//! since any of them may lie on it. No solution can do with less, and each disk doubles the count
//! and adds one, which gives 2<sup>n</sup> − 1. Three disks from `A` to `C` are:
//!
//! ```text
//! 2 disks from A to B    moves 1 to 3
//! disk 3 from A to C     move 4
//! 2 disks from B to C    moves 5 to 7
//! ```
//!
//! # What the fast version changes
//!
//! - It hands each move to a function, which can stop it, so that no list has to fit in memory.
//! - Its base case is one disk, and is inlined. The plain version makes two calls a move, half of
//!   them for no disks at all. This one makes one call for every two moves.
//! - It can start in the middle. The length of each half is known, so to skip more moves than the
//!   first half has, it does not enter that half.

use std::ops::ControlFlow;

use super::Tower;
use crate::{Disk, Move, Peg};

/// Calls `visit` with each move after the first `skip`, until it breaks.
///
/// ```
/// use std::ops::ControlFlow;
/// use hanoi_core::solve::{Tower, recursive};
///
/// let mut disks = Vec::new();
/// let _: ControlFlow<()> = recursive::visit(Tower::new(3)?, 0, |step| {
///     disks.push(step.disk.number());
///     ControlFlow::Continue(())
/// });
/// assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
/// # Ok::<(), hanoi_core::solve::NotATower>(())
/// ```
pub fn visit<B>(
    tower: Tower,
    skip: u64,
    mut visit: impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    resume(tower, skip, &mut visit)
}

/// The whole algorithm, with [`three_steps`]. Half of all moves are the base case, and inlining it
/// spares them a call.
#[inline(always)]
fn solve<B>(
    disks: usize,
    from: Peg,
    spare: Peg,
    to: Peg,
    visit: &mut impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    match disks {
        1 => visit(Move { disk: Disk::SMALLEST, from, to }),
        _ => three_steps(disks, from, spare, to, visit),
    }
}

fn three_steps<B>(
    disks: usize,
    from: Peg,
    spare: Peg,
    to: Peg,
    visit: &mut impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    solve(disks - 1, from, to, spare, visit)?;
    visit(Move { disk: Disk::from_index(disks - 1), from, to })?;
    solve(disks - 1, spare, from, to, visit)
}

/// [`solve`], less its first `skip` moves.
fn resume<B>(
    tower: Tower,
    skip: u64,
    visit: &mut impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Tower { disks, from, spare, to } = tower;
    if skip >= tower.count() {
        return ControlFlow::Continue(());
    }
    if skip == 0 {
        return solve(disks, from, spare, to, visit);
    }
    let half = tower.count() / 2;
    if skip <= half {
        resume(Tower { disks: disks - 1, from, spare: to, to: spare }, skip, visit)?;
        visit(Move { disk: Disk::from_index(disks - 1), from, to })?;
    }
    resume(
        Tower { disks: disks - 1, from: spare, spare: from, to },
        skip.saturating_sub(half + 1),
        visit,
    )
}
