use std::fmt;
use std::str::FromStr;

use crate::words::choose;
use crate::{Peg, PuzzleError, Roads};

/// Which pegs a disk may move between.
///
/// ```
/// use hanoi_core::{Peg, Variant};
///
/// assert!(!Variant::Adjacent.allows(Peg::C, Peg::A, 3));
/// assert!(Variant::Cyclic.allows(Peg::C, Peg::A, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Variant {
    /// From any peg to any other
    #[default]
    Classic,
    /// Between neighbouring pegs only
    Adjacent,
    /// One peg to the right only, and from the last peg to the first
    Cyclic,
    /// To or from the second peg only
    Star,
    /// Along the roads that [`Puzzle::with_roads`](crate::Puzzle::with_roads) was given.
    ///
    /// Only the puzzle knows them, so on its own this variant forbids nothing.
    #[cfg_attr(feature = "clap", value(skip))]
    #[cfg_attr(feature = "serde", serde(skip_deserializing))]
    Custom,
}

impl Variant {
    /// Whether a disk may go straight from one peg to the other, in a row of `pegs` pegs.
    #[inline]
    pub fn allows(self, from: Peg, to: Peg, pegs: usize) -> bool {
        let (from, to) = (from.index(), to.index());
        let both_exist = from < pegs && to < pegs;
        both_exist
            && match self {
                Self::Classic | Self::Custom => from != to,
                Self::Adjacent => from.abs_diff(to) == 1,
                Self::Cyclic => to == (from + 1) % pegs,
                Self::Star => (from == 1) != (to == 1),
            }
    }

    pub(crate) fn roads(self, pegs: usize) -> Roads {
        Roads::from_fn(pegs, |from, to| self.allows(from, to, pegs))
    }
}

/// Reads a variant's name, in any case.
impl FromStr for Variant {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Ok(choose(text, "variant", &[Self::Classic, Self::Adjacent, Self::Cyclic, Self::Star])?)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
            Self::Star => "star",
            Self::Custom => "custom",
        })
    }
}
