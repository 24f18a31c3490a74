//! Pegs that nothing tells apart. Positions that differ only by swapping them are searched as one.

use std::ops::Range;

use super::space::{Code, Space};
use crate::Peg;

pub(super) struct Symmetry {
    /// These are the last pegs of the row.
    alike: Range<Code>,
    /// For each way to place the larger disks, whether that alone makes a position a representative.
    settled: Vec<bool>,
}

impl Symmetry {
    pub fn new(alike: Range<Code>, space: &Space) -> Self {
        // If the small disks can all stand on the last peg without being renamed, they can stand anywhere.
        let ends =
            (1..=space.positions() as Code / space.split()).map(|high| high * space.split() - 1);
        let settled = ends.map(|code| renamed(code, &alike, space) == code).collect();
        Self { alike, settled }
    }

    /// The one position that stands for all that differ from `code` only by a swap.
    #[inline]
    pub fn representative(&self, code: Code, space: &Space) -> Code {
        let is_settled = self.settled[(code / space.split()) as usize];
        if is_settled { code } else { renamed(code, &self.alike, space) }
    }
}

/// The position with the `alike` pegs in the order of their largest disks.
fn renamed(code: Code, alike: &Range<Code>, space: &Space) -> Code {
    let (mut names, mut next) = ([None; Peg::MAX_COUNT], alike.start);
    let (mut rest, mut result) = (code, 0);
    for &weight in space.weights().iter().rev() {
        // Usually the largest few disks show that the order is right already.
        if next + 1 >= alike.end && result + rest == code {
            return code;
        }
        let mut peg = rest / weight;
        rest %= weight;
        if peg >= alike.start {
            peg = Code::from(*names[peg as usize].get_or_insert_with(|| {
                next += 1;
                next as u8 - 1
            }));
        }
        result += peg * weight;
    }
    result
}
