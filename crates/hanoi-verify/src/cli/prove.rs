use std::collections::BTreeSet;

use hanoi_core::PuzzleSpec;
use hanoi_core::words::brief;

use super::Status;
use super::output::{self, Output};
use super::survey::{Row, Survey};
use crate::prove::{Proof, prove_all_with};

pub const SCOPE: &str = "\
Proven: every move of the plan is legal, the moves end on the goal, and they are as many as
`hanoi count` says. Not proven: that no solution is shorter, or that `hanoi` prints the plan
faithfully.";

#[derive(clap::Args)]
pub struct Args {
    /// Numbers of disks: 20, 1-20 or 1-10,20
    #[arg(default_value = "0-64", value_parser = PuzzleSpec::parse_disk_list, allow_negative_numbers = true)]
    disks: BTreeSet<usize>,
    #[command(flatten)]
    survey: Survey,
}

#[derive(serde::Serialize)]
struct Figures {
    moves: String,
    calls_checked: u64,
}

pub fn run(Args { disks, survey }: Args, out: &mut Output) -> anyhow::Result<Status> {
    survey.jobs.start_threads()?;
    let bar = output::progress_bar("{wide_bar} {pos} of {len} proofs");
    bar.set_length(disks.len() as u64);
    let proofs = prove_all_with(&survey.spec, disks, output::search, |_| bar.inc(1))?;
    bar.finish_and_clear();

    let row = |proof: &Proof| {
        let figures =
            Figures { moves: proof.moves().to_string(), calls_checked: proof.calls_checked() };
        Row::new(proof.disks(), figures, proof.failure())
    };
    let rows: Vec<_> = proofs.iter().map(row).collect();
    let widths = rows.iter().map(|row| brief(&row.figures.moves).chars().count());
    let width = widths.fold("moves".len(), usize::max);
    let line = |row: &Row<Figures>| {
        let (moves, calls) = (brief(&row.figures.moves), row.figures.calls_checked);
        format!("{:5}  {moves:>width$}  {calls:13}  {}", row.disks, row.result("proven"))
    };
    let header = format!("disks  {:>width$}  calls checked  result", "moves");
    survey.report(&rows, &header, line, "proven legal, complete and rightly counted", out)
}
