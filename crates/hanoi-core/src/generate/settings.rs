//! What a set of puzzles is asked to be.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::Flaw;
use crate::puzzle::spec::parse_range;
use crate::words::{choose, excerpt};
use crate::{BigUint, PegNames, Puzzle, PuzzleError, Variant};

/// The settings for a set of puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None))]
#[non_exhaustive]
pub struct Generator {
    /// How many puzzles to make for each number of disks
    #[cfg_attr(feature = "clap", arg(long, allow_negative_numbers = true, default_value_t = Self::default().count))]
    pub count: usize,

    /// The same seed gives the same puzzles, on every machine and in every release
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "S", allow_negative_numbers = true, default_value_t)
    )]
    pub seed: u64,

    /// What to draw at random
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, default_value_t))]
    pub random: Random,

    /// Make only puzzles whose shortest solution has so many moves, as in 10-40
    #[cfg_attr(feature = "clap", arg(long, value_name = "RANGE"))]
    pub moves: Option<MoveRange>,

    /// How many pegs there are, 3 to 26, or their names, as in left,mid,right. A,B,C if left out
    #[cfg_attr(feature = "clap", arg(long, value_name = "COUNT|NAMES"))]
    pub pegs: Option<PegNames>,

    /// Which moves are allowed. Classic if left out
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub variant: Option<Variant>,

    /// Allow only these moves, as in 'A<>B,B>C,C>A', where <> goes both ways and > one way
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "variant"))]
    pub roads: Option<String>,

    /// Puzzles to leave out, whatever their pegs are called. Others are drawn in their place.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub exclude: Vec<Puzzle>,
}

/// Ten pairs of positions on three classic pegs, from seed 0.
impl Default for Generator {
    fn default() -> Self {
        let (random, exclude) = (Random::default(), Vec::new());
        let (moves, pegs, variant, roads) = (None, None, None, None);
        Self { count: 10, seed: 0, random, moves, pegs, variant, roads, exclude }
    }
}

/// What a [`Generator`] draws at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Random {
    /// The start and the goal
    #[default]
    Both,
    /// The start; the goal is a tower on the last peg
    Start,
    /// The two pegs that a tower moves between
    Pegs,
    /// Nothing: the one puzzle is a tower from the first peg to the last
    None,
}

impl fmt::Display for Random {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Both => "both",
            Self::Start => "start",
            Self::Pegs => "pegs",
            Self::None => "none",
        })
    }
}

impl FromStr for Random {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Ok(choose(text, "way to draw puzzles", &[Self::Both, Self::Start, Self::Pegs, Self::None])?)
    }
}

/// The least and the most that an optimum may be, written `10-40`, or `25` for exactly that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveRange(pub(super) RangeInclusive<BigUint>);

impl fmt::Display for MoveRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0.start(), self.0.end()) {
            (least, most) if least == most => write!(f, "{least}"),
            (least, most) => write!(f, "{least}-{most}"),
        }
    }
}

impl FromStr for MoveRange {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let number =
            |end: &str| end.trim().parse().map_err(|_| Flaw::MoveRange(excerpt(text)).into());
        parse_range(text, number).map(Self)
    }
}
