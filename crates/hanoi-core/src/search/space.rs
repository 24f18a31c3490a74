//! Positions as numbers, for the search: the digits in base `pegs` are the disks' pegs.

use std::ops::Range;

use crate::{Peg, Roads};

pub(crate) type Code = u32;

/// The code of the position with its disks on these pegs, the smallest first.
pub(crate) fn code(places: impl DoubleEndedIterator<Item = Peg>, pegs: usize) -> Code {
    places.rfold(0, |code, peg| code * pegs as Code + peg as Code)
}

/// The pegs of a code's disks, the smallest first.
pub(crate) fn places(code: Code, disks: usize, pegs: usize) -> impl Iterator<Item = Peg> {
    (0..disks as u32).map(move |disk| Peg::ALL[code as usize / pegs.pow(disk) % pegs])
}

/// Two pegs with a road between them. At most one move joins them: that of the smaller top disk.
pub(super) struct Pair {
    pegs: [Peg; 2],
    /// How that disk's digit changes if it is on the first peg, and on the second: 0 with no road.
    changes: [i32; 2],
}

impl Pair {
    pub fn all(roads: &Roads) -> Vec<Self> {
        let change = |from, to| if roads.allows(from, to) { to as i32 - from as i32 } else { 0 };
        let pair = |(a, b)| Self { pegs: [a, b], changes: [change(a, b), change(b, a)] };
        roads.joined_pairs().map(pair).collect()
    }
}

/// The index of each peg's top disk.
type Tops = [u8; Peg::MAX_COUNT.next_power_of_two()];

/// The top of an empty peg: larger than any disk's index.
const NONE: u8 = u8::MAX;

pub(super) struct Space {
    disks: usize,
    /// What each disk's digit is worth. [`NONE`] is worth nothing.
    weights: [Code; 256],
    /// The tops for every value of the low and of the high digits: two look-ups replace a division
    /// for each disk.
    halves: [Vec<Tops>; 2],
}

impl Space {
    pub fn new(disks: usize, pegs: usize) -> Self {
        let (disks, pegs) = (disks as u8, pegs as Code);
        let weights =
            std::array::from_fn(|disk| if disk < disks.into() { pegs.pow(disk as u32) } else { 0 });
        Self {
            disks: disks.into(),
            weights,
            halves: [0..disks / 2, disks / 2..disks].map(|half| all_tops(half, pegs)),
        }
    }

    pub fn positions(&self) -> usize {
        self.halves[0].len() * self.halves[1].len()
    }

    /// In how many ways the smaller half of the disks can stand. They are a code's low digits.
    #[inline]
    pub fn split(&self) -> Code {
        self.halves[0].len() as Code
    }

    /// What each disk's digit is worth, the smallest first.
    pub fn weights(&self) -> &[Code] {
        &self.weights[..self.disks]
    }

    pub fn bytes(&self) -> usize {
        size_of::<Tops>() * (self.halves[0].len() + self.halves[1].len())
    }

    /// The position after the move between each pair. Where there is no move it is `code` itself,
    /// which a search has seen already, and so the loop has no branch to guess wrongly.
    #[inline]
    pub fn neighbours(&self, code: Code, pairs: &[Pair]) -> impl Iterator<Item = Code> {
        let tops = self.tops(code);
        pairs.iter().map(move |Pair { pegs, changes }| {
            let (first, second) = (tops[pegs[0].index()], tops[pegs[1].index()]);
            let weight = self.weights[usize::from(first.min(second))];
            code.wrapping_add_signed(weight as i32 * changes[usize::from(second < first)])
        })
    }

    #[inline]
    fn tops(&self, code: Code) -> Tops {
        let [low, high] = &self.halves;
        let split = self.split();
        let (low, high) = (&low[(code % split) as usize], &high[(code / split) as usize]);
        std::array::from_fn(|peg| low[peg].min(high[peg]))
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
