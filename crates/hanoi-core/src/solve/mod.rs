//! Three ways to solve the classic tower, each a short file that teaches its idea.
//!
//! | Solver | Finds the next move from |
//! |---|---|
//! | [`recursive`] | the call stack |
//! | [`iterative`] | the disks on the pegs |
//! | [`bitwise`] | the move's number alone |
//!
//! They share no move logic, so their agreement means something. None allocates, and each can stop
//! early and start at any move without generating those before it.
//!
//! ```
//! use hanoi_core::solve::{Tower, bitwise, iterative};
//!
//! let tower = Tower::new(10)?;
//! assert!(iterative::moves(tower, 0).eq(bitwise::moves(tower, 0)));
//! # Ok::<(), hanoi_core::solve::NotATower>(())
//! ```
//!
//! For any other puzzle, or for speed, use [`Puzzle::solve`](crate::Puzzle::solve).

pub mod bitwise;
pub mod iterative;
pub mod recursive;
mod tower;

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

pub use tower::{NotATower, Tower};

use crate::words::choose;
use crate::{Move, PuzzleError};

/// One of the solvers, chosen at run time.
///
/// ```
/// use std::ops::ControlFlow;
/// use hanoi_core::solve::{Algorithm, Tower};
///
/// for algorithm in Algorithm::ALL {
///     let halfway = algorithm.visit(Tower::new(64)?, u64::MAX / 2, ControlFlow::Break);
///     assert_eq!(halfway.break_value().unwrap().to_string(), "Move disk 64 from A to C");
/// }
/// # Ok::<(), hanoi_core::solve::NotATower>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algorithm {
    /// Move the smaller disks aside, move the largest, move them back
    Recursive,
    /// Step the smallest disk round, then make the only other legal move
    Iterative,
    /// Read each move off the bits of its number
    Bitwise,
}

impl Algorithm {
    /// Every solver.
    pub const ALL: &[Self] = &[Self::Recursive, Self::Iterative, Self::Bitwise];

    /// Calls `visit` with each move after the first `skip`, until it breaks.
    #[inline]
    pub fn visit<B>(
        self,
        tower: Tower,
        skip: u64,
        visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self {
            Self::Recursive => recursive::visit(tower, skip, visit),
            Self::Iterative => iterative::moves(tower, skip).try_for_each(visit),
            Self::Bitwise => bitwise::moves(tower, skip).try_for_each(visit),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Recursive => "recursive",
            Self::Iterative => "iterative",
            Self::Bitwise => "bitwise",
        })
    }
}

/// Reads a solver's name, in any case.
impl FromStr for Algorithm {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Ok(choose(text, "solver", Self::ALL)?)
    }
}
