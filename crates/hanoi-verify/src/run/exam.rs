use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hanoi_core::Puzzle;
use rayon::prelude::*;

use super::process::{Limits, Process};
use super::{Grades, Program, Run, StartError};
use crate::{Grader, Options};

/// A program may print this much, and [`BYTES_A_MOVE`] for each move of the shortest solution.
const SPARE_BYTES: u64 = 4 << 20;

/// Enough for a picture of the board after every move.
const BYTES_A_MOVE: u64 = 1 << 10;

/// The puzzles that programs must solve, and the terms on which they pass.
///
/// A program learns only the number of disks, from a line on its standard input or from `{n}`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Exam {
    tasks: Vec<Task>,
    must_be_optimal: bool,
    timeout: Duration,
    stop: Arc<AtomicBool>,
}

#[derive(Clone, Debug)]
struct Task {
    disks: usize,
    grader: Grader,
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
    /// The flag given to [`Exam::stop_on`] was set.
    #[error("the exam was stopped")]
    Stopped,
}

impl Exam {
    /// How long a run may take, unless [`Self::timeout`] says otherwise.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// A run for each puzzle, from the fewest disks to the most.
    pub fn new(puzzles: impl IntoIterator<Item = Puzzle>, options: Options) -> Self {
        let mut puzzles = Vec::from_iter(puzzles);
        puzzles.sort_by_key(Puzzle::disks);
        let task = |puzzle: Puzzle| Task {
            disks: puzzle.disks(),
            grader: Grader::new(puzzle, options.clone()),
        };
        let tasks = puzzles.into_par_iter().map(task).collect();
        Self { tasks, must_be_optimal: false, timeout: Self::DEFAULT_TIMEOUT, stop: Arc::default() }
    }

    /// Whether a solution that is longer than it need be fails.
    pub fn optimal(self, must_be_optimal: bool) -> Self {
        Self { must_be_optimal, ..self }
    }

    /// How long a run may take by the clock, before it is ended with all that it started.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Ends every running program, and starts no other, once this flag is set. Ctrl-C does not reach
    /// the programs, so a handler for it should set the flag.
    pub fn stop_on(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Grades the programs in parallel, and gives their grades in order. One that cannot be started
    /// does not stop the rest.
    ///
    /// # Errors
    /// If an optimum is needed but not known, or if the exam is stopped.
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
        let is_unknown = |task: &&Task| task.grader.optimal_moves().is_none();
        if let Some(task) = self.tasks.iter().find(is_unknown).filter(|_| self.must_be_optimal) {
            return Err(ExamError::UnknownOptimum { disks: task.disks });
        }
        let grade = |program| self.grade_program(program, &progress);
        let grades = programs.par_iter().with_max_len(1).map(grade).collect();
        if self.is_stopped() { Err(ExamError::Stopped) } else { Ok(grades) }
    }

    fn grade_program(
        &self,
        program: &Program,
        progress: &(impl Fn() + Sync),
    ) -> Result<Grades, StartError> {
        let run = |task: &Task| {
            let run = self.run(program, task);
            progress();
            run.map_err(|error| program.start_error(task.disks, error))
        };
        let tasks = self.tasks.par_iter().with_max_len(1).filter(|_| !self.is_stopped());
        let mut runs = tasks.map(run).collect::<Result<Vec<_>, _>>()?;
        self.reconsider(program, &mut runs)?;
        Ok(Grades { program: program.clone(), runs })
    }

    /// Grades runs again with what the program's other runs have shown: the wordings of its longest
    /// answer and, where any pegs will do, the goal of its first solution.
    fn reconsider(&self, program: &Program, runs: &mut [Run]) -> Result<(), StartError> {
        let learnt = runs
            .iter()
            .map(|run| run.report.learnt())
            .rfind(|learnt| !learnt.is_empty())
            .unwrap_or_default()
            .to_vec();
        let mut goal = None;
        for (run, task) in runs.iter_mut().zip(&self.tasks) {
            let task = Task { grader: task.grader.knowing(&learnt, goal.clone()), ..*task };
            let has_other_goal = goal.is_some()
                && run.report.goal_label().is_some_and(|own| Some(own) != goal.as_deref());
            match run.stdout() {
                Some(stdout) if goal.is_some() || !learnt.is_empty() => {
                    run.report = task.grader.grade(stdout).expect("reading a slice cannot fail");
                }
                // A long answer is not kept, so the program has to write it once more.
                None if has_other_goal => {
                    *run = self
                        .run(program, &task)
                        .map_err(|error| program.start_error(task.disks, error))?;
                }
                _ => {}
            }
            goal = goal.or(run.report.goal_label().map(str::to_owned));
        }
        Ok(())
    }

    fn run(&self, program: &Program, &Task { disks, ref grader }: &Task) -> io::Result<Run> {
        let moves = grader.optimal_moves().and_then(|moves| u64::try_from(moves).ok());
        let output_bytes =
            moves.unwrap_or(u64::MAX).saturating_mul(BYTES_A_MOVE).saturating_add(SPARE_BYTES);
        let limits = Limits { time: self.timeout, output_bytes, stop: &self.stop };
        let mut process = Process::start(program.command(disks), &format!("{disks}\n"), limits)?;
        let report = grader.grade(&mut process)?;
        Ok(Run { disks, must_be_optimal: self.must_be_optimal, report, trace: process.finish()? })
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
