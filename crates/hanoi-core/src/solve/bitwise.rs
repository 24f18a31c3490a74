//! The bit trick: move `k` follows from `k` alone.
//!
//! Counting in binary has the same shape as the solution: before a bit can be set, all the lower
//! bits must run through all their values. So the lowest set bit of `k` names the disk. Taking that
//! bit away from `k` gives the peg that it leaves, modulo 3, and adding it gives the peg it
//! reaches.
//!
//! ```text
//! k = 6 = 0b110    the lowest set bit is the second, worth 2: disk 2
//! (6 − 2) mod 3 = 1    from B
//! (6 + 2) mod 3 = 2    to C
//! ```
//!
//! That takes an odd number of disks to peg 2 and an even number to peg 1, so the pegs are numbered
//! to suit. There is no state: every move costs the same few instructions, in any order.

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
