//! Replaying the solvers' own moves under the rules.
//!
//! A run is one solver on one number of disks. It is cut into stretches, which threads replay
//! apart. Each must be legal and end on the position where the next begins, and the last must end
//! on the goal with no move left. Together they are then one legal solution of the right length.
//!
//! ```
//! use hanoi_verify::{hanoi_core::PuzzleSpec, sweep::Sweep};
//!
//! let runs = Sweep::new(PuzzleSpec::default(), 0..=12).run()?;
//! assert_eq!(runs.len(), 13 * 4);
//! assert!(runs.iter().all(|run| run.is_complete() && run.failure().is_none()));
//! # Ok::<(), hanoi_verify::sweep::SweepError>(())
//! ```

mod replay;
mod run;
mod stretches;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};

use hanoi_core::solve::{Algorithm, NotATower, Tower};
use hanoi_core::{Plan, PuzzleError, PuzzleSpec, Search, SearchTooLarge};
use rayon::prelude::*;
pub use run::{Failure, Run};
use stretches::Stretches;

/// Whose moves a run replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Subject {
    /// One of the solvers of the classic tower.
    Solver(Algorithm),
    /// The plan, which is what `hanoi N` prints.
    Plan,
}

impl Subject {
    /// Each solver, then the plan.
    pub fn all() -> impl Iterator<Item = Self> {
        Algorithm::ALL.iter().copied().map(Self::Solver).chain([Self::Plan])
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Solver(algorithm) => algorithm.fmt(f),
            Self::Plan => f.pad("plan"),
        }
    }
}

/// Reads a solver's name or `plan`, in any case.
impl FromStr for Subject {
    type Err = UnknownSubject;

    fn from_str(text: &str) -> Result<Self, UnknownSubject> {
        let is_named = |subject: &Self| subject.to_string().eq_ignore_ascii_case(text.trim());
        Self::all().find(is_named).ok_or(UnknownSubject)
    }
}

/// The text is not the name of a [`Subject`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a sweep replays recursive, iterative, bitwise or plan")]
#[non_exhaustive]
pub struct UnknownSubject;

/// What to replay.
#[derive(Clone, Debug)]
#[must_use]
pub struct Sweep {
    spec: PuzzleSpec,
    disks: BTreeSet<usize>,
    subjects: BTreeSet<Subject>,
    is_sample: bool,
    /// Gives the settings for each search.
    pub(crate) search: fn() -> Search<'static>,
}

/// Why a sweep cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SweepError {
    /// The description is not a puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// A puzzle is too large to solve.
    #[error(transparent)]
    Search(#[from] SearchTooLarge),
    /// A chosen solver cannot solve a puzzle.
    #[error("{0}: replay the plan instead")]
    Solver(NotATower),
    /// The start or the goal is a position, which would fit one number of disks only.
    #[error("a sweep takes no positions, which fit one number of disks only: name pegs")]
    Position,
    /// With this many disks, a whole run would take days.
    #[error("{disks} disks take over 2^48 moves, too many to replay: check stretches of them")]
    #[non_exhaustive]
    TooLong {
        /// The number of disks.
        disks: usize,
    },
}

impl Sweep {
    /// Every move of every subject that applies, for each of these numbers of disks.
    pub fn new(spec: PuzzleSpec, disks: impl IntoIterator<Item = usize>) -> Self {
        Self {
            spec,
            disks: disks.into_iter().collect(),
            subjects: BTreeSet::new(),
            is_sample: false,
            search: Search::new,
        }
    }

    /// Only these subjects. With none, all that apply.
    pub fn subjects(self, subjects: impl IntoIterator<Item = Subject>) -> Self {
        Self { subjects: subjects.into_iter().collect(), ..self }
    }

    /// Whether to replay stretches only: both ends, around every power of two and its mirror image
    /// from the end, and seeded random places.
    pub fn sample(self, is_sample: bool) -> Self {
        Self { is_sample, ..self }
    }

    /// Makes the runs, and gives them in order of disks.
    ///
    /// # Errors
    /// If any run cannot be made. None has then been started.
    pub fn run(&self) -> Result<Vec<Run>, SweepError> {
        self.run_with_progress(|_, _| ())
    }

    /// Like [`Self::run`]. Now and then `progress` gets the moves replayed so far, and the total.
    ///
    /// # Errors
    /// As for [`Self::run`].
    pub fn run_with_progress(
        &self,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<Vec<Run>, SweepError> {
        if !self.spec.fits_any_size() {
            return Err(SweepError::Position);
        }
        // The tallest tower is the first to be refused. Plans are not kept: each can take
        // megabytes.
        let mut total = 0_u64;
        for &disks in self.disks.iter().rev() {
            let (_, stretches, subjects) = self.prepare(disks)?;
            total = total.saturating_add(stretches.moves() * subjects.len() as u64);
        }
        let done = AtomicU64::new(0);
        let replayed = |moves| progress(done.fetch_add(moves, Ordering::Relaxed) + moves, total);
        let runs = self.disks.par_iter().map(|&disks| {
            let (plan, stretches, subjects) = self.prepare(disks)?;
            let run = |subject| replay::run(&subject, &plan, &stretches, &replayed);
            Ok(subjects.into_par_iter().map(run).collect())
        });
        Ok(runs.collect::<Result<Vec<Vec<Run>>, SweepError>>()?.concat())
    }

    fn prepare(&self, disks: usize) -> Result<(Plan, Stretches, Vec<Subject>), SweepError> {
        let puzzle = self.spec.puzzle(disks)?;
        let subjects = match Tower::try_from(&puzzle) {
            Ok(_) if self.subjects.is_empty() => Subject::all().collect(),
            Ok(_) => self.subjects.iter().copied().collect(),
            Err(_) if self.subjects.iter().all(|&subject| subject == Subject::Plan) => {
                vec![Subject::Plan]
            }
            Err(error) => return Err(SweepError::Solver(error)),
        };
        let plan = puzzle.solve_with((self.search)())?;
        let stretches = match self.is_sample {
            true => Stretches::sample(plan.count()),
            false => Stretches::whole(plan.count()).ok_or(SweepError::TooLong { disks })?,
        };
        Ok((plan, stretches, subjects))
    }
}
