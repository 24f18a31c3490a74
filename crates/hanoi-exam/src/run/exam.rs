use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use hanoi_core::Puzzle;
use rayon::prelude::*;

use super::caller::Caller;
use super::runner::{Finished, Runner, Terms};
use super::sandbox::Sandbox;
use super::{Grades, Program, StartError};
use hanoi_grade::{Grader, Options};

/// The puzzles that programs must solve, and the terms on which they pass.
///
/// A program learns only the number of disks, from a line on its standard input or from `{n}`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exam {
    terms: Terms,
    is_confined: bool,
    memory_mib: u64,
}

/// Why an exam has no grades.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExamError {
    /// Only optimal answers may pass, but this puzzle's optimum is not known.
    #[error("the optimum for {disks} disks is not known, so no solution can be held to it")]
    #[non_exhaustive]
    UnknownOptimum {
        /// The number of disks.
        disks: usize,
    },
    /// The programs are to be confined, and this system cannot do that.
    #[error("the programs cannot be confined here, since {0}")]
    CannotConfine(String),
    /// The flag given to [`Exam::stop_on`] was set.
    #[error("the exam was stopped")]
    Stopped,
}

impl Exam {
    /// How long a run may take, unless [`Self::timeout`] says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// How many MiB of memory a run may take, unless [`Self::memory`] says otherwise.
    pub const DEFAULT_MEMORY_MIB: u64 = 1024;

    /// How many bytes of [input](Self::input) a program can be given. No pipe holds less.
    pub const LONGEST_INPUT: usize = 4000;

    /// A run for each puzzle, from the fewest disks to the most.
    pub fn new(puzzles: impl IntoIterator<Item = Puzzle>, options: Options) -> Self {
        let mut puzzles = Vec::from_iter(puzzles);
        puzzles.sort_by_key(Puzzle::disks);
        let terms = Terms {
            graders: puzzles
                .into_par_iter()
                .map(|puzzle| Grader::new(puzzle, options.clone()))
                .collect(),
            options,
            must_be_optimal: false,
            timeout: Self::DEFAULT_TIMEOUT,
            input: "{n}\n".into(),
            stop: Arc::default(),
        };
        Self { terms, is_confined: true, memory_mib: Self::DEFAULT_MEMORY_MIB }
    }

    /// Whether a solution that is longer than it need be fails.
    pub fn optimal(mut self, must_be_optimal: bool) -> Self {
        self.terms.must_be_optimal = must_be_optimal;
        self
    }

    /// How long a run may take by the clock, before it is ended with all that it started.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.terms.timeout = timeout;
        self
    }

    /// How many MiB of memory a run may take.
    pub fn memory(self, mib: u64) -> Self {
        Self { memory_mib: mib.min(u32::MAX.into()), ..self }
    }

    /// What a program gets on standard input, with `{n}` for the number of disks. It must fit in a
    /// pipe, which 4 KiB always do.
    pub fn input(mut self, text: impl Into<String>) -> Self {
        self.terms.input = text.into();
        self
    }

    /// Whether the programs may read, write and reach all that their caller can. Each run still has
    /// its own folder and its caps.
    pub fn unconfined(self, is_unconfined: bool) -> Self {
        Self { is_confined: !is_unconfined, ..self }
    }

    /// Ends every running program, and starts no other, once this flag is set. Ctrl-C does not reach
    /// the programs, so a handler for it should set the flag.
    pub fn stop_on(mut self, stop: Arc<AtomicBool>) -> Self {
        self.terms.stop = stop;
        self
    }

    /// Grades the programs in parallel, and gives their grades in order. One that cannot be started
    /// does not stop the rest.
    ///
    /// # Errors
    /// If an optimum is needed but not known, if the programs cannot be confined, or if the exam is
    /// stopped.
    pub fn grade(
        &self,
        programs: &[Program],
    ) -> Result<Vec<Result<Grades, StartError>>, ExamError> {
        self.grade_with_progress(programs, || ())
    }

    /// Like [`Self::grade`], and calls `progress` after each run.
    ///
    /// # Errors
    /// As for [`Self::grade`].
    pub fn grade_with_progress(
        &self,
        programs: &[Program],
        progress: impl Fn() + Sync,
    ) -> Result<Vec<Result<Grades, StartError>>, ExamError> {
        let grades = self.grade_until_stopped(programs, &progress)?;
        grades.into_iter().collect::<Option<_>>().ok_or(ExamError::Stopped)
    }

    /// The same, which also gives the grades that were finished when the exam was stopped.
    ///
    /// # Errors
    /// If an optimum is needed but not known, or if the programs cannot be confined.
    pub fn grade_until_stopped(
        &self,
        programs: &[Program],
        progress: &(impl Fn() + Sync),
    ) -> Result<Vec<Finished>, ExamError> {
        let caller = Caller::of(programs);
        let mut common = self.runner(&caller.shares())?.sandbox;
        // If no temporary folder can be made, every run says so itself.
        let _ = common.allow_linking();
        let sizes: Vec<_> = self.terms.graders.iter().map(|it| it.puzzle().disks()).collect();
        let grade = |program| {
            let sandbox = caller.sandbox_for(program, &sizes, &common);
            Runner { terms: &self.terms, sandbox }.grade(program, progress)
        };
        Ok(programs.par_iter().with_max_len(1).map(grade).collect())
    }

    /// Checks that the exam can be held, with these paths kept from the programs.
    pub(crate) fn runner(&self, private: &[PathBuf]) -> Result<Runner<'_>, ExamError> {
        if let Some(disks) = self.terms.unknown_optimum().filter(|_| self.terms.must_be_optimal) {
            return Err(ExamError::UnknownOptimum { disks });
        }
        let sandbox = if self.is_confined {
            Sandbox::confined(self.memory_mib, private)
                .map_err(|error| ExamError::CannotConfine(error.to_string()))?
        } else {
            Sandbox::unconfined(self.memory_mib)
        };
        Ok(Runner { terms: &self.terms, sandbox })
    }
}
