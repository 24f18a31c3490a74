//! Why a search gives no answer.

use std::fmt;

/// The puzzle can only be solved by a [`Search`](crate::Search), and is too large for one. The
/// message says what was tried, and what would fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchTooLarge {
    /// How many disks have to move, and how many would never be refused.
    disks: usize,
    sure: usize,
    pegs: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The puzzle has more positions than this limit.
    Limit(u64),
    /// A position of more disks does not fit in 64 bits.
    Disks { most: usize },
    /// The budget is spent, and no solution has fewer moves than `fewest`.
    Spent { positions: u64, fewest: u32 },
    /// Every solution has more moves.
    Moves { most: u32 },
}

impl SearchTooLarge {
    pub(super) fn new(disks: usize, pegs: usize, sure: usize, cause: Cause) -> Self {
        Self { disks, sure, pegs, cause }
    }
}

impl fmt::Display for SearchTooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { disks, sure, pegs, .. } = *self;
        let mend = format!("it always succeeds if at most {sure} disks have to move");
        match self.cause {
            Cause::Limit(limit) => write!(
                f,
                "this puzzle needs a search of {pegs}^{disks} positions, and the limit is {limit}: \
                 on {pegs} pegs, at most {sure} disks may have to move"
            ),
            Cause::Disks { most } => write!(
                f,
                "this puzzle needs a search among {disks} disks, and on {pegs} pegs a search takes \
                 no more than {most}: {mend}"
            ),
            Cause::Spent { positions, fewest } => write!(
                f,
                "the search among {disks} disks spent its budget of {positions} positions, and \
                 found only that a solution takes at least {fewest} moves: {mend}"
            ),
            Cause::Moves { most } => write!(
                f,
                "the search among {disks} disks found that a solution takes over {most} moves, \
                 which is more than it can list: {mend}"
            ),
        }
    }
}

impl std::error::Error for SearchTooLarge {}

/// Why a search that can be interrupted gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// It was refused, or has spent its budget.
    #[error(transparent)]
    TooLarge(#[from] SearchTooLarge),
    /// Its caller stopped it.
    #[error("the search was interrupted")]
    Interrupted,
}
