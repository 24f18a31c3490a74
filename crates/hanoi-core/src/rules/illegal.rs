use std::fmt;

use crate::{Disk, Peg, PegNames, Variant};

/// The rule that a move breaks: of several, the first in this list.
///
/// ```
/// use hanoi_core::{IllegalMove, Peg, Puzzle};
///
/// let refusal = Puzzle::classic(3)?.board().play_top(Peg::B, Peg::C).unwrap_err();
/// assert_eq!(refusal, IllegalMove::EmptyPeg { peg: Peg::B });
/// assert_eq!(refusal.describe(&"left,mid,right".parse()?), "peg mid is empty");
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has too few pegs.
    NoSuchPeg {
        /// The peg that is not there.
        peg: Peg,
    },
    /// The move ends where it starts.
    SamePeg {
        /// The peg named twice.
        peg: Peg,
    },
    /// There is no disk to lift.
    EmptyPeg {
        /// The peg that the move starts from.
        peg: Peg,
    },
    /// The disk is not on top of the peg that the move starts from.
    WrongDisk {
        /// The disk that the move names.
        disk: Disk,
        /// The peg that the move starts from.
        peg: Peg,
        /// The disk that is on top there.
        top: Disk,
    },
    /// No road leads from the one peg to the other.
    Forbidden {
        /// The peg that the move starts from.
        from: Peg,
        /// The peg that it ends on.
        to: Peg,
        /// The variant being played.
        variant: Variant,
    },
    /// The disk would cover a smaller one.
    LargerOnSmaller {
        /// The disk that moves.
        disk: Disk,
        /// The smaller disk.
        below: Disk,
    },
}

impl IllegalMove {
    /// The reason in words, with the pegs called by these names.
    pub fn describe(self, names: &PegNames) -> String {
        let name = |peg| names.name(peg);
        match self {
            Self::NoSuchPeg { peg } => format!("there is no peg {}", name(peg)),
            Self::SamePeg { peg } => format!("the move starts and ends on peg {}", name(peg)),
            Self::EmptyPeg { peg } => format!("peg {} is empty", name(peg)),
            Self::WrongDisk { disk, peg, top } => {
                format!("the top of peg {} is disk {top}, not disk {disk}", name(peg))
            }
            Self::Forbidden { from, to, variant: Variant::Custom } => {
                format!("no road leads from {} to {}", name(from), name(to))
            }
            Self::Forbidden { from, to, variant } => {
                format!("the {variant} variant allows no move from {} to {}", name(from), name(to))
            }
            Self::LargerOnSmaller { disk, below } => {
                format!("disk {disk} cannot go on disk {below}")
            }
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.describe(&PegNames::default()))
    }
}

impl std::error::Error for IllegalMove {}
