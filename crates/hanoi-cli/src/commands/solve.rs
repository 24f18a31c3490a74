use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use anyhow::Context;
use hanoi_core::PuzzleSpec;
use hanoi_core::notation::{Format, Template};
use hanoi_core::print::{Plain, Printer};
use hanoi_core::solve::{Algorithm, Tower};
use hanoi_core::waiting::Waiting;

use crate::args::{Budget, Stretch};
use crate::output::{self, Destination};
use crate::progress;

pub const EXAMPLES: &str = "\
Examples:
  hanoi solve 3 --pegs left,mid,right --to mid
  hanoi solve 3 --template '{step}. {from} -> {to}'
  hanoi solve 64 --skip 10^18 --take 5 --algorithm bitwise
  hanoi solve 20 --format jsonl -o moves.jsonl";

#[derive(clap::Args)]
pub struct Args {
    /// The number of disks, 0 to 10000. If left out, a position in --from or --to gives it, or else standard input does
    #[arg(value_name = "N", value_parser = PuzzleSpec::parse_disks, allow_negative_numbers = true)]
    disks: Option<usize>,
    #[command(flatten)]
    spec: PuzzleSpec,
    /// Work out each move by one of the classic algorithms. The moves are the same
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// How to write the moves
    #[arg(long, default_value = "text")]
    format: Format,
    /// Write each move as this line, with {disk}, {from}, {to} and {step} filled in
    #[arg(long, value_name = "LINE", conflicts_with = "format", allow_hyphen_values = true)]
    template: Option<Template>,
    #[command(flatten)]
    stretch: Stretch,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let disks = match args.spec.disks(args.disks)? {
        Some(disks) => disks,
        None => ask_for_disks()?,
    };
    let puzzle = args.spec.puzzle(disks)?;
    if args.algorithm.is_some() {
        // Refuse now, not after a search.
        Tower::try_from(&puzzle).context("leave out `--algorithm`")?;
    }
    let plan = args.budget.plan(&puzzle)?;
    let (skip, take) = args.stretch.within(&plan);
    let total = u64::try_from(&take).unwrap_or(u64::MAX);
    let mut printer = Printer::new(&plan).format(args.format).skip(skip).take(take);
    if let Some(template) = args.template {
        printer = printer.template(template);
    }
    if let Some(algorithm) = args.algorithm {
        printer = printer.algorithm(algorithm)?;
    }

    let mut bar = progress::Bar::beside(&args.destination, "moves");
    let progress = |written| bar.update(written, total);
    args.destination.open(|file| match file {
        Some(file) => printer.write_to_sink(Plain::new(file), progress),
        None => print(&printer, progress),
    })
}

fn print(printer: &Printer, progress: impl FnMut(u64)) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    if let Some(splicer) = crate::splice::Splicer::new(io::stdout()) {
        return printer.write_to_sink(splicer, progress);
    }
    printer.write_to_sink(Plain::new(Waiting(io::stdout().lock())), progress)
}

fn ask_for_disks() -> anyhow::Result<usize> {
    if io::stdin().is_terminal() {
        output::tell("Enter no. of disks: ");
    }
    // The cap keeps an endless line from being read for ever.
    let mut lines = BufReader::new(Waiting(io::stdin())).take(1024).lines();
    let line = lines.find(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    let line =
        line.context("no number of disks: give one, as in `hanoi 3`, or see `hanoi --help`")?;
    let line = line.context("cannot read the number of disks from standard input")?;
    Ok(PuzzleSpec::parse_disks(line.trim_start_matches('\u{FEFF}'))?)
}
