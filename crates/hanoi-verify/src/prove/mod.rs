//! Proving a whole solution without replaying it, by induction over its calls.
//!
//! ```
//! use hanoi_verify::{hanoi_core::Puzzle, prove::prove};
//!
//! let proof = prove(&Puzzle::classic(64)?.solve()?);
//! assert_eq!(proof.failure(), None);
//! assert_eq!(proof.moves().to_string(), "18446744073709551615");
//! assert!(proof.calls_checked() < 200);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What is proven
//!
//! Expand [`Plan::root`] call by call into single moves. Then, from the puzzle's start, every one
//! of them is legal and keeps to the roads, the last leaves the disks on the goal, and there are as
//! many as [`Plan::count`] says. Each call also moves the disks that it names, between the pegs
//! that it names, in the number of moves that it states.
//!
//! # What is not
//!
//! - That no solution is shorter.
//! - That [`Plan::moves`] and the printer copy those moves faithfully. The [sweep](crate::sweep)
//!   and the tests cover that.
//!
//! The proof takes one thing on trust: that two calls which are equal have the same steps.

mod induction;
mod stacks;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;

use hanoi_core::{BigUint, Plan, PuzzleError, PuzzleSpec, Search, SearchTooLarge};
use rayon::prelude::*;

/// Checks every different call of the plan once.
pub fn prove(plan: &Plan) -> Proof {
    let (calls_checked, outcome) = induction::check(plan.puzzle(), plan.root());
    let (disks, moves) = (plan.puzzle().disks(), plan.count().clone());
    Proof { disks, moves, calls_checked, failure: outcome.err() }
}

/// Solves and proves the puzzle for each number of disks, in parallel, and gives the proofs in
/// order of disks. `progress` sees each as it is finished.
///
/// ```
/// use hanoi_verify::{hanoi_core::PuzzleSpec, prove::prove_all};
///
/// let proofs = prove_all(&PuzzleSpec::default(), 0..=64, |_| ())?;
/// assert!(proofs.iter().all(|proof| proof.failure().is_none()));
/// # Ok::<(), hanoi_verify::prove::ProveError>(())
/// ```
///
/// # Errors
/// If a puzzle cannot be made or solved.
pub fn prove_all(
    spec: &PuzzleSpec,
    disks: impl IntoIterator<Item = usize>,
    progress: impl Fn(&Proof) + Sync,
) -> Result<Vec<Proof>, ProveError> {
    prove_all_with(spec, disks, Search::new, progress)
}

/// Like [`prove_all`], with settings for each search.
pub(crate) fn prove_all_with(
    spec: &PuzzleSpec,
    disks: impl IntoIterator<Item = usize>,
    search: impl Fn() -> Search<'static> + Sync,
    progress: impl Fn(&Proof) + Sync,
) -> Result<Vec<Proof>, ProveError> {
    let mut disks: BTreeSet<usize> = disks.into_iter().collect();
    if disks.len() > 1 && !spec.fits_any_size() {
        return Err(ProveError::Position);
    }
    let solve = |disks| Ok::<_, ProveError>(spec.puzzle(disks)?.solve_with(search())?);
    // The tallest tower is the first to be refused, so it is solved before any other.
    let tallest = disks.pop_last().map(solve).transpose()?;
    let plans = disks.into_par_iter().map(solve).chain(tallest.map(Ok));
    plans.map(|plan| plan.map(|plan| prove(&plan)).inspect(&progress)).collect()
}

/// The outcome for one plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    disks: usize,
    moves: BigUint,
    calls_checked: u64,
    failure: Option<Failure>,
}

impl Proof {
    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.disks
    }

    /// How many moves the plan says that it has. Unless the proof failed, that is proven too.
    pub fn moves(&self) -> &BigUint {
        &self.moves
    }

    /// How many calls had their steps checked.
    pub fn calls_checked(&self) -> u64 {
        self.calls_checked
    }

    /// The first thing found wrong, if the proof failed.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }
}

/// The call at which a proof failed, and why. It displays as both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    call: String,
    reason: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the call for {}: {}", self.call, self.reason)
    }
}

/// Why there is no plan to prove.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProveError {
    /// The description is not a puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A puzzle is too large to solve.
    #[error(transparent)]
    Search(#[from] SearchTooLarge),
    /// The start or the goal is a position, and there are several numbers of disks.
    #[error("a position fits one number of disks only: give just that number")]
    Position,
}
