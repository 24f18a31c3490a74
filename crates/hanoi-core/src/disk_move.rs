use std::fmt;

use crate::{Disk, Peg, PegNames};

/// One disk going from one peg to another. Whether it may is for a [`Board`](crate::Board) to say.
///
/// ```
/// use hanoi_core::{Disk, Move, Peg};
///
/// let step = Move { disk: Disk::SMALLEST, from: Peg::A, to: Peg::C };
/// assert_eq!(step.to_string(), "Move disk 1 from A to C");
/// assert_eq!(step.describe(&"left,mid,right".parse()?), "Move disk 1 from left to right");
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl Move {
    /// The move that undoes this one.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The move in words, with the pegs called by these names.
    pub fn describe(self, names: &PegNames) -> String {
        self.sentence(names.name(self.from), names.name(self.to))
    }

    fn sentence(self, from: impl fmt::Display, to: impl fmt::Display) -> String {
        format!("Move disk {} from {from} to {to}", self.disk)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.sentence(self.from, self.to))
    }
}
