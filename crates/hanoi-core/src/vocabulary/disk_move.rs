use std::fmt;
use std::str::FromStr;

use crate::words::unreadable;
use crate::{Disk, Peg, PegNames, PuzzleError};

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
        let mut sentence = String::new();
        self.write(&mut sentence, names.name(self.from), names.name(self.to))
            .expect("a String grows");
        sentence
    }

    fn write(
        self,
        out: &mut impl fmt::Write,
        from: impl fmt::Display,
        to: impl fmt::Display,
    ) -> fmt::Result {
        write!(out, "Move disk {} from {from} to {to}", self.disk)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, self.from, self.to)
    }
}

/// Reads a move as it is displayed: `Move disk 1 from A to C`.
impl FromStr for Move {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["Move", "disk", disk, "from", from, "to", to] => {
                Ok(Self { disk: disk.parse()?, from: from.parse()?, to: to.parse()? })
            }
            _ => Err(unreadable(text, "move", "one such as `Move disk 1 from A to C`")),
        }
    }
}
