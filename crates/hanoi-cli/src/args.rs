//! The arguments that several commands share.

use anyhow::anyhow;
use hanoi_core::{BigUint, Plan, Puzzle, PuzzleError, PuzzleSpec, Search, words};

use crate::{number, progress};

/// The smallest tower that shows the whole recursion.
const DEFAULT_DISKS: usize = 3;

/// The puzzle of a command that draws or plays.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The number of disks, 0 to 10000. If left out, a position in --from or --to gives it, or else it is 3
    #[arg(value_name = "N", value_parser = PuzzleSpec::parse_disks, allow_negative_numbers = true)]
    disks: Option<usize>,
    #[command(flatten)]
    spec: PuzzleSpec,
}

impl PuzzleArgs {
    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        let disks = self.spec.disks(self.disks)?;
        self.spec.puzzle(disks.unwrap_or(DEFAULT_DISKS))
    }

    pub fn plan(&self) -> anyhow::Result<Plan> {
        plan(&self.puzzle()?)
    }
}

#[derive(clap::Args)]
pub struct Budget {
    /// How many MiB a search may take, if the puzzle needs one
    #[arg(long, value_name = "MIB", default_value_t = Search::DEFAULT_MEMORY)]
    #[arg(value_parser = words::parse_mib, allow_negative_numbers = true)]
    memory: u32,
}

impl Budget {
    pub fn plan(&self, puzzle: &Puzzle) -> anyhow::Result<Plan> {
        plan_within(puzzle, self.memory, "`--memory`")
    }
}

/// Solves the puzzle for a command that has no `--memory`.
pub fn plan(puzzle: &Puzzle) -> anyhow::Result<Plan> {
    plan_within(puzzle, Search::DEFAULT_MEMORY, "`--memory`, which `solve`, `count` and `at` take")
}

/// Solves the puzzle, with a progress bar if that takes a long search. `mend` raises the budget.
fn plan_within(puzzle: &Puzzle, mib: u32, mend: &str) -> anyhow::Result<Plan> {
    let mut bar = progress::Bar::for_search();
    let search = Search::new().memory(mib).on_progress(|done, total| bar.update(done, total));
    match puzzle.solve_with(search) {
        Err(refusal) if refusal.is_over_budget() => Err(anyhow!("{refusal} with {mend}")),
        outcome => Ok(outcome?),
    }
}

#[derive(clap::Args)]
pub struct Stretch {
    /// Leave out the first K moves. K may be written as 1000000, 1,000,000 or 10^6
    #[arg(long, value_name = "K", value_parser = number::parse, allow_negative_numbers = true)]
    skip: Option<BigUint>,
    /// Stop after M moves
    #[arg(long, value_name = "M", value_parser = number::parse, allow_negative_numbers = true)]
    take: Option<BigUint>,
}

impl Stretch {
    /// How many of the plan's moves are skipped, and how many are then taken.
    pub fn within(self, plan: &Plan) -> (BigUint, BigUint) {
        let skip = self.skip.unwrap_or_default().min(plan.count().clone());
        let left = plan.count() - &skip;
        (skip, self.take.filter(|take| *take < left).unwrap_or(left))
    }
}

/// How `count` and `at` give their answer.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum AnswerFormat {
    Text,
    Json,
}
