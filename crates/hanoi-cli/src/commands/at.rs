use anyhow::Context;
use hanoi_core::words::{brief, counted};
use hanoi_core::{BigUint, Disk, Move, Position};

use crate::args::{AnswerFormat, PuzzleArgs};
use crate::draw::{Still, text};
use crate::number;
use crate::output::{Destination, print_json};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The move's number, from 1, or 0 for the start: 1000000, 1,000,000 or 10^6
    #[arg(value_name = "K", value_parser = number::parse, allow_negative_numbers = true)]
    step: BigUint,
    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: AnswerFormat,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    step: String,
    r#move: Option<NamedMove<'a>>,
    position: Position,
}

#[derive(serde::Serialize)]
struct NamedMove<'a> {
    disk: Disk,
    from: &'a str,
    to: &'a str,
}

pub fn run(Args { puzzle, step, format }: Args) -> anyhow::Result<()> {
    let plan = puzzle.plan()?;
    let names = plan.puzzle().names();
    let position = plan.position_after(step.clone()).with_context(|| {
        format!(
            "there is no move {}: the solution has {}",
            brief(&step),
            counted(plan.count(), "move")
        )
    })?;
    let last_move = plan.move_at(step.clone());
    match format {
        AnswerFormat::Json => {
            let named = |Move { disk, from, to }| NamedMove {
                disk,
                from: names.name(from),
                to: names.name(to),
            };
            print_json(&Answer { step: step.to_string(), r#move: last_move.map(named), position })
        }
        AnswerFormat::Text => {
            let still = Still::new(&step, last_move, position, names);
            let columns = Destination::STDOUT.columns();
            Destination::STDOUT
                .write(|out| text::write_stills([still], plan.puzzle(), columns, out))
        }
    }
}
