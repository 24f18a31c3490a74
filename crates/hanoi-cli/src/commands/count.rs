use std::collections::BTreeSet;
use std::io::{self, IsTerminal};

use anyhow::{Context, ensure};
use hanoi_core::{Plan, PuzzleSpec};

use crate::args::{AnswerFormat, Budget};
use crate::output::{Destination, note, print_json};

pub const EXAMPLES: &str = "\
Examples:
  hanoi count 64              One count
  hanoi count 1-10 --pegs 4   A line for each number of disks
  hanoi count --from 3,1/2/   From this position
  hanoi count 18 --pegs 4 --variant adjacent --memory 2048";

#[derive(clap::Args)]
pub struct Args {
    /// The number of disks, or several, as in 3-8,10. It may be left out if --from or --to is a position
    #[arg(value_name = "N", value_parser = parse_sizes, allow_negative_numbers = true)]
    sizes: Option<Sizes>,
    #[command(flatten)]
    spec: PuzzleSpec,
    #[command(flatten)]
    budget: Budget,
    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: AnswerFormat,
}

/// A range is a list even if it holds one size, so that `1-$N` has the same form for every N.
#[derive(Clone)]
enum Sizes {
    One(usize),
    List(BTreeSet<usize>),
}

fn parse_sizes(text: &str) -> anyhow::Result<Sizes> {
    if let Ok(disks) = PuzzleSpec::parse_disks(text) {
        return Ok(Sizes::One(disks));
    }
    let sizes = PuzzleSpec::parse_disk_list(text)?;
    ensure!(!text.contains(",00"), "a comma separates two sizes: write 10,000 as 10000");
    Ok(Sizes::List(sizes))
}

#[derive(serde::Serialize)]
struct Answer {
    /// Only an answer in a list says its size.
    #[serde(skip_serializing_if = "Option::is_none")]
    disks: Option<usize>,
    count: String,
    proven_optimal: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let is_proven = match &args.sizes {
        None => args.count_one(None)?,
        Some(Sizes::One(disks)) => args.count_one(Some(*disks))?,
        Some(Sizes::List(sizes)) => args.count_each(sizes)?,
    };
    let is_for_people = matches!(args.format, AnswerFormat::Text) && io::stderr().is_terminal();
    if is_for_people && !is_proven {
        note("from five pegs on, a tower's count is only the best known");
    }
    Ok(())
}

impl Args {
    /// Prints the count, and says whether it is proven to be the least.
    fn count_one(&self, given: Option<usize>) -> anyhow::Result<bool> {
        let disks = self.spec.disks(given)?;
        let disks = disks.context("no number of disks: give one, as in `hanoi count 3`")?;
        let plan = self.plan(disks)?;
        self.print(None, &plan)?;
        Ok(plan.is_proven_optimal())
    }

    /// Prints each size with its count, and says whether all are proven to be the least.
    fn count_each(&self, sizes: &BTreeSet<usize>) -> anyhow::Result<bool> {
        for &disks in sizes {
            self.spec.disks(Some(disks))?;
        }
        // The tallest tower is the first to be refused, so it is solved before anything is printed.
        let &tallest = sizes.last().expect("a list has a size");
        let last = self.plan(tallest)?;
        for &disks in sizes.range(..tallest) {
            self.print(Some(disks), &self.plan(disks)?)?;
        }
        self.print(Some(tallest), &last)?;
        Ok(last.is_proven_optimal())
    }

    fn plan(&self, disks: usize) -> anyhow::Result<Plan> {
        self.budget.plan(&self.spec.puzzle(disks)?)
    }

    fn print(&self, disks: Option<usize>, plan: &Plan) -> anyhow::Result<()> {
        let count = plan.count().to_string();
        match self.format {
            AnswerFormat::Json => {
                print_json(&Answer { disks, count, proven_optimal: plan.is_proven_optimal() })
            }
            AnswerFormat::Text => Destination::STDOUT.write(|out| match disks {
                Some(disks) => writeln!(out, "{disks} {count}"),
                None => writeln!(out, "{count}"),
            }),
        }
    }
}
