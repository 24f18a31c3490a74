//! Positions as numbers, for the search: the digits in base `pegs` are the disks' pegs.

use std::ops::Range;

use crate::{Peg, Position};

pub(super) type Code = u32;

/// The index of each peg's top disk.
type Tops = [u8; Peg::MAX_COUNT.next_power_of_two()];

/// The top of an empty peg: larger than any disk's index.
pub(super) const NONE: u8 = u8::MAX;

pub(super) struct Space {
    /// What each disk's digit is worth.
    weights: Vec<Code>,
    /// The tops for every value of the low and of the high digits: two look-ups replace a division
    /// for each disk.
    halves: [Vec<Tops>; 2],
}

impl Space {
    pub fn new(disks: usize, pegs: usize) -> Self {
        let (disks, pegs) = (disks as u8, pegs as Code);
        let weights = (0..disks.into()).map(|index| pegs.pow(index)).collect();
        Self { weights, halves: [0..disks / 2, disks / 2..disks].map(|half| all_tops(half, pegs)) }
    }

    pub fn positions(&self) -> usize {
        self.halves[0].len() * self.halves[1].len()
    }

    pub fn code(&self, position: &Position) -> Code {
        self.weights.iter().zip(&position.places).map(|(weight, &peg)| weight * peg as Code).sum()
    }

    pub fn tops(&self, code: Code) -> Tops {
        let [low, high] = &self.halves;
        let split = low.len() as Code;
        let (low, high) = (&low[(code % split) as usize], &high[(code / split) as usize]);
        std::array::from_fn(|peg| low[peg].min(high[peg]))
    }

    pub fn moved(&self, code: Code, disk: u8, from: Peg, to: Peg) -> Code {
        let weight = self.weights[usize::from(disk)];
        code - weight * from as Code + weight * to as Code
    }
}

/// The tops for each way to place these disks alone.
fn all_tops(disks: Range<u8>, pegs: Code) -> Vec<Tops> {
    let tops = |mut code: Code| {
        let mut tops: Tops = [NONE; size_of::<Tops>()];
        for disk in disks.clone() {
            let top = &mut tops[(code % pegs) as usize];
            *top = disk.min(*top);
            code /= pegs;
        }
        tops
    };
    (0..pegs.pow(disks.len() as u32)).map(tops).collect()
}
