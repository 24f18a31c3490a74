//! Why a search gives no answer.

/// The puzzle can only be solved by a [`Search`](crate::Search), and is too large for one, or for
/// the memory that the system gives. The message says what was tried, and what would fit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SearchTooLarge(Cause);

/// `disks` is how many have to move, and `sure` how many would never be refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "this puzzle needs a search of {pegs}^{disks} positions, and the limit is {limit}: \
         on {pegs} pegs, at most {sure} disks may have to move"
    )]
    Limit { disks: usize, pegs: usize, limit: u64, sure: usize },
    /// A position of more disks does not fit in 64 bits.
    #[error(
        "this puzzle needs a search among {disks} disks, and on {pegs} pegs a search takes no more \
         than {most}: it always succeeds if at most {sure} disks have to move"
    )]
    Disks { disks: usize, pegs: usize, most: usize, sure: usize },
    #[error(
        "the search among {disks} disks spent its budget of {mib} MiB, and found only that a \
         solution takes at least {fewest} moves: move at most {sure} disks, or raise the budget"
    )]
    Spent { disks: usize, mib: u32, fewest: u32, sure: usize },
    #[error(
        "the search among {disks} disks found that a solution takes over {most} moves, which is \
         more than its budget of {mib} MiB can list: move at most {sure} disks, or raise the budget"
    )]
    Moves { disks: usize, mib: u32, most: u32, sure: usize },
    #[error(
        "the system would not give the search the memory that it needs: \
         free some, raise the process's limit, or move fewer disks"
    )]
    NoMemory,
}

impl SearchTooLarge {
    /// Whether a larger [`Search::memory`](crate::Search::memory) would have let the search go on.
    pub fn is_over_budget(&self) -> bool {
        matches!(self.0, Cause::Spent { .. } | Cause::Moves { .. })
    }

    /// Whether the system refused memory. Unlike the other refusals, that may pass.
    pub(crate) fn is_the_systems(&self) -> bool {
        self.0 == Cause::NoMemory
    }
}

impl From<Cause> for SearchTooLarge {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

/// Why a search that can be interrupted gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// It was refused, has spent its budget, or could not get its memory.
    #[error(transparent)]
    TooLarge(#[from] SearchTooLarge),
    /// Its caller stopped it.
    #[error("the search was interrupted")]
    Interrupted,
}

impl SearchError {
    /// The refusal of a search that nothing can interrupt.
    pub(crate) fn uninterrupted(self) -> SearchTooLarge {
        match self {
            Self::TooLarge(refusal) => refusal,
            Self::Interrupted => unreachable!("nothing interrupts this search"),
        }
    }
}
