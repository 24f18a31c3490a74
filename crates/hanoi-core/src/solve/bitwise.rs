//! The bit trick: move `k` follows from `k` alone.
//!
//! ```
//! fn hanoi(disks: usize) -> Vec<String> {
//!     let pegs = if disks % 2 == 1 { ['A', 'B', 'C'] } else { ['A', 'C', 'B'] };
//!     let mut moves = Vec::new();
//!     for k in 1..1_usize << disks {
//!         let disk = k.trailing_zeros() + 1;
//!         let bit = 1 << (disk - 1);
//!         let (from, to) = (pegs[(k - bit) % 3], pegs[(k + bit) % 3]);
//!         moves.push(format!("Move disk {disk} from {from} to {to}"));
//!     }
//!     moves
//! }
//! # use hanoi_core::solve::{Tower, bitwise};
//! # for disks in 0..=10 {
//! #     let fast = bitwise::moves(Tower::new(disks).unwrap(), 0);
//! #     assert!(fast.map(|step| step.to_string()).eq(hanoi(disks)));
//! # }
//! ```
//!
//! # Why it works
//!
//! Counting in binary has the same shape as the solution: before a bit can be set, all the lower
//! bits must run through all their values. So the lowest set bit of `k` names the disk.
//!
//! That move is the middle one of a smaller tower, which starts at time `k − bit` and ends at
//! `k + bit`. The pegs follow from one rule: **a tower that starts or ends at time `t` stands on
//! peg `t mod 3`**. To see why, suppose that it holds for a tower that runs from `k − bit` to `k +
//! bit`. Its two halves share those ends, and meet at time `k`, where the rule puts them on peg `k
//! mod 3`. A power of two is never a multiple of 3, so `k − bit`, `k` and `k + bit` leave three
//! different remainders. Peg `k mod 3` is thus the spare one, just as the recursion needs.
//!
//! ```text
//! k = 6 = 0b110        the lowest set bit is the second, worth 2: disk 2
//! (6 − 2) mod 3 = 1    from B
//! (6 + 2) mod 3 = 2    to C
//! ```
//!
//! The whole tower starts at time 0 and ends at 2<sup>n</sup>. That is peg 2 for an odd number of
//! disks and peg 1 for an even number, so the pegs are numbered to put the goal there.
//!
//! # What the fast version changes
//!
//! - It is an iterator with no state but `k`, so it can start at any move.
//! - It takes one remainder, not two, and never works out `k + bit`, which 64 disks would overflow.

use std::iter::FusedIterator;

use super::Tower;
use crate::{Disk, Move};

/// The moves after the first `skip`.
///
/// ```
/// use hanoi_core::solve::{Tower, bitwise};
///
/// let sixth = bitwise::moves(Tower::new(3)?, 5).next().unwrap();
/// assert_eq!(sixth.to_string(), "Move disk 2 from B to C");
/// # Ok::<(), hanoi_core::solve::NotATower>(())
/// ```
pub fn moves(tower: Tower, skip: u64) -> impl FusedIterator<Item = Move> + Clone {
    let Tower { disks, from, spare, to } = tower;
    let (one, two) = if disks % 2 == 1 { (spare, to) } else { (to, spare) };
    // Going round a second time saves a second division.
    let pegs = [from, one, two, from, one];
    (skip..tower.count()).map(move |made| {
        let k = made + 1;
        let index = k.trailing_zeros() as usize;
        let leaves = ((k & (k - 1)) % 3) as usize;
        // Adding the bit to `k` could overflow. The sum is `leaves` plus twice the bit, and twice
        // the bit is 2, 1, 2, 1, … modulo 3.
        let reaches = leaves + 2 - index % 2;
        Move { disk: Disk::from_index(index), from: pegs[leaves], to: pegs[reaches] }
    })
}
