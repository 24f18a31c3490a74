use anyhow::{Context, anyhow};
use hanoi_core::words::{brief, counted};
use hanoi_core::{BigUint, Disk, Move, Position, PuzzleSpec};

use crate::args::{AnswerFormat, Budget};
use crate::draw::{Still, text};
use crate::number;
use crate::output::{Destination, print_json};

pub const EXAMPLES: &str = "\
Examples:
  hanoi at 3 4               The fourth move for three disks
  hanoi at 64 10^18          A move far into a long solution
  hanoi at 2 --from 3,1/2/   The second move from this position";

// Clap can leave out the first of two numbers only if no flag stands between them. So a lone
// number comes as `first`, whichever it is.
#[derive(clap::Args)]
#[command(override_usage = "hanoi at [OPTIONS] [N] <K>")]
pub struct Args {
    /// The number of disks, 0 to 10000. It may be left out if --from or --to is a position
    #[arg(value_name = "N", allow_negative_numbers = true)]
    first: Option<String>,
    /// The move's number, or 0 for the start. It may be written as 1000000, 1,000,000 or 10^6
    #[arg(value_name = "K", value_parser = number::parse, allow_negative_numbers = true)]
    second: Option<BigUint>,
    #[command(flatten)]
    spec: PuzzleSpec,
    #[command(flatten)]
    budget: Budget,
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

impl Args {
    /// The number of disks, and the move's number.
    fn numbers(&self) -> anyhow::Result<(usize, BigUint)> {
        const BOTH: &str = "give the number of disks and the move's number, as in `hanoi at 3 4`";
        let first = self.first.as_deref().context(BOTH)?;
        let (given, step) = match &self.second {
            Some(step) => (Some(PuzzleSpec::parse_disks(first)?), step.clone()),
            None => (None, number::parse(first).map_err(|error| anyhow!(error))?),
        };
        let disks = self.spec.disks(given)?.context(BOTH)?;
        Ok((disks, step))
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (disks, step) = args.numbers()?;
    let plan = args.budget.plan(&args.spec.puzzle(disks)?)?;
    let names = plan.puzzle().names();
    let position = plan.position_after(step.clone()).with_context(|| {
        format!(
            "there is no move {}: the solution has {}",
            brief(&step),
            counted(plan.count(), "move")
        )
    })?;
    let last_move = plan.move_at(step.clone());
    match args.format {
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
