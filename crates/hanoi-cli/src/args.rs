//! The arguments that several commands share.

use hanoi_core::{BigUint, Plan, Puzzle, PuzzleError, PuzzleSpec, Search};

use crate::{number, progress};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// Number of disks, 0 to 10000
    #[arg(value_name = "N", value_parser = PuzzleSpec::parse_disks, allow_negative_numbers = true)]
    disks: usize,
    #[command(flatten)]
    spec: PuzzleSpec,
}

impl PuzzleArgs {
    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        self.spec.puzzle(self.disks)
    }

    pub fn plan(&self) -> anyhow::Result<Plan> {
        plan(&self.puzzle()?)
    }
}

/// Solves the puzzle, with a progress bar if that takes a long search.
pub fn plan(puzzle: &Puzzle) -> anyhow::Result<Plan> {
    let mut bar = progress::Bar::for_search();
    Ok(puzzle.solve_with(Search::new().on_progress(|done, total| bar.update(done, total)))?)
}

#[derive(clap::Args)]
pub struct Stretch {
    /// Leave out the first K moves, without generating them: 1000000, 1,000,000 or 10^6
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
