use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::{BigUint, Peg};

/// Seeded random draws that are the same in every release.
///
/// PCG's stream of bits is fixed, but no library promises how it turns them into a range, so that
/// is done here.
#[derive(Clone, Debug)]
pub(super) struct Dice(Pcg64);

impl Dice {
    /// Each number of disks has a stream of its own.
    pub fn new(seed: u64, disks: usize) -> Self {
        Self(Pcg64::new(seed.into(), disks as u128))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: &RangeInclusive<BigUint>) -> BigUint {
        let size = range.end() - range.start() + 1_u8;
        // With 64 bits to spare, the remainder favours no number measurably.
        let words = (0..size.bits().div_ceil(64) + 1).flat_map(|_| self.0.next_u64().to_le_bytes());
        range.start() + BigUint::from_bytes_le(&words.collect::<Vec<_>>()) % size
    }

    pub fn peg(&mut self, pegs: usize) -> Peg {
        Peg::ALL[self.below(pegs)]
    }

    pub fn peg_other_than(&mut self, taken: Peg, pegs: usize) -> Peg {
        Peg::ALL[(taken.index() + 1 + self.below(pegs - 1)) % pegs]
    }

    /// A peg for each of so many disks.
    pub fn places(&mut self, disks: usize, pegs: usize) -> Vec<Peg> {
        (0..disks).map(|_| self.peg(pegs)).collect()
    }
}
