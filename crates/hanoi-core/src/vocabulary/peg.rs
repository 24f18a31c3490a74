use std::fmt;
use std::str::FromStr;

use crate::PuzzleError;
use crate::words::unreadable;

/// A peg, known by its place in the row: `A` is the leftmost.
///
/// What a puzzle calls its pegs is a separate matter: see [`PegNames`](crate::PegNames).
///
/// ```
/// use hanoi_core::Peg;
///
/// assert_eq!(Peg::from_index(2), Some(Peg::C));
/// assert_eq!((Peg::C.index(), Peg::C.number()), (2, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the letters say it all")]
#[rustfmt::skip]
pub enum Peg { A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z }

impl Peg {
    /// The fewest pegs that a puzzle can have.
    pub const MIN_COUNT: usize = 3;

    /// The most pegs that a puzzle can have.
    pub const MAX_COUNT: usize = 26;

    /// Every peg, from left to right.
    pub const ALL: [Self; Self::MAX_COUNT] = {
        use Peg::*;
        [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
    };

    /// The peg that has `index` pegs to its left.
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The peg's place, counted from 0.
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The peg's place, counted from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// The peg's bit in a set of pegs.
    #[inline]
    pub(crate) fn bit(self) -> u32 {
        1 << self.index()
    }

    /// The `count` leftmost pegs.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().take(count)
    }

    /// The leftmost peg that is neither this one nor the other: on three pegs, the spare.
    ///
    /// ```
    /// use hanoi_core::Peg;
    ///
    /// assert_eq!(Peg::A.third(Peg::C), Peg::B);
    /// ```
    #[must_use]
    #[inline]
    pub fn third(self, other: Self) -> Self {
        let taken = 1_u32 << self.index() | 1 << other.index();
        Self::ALL[taken.trailing_ones() as usize]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(b'A' + *self as u8).fmt(f)
    }
}

/// Reads a peg's letter, in either case. For a puzzle's own names, see
/// [`PegNames::find`](crate::PegNames::find).
impl FromStr for Peg {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let is_named = |peg: &Self| peg.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL
            .into_iter()
            .find(is_named)
            .ok_or_else(|| unreadable(text, "peg", "a letter from A to Z"))
    }
}
