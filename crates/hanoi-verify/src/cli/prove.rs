use std::collections::BTreeSet;

use hanoi_core::PuzzleSpec;

use super::Status;
use super::args::{Format, Jobs};
use super::output::{self, Output};
use crate::prove::{Proof, prove_all_with};

pub const SCOPE: &str = "\
Proven: every move of the plan is legal, the moves end on the goal, and they are as many as
`hanoi count` says. Not proven: that no solution is shorter, or that `hanoi` prints the plan
faithfully.";

/// A longer count is given by its length, to keep a row of the table on one line.
const MOST_DIGITS: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Numbers of disks: 20, 1-20 or 1-10,20
    #[arg(default_value = "0-64", value_parser = PuzzleSpec::parse_disk_list, allow_negative_numbers = true)]
    disks: BTreeSet<usize>,
    #[command(flatten)]
    spec: PuzzleSpec,
    #[command(flatten)]
    jobs: Jobs,
    /// How to write the results
    #[arg(long, default_value = "text")]
    format: Format,
}

pub fn run(args: Args, out: &mut Output) -> anyhow::Result<Status> {
    args.jobs.start_threads()?;
    let bar = output::progress_bar("{wide_bar} {pos} of {len} proofs");
    bar.set_length(args.disks.len() as u64);
    let proofs = prove_all_with(&args.spec, args.disks, output::search, |_| bar.inc(1))?;
    bar.finish_and_clear();

    let passed = proofs.iter().all(|proof| proof.failure().is_none());
    match args.format {
        Format::Json => {
            out.json(&Report { passed, runs: proofs.iter().map(RunReport::new).collect() })?;
        }
        Format::Text => table(&proofs).try_for_each(|line| out.line(line))?,
    }
    Ok(if passed { Status::Passed } else { Status::Failed })
}

fn table(proofs: &[Proof]) -> impl Iterator<Item = String> {
    let moves = |proof: &Proof| match proof.moves().to_string() {
        digits if digits.len() <= MOST_DIGITS => digits,
        digits => format!("{}… ({} digits)", &digits[..6], digits.len()),
    };
    let moves: Vec<_> = proofs.iter().map(moves).collect();
    let width = moves.iter().map(|moves| moves.chars().count()).fold("moves".len(), usize::max);
    let header = format!("disks  {:>width$}  calls checked  result", "moves");
    let rows = proofs.iter().zip(moves).map(move |(proof, moves)| {
        let result =
            proof.failure().map_or("proven".into(), |failure| format!("FAILED at {failure}"));
        format!("{:5}  {moves:>width$}  {:13}  {result}", proof.disks(), proof.calls_checked())
    });
    let proven = proofs.iter().filter(|proof| proof.failure().is_none()).count();
    let summary =
        format!("{proven} of {} proven legal, complete and rightly counted", proofs.len());
    [header].into_iter().chain(rows).chain([summary])
}

#[derive(serde::Serialize)]
struct Report {
    passed: bool,
    runs: Vec<RunReport>,
}

#[derive(serde::Serialize)]
struct RunReport {
    disks: usize,
    moves: String,
    calls_checked: u64,
    passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
}

impl RunReport {
    fn new(proof: &Proof) -> Self {
        Self {
            disks: proof.disks(),
            moves: proof.moves().to_string(),
            calls_checked: proof.calls_checked(),
            passed: proof.failure().is_none(),
            failure: proof.failure().map(ToString::to_string),
        }
    }
}
