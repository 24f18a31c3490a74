use std::io::{self, IsTerminal};

use crate::args::{AnswerFormat, PuzzleArgs};
use crate::output::{Destination, note, print_json};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: AnswerFormat,
}

#[derive(serde::Serialize)]
struct Answer {
    count: String,
    proven_optimal: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let plan = args.puzzle.plan()?;
    let answer =
        Answer { count: plan.count().to_string(), proven_optimal: plan.is_proven_optimal() };
    match args.format {
        AnswerFormat::Json => print_json(&answer),
        AnswerFormat::Text => {
            if !answer.proven_optimal && io::stderr().is_terminal() {
                note("from five pegs on, this is only the best known count");
            }
            Destination::STDOUT.write(|out| writeln!(out, "{}", answer.count))
        }
    }
}
