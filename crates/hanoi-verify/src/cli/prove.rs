use std::collections::BTreeSet;

use anyhow::anyhow;
use hanoi_core::words::{self, brief};
use hanoi_core::{PuzzleError, PuzzleSpec, Search};

use super::Status;
use super::output::{self, Output};
use super::survey::{Row, Survey};
use crate::prove::{Proof, ProveError, prove_all_with};

pub const SCOPE: &str = "\
This proves that every move is legal, that the disks end on the goal, and that `hanoi count` is
right. It does not prove that the solution is the shortest, or that `hanoi` prints it faithfully.";

#[derive(clap::Args)]
pub struct Args {
    /// The number of disks, or several, as in 1-10,20. If left out, a position in --from or --to
    /// gives it, or else it is 0-64
    #[arg(value_parser = PuzzleSpec::parse_disk_list, allow_negative_numbers = true)]
    disks: Option<BTreeSet<usize>>,
    #[command(flatten)]
    survey: Survey,
    /// How many MiB a search may take, if the puzzle needs one
    #[arg(long, value_name = "MIB", default_value_t = Search::DEFAULT_MEMORY)]
    #[arg(value_parser = words::parse_mib, allow_negative_numbers = true)]
    memory: u32,
}

#[derive(serde::Serialize)]
struct Figures {
    moves: String,
    calls_checked: u64,
}

pub fn run(Args { disks, survey, memory }: Args, out: &mut Output) -> anyhow::Result<Status> {
    let disks = sizes(disks, &survey.spec)?;
    survey.jobs.start_threads()?;
    let bar = output::progress_bar("{wide_bar} {pos} of {len} proofs");
    bar.set_length(disks.len() as u64);
    let search = || output::search().memory(memory);
    let proofs = prove_all_with(&survey.spec, disks, search, |_| bar.inc(1)).map_err(with_mend)?;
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
        let moves = brief(&row.figures.moves);
        let calls = row.figures.calls_checked;
        format!("{:5}  {moves:>width$}  {calls:13}  {}", row.disks, row.result("proven"))
    };
    let header = format!("disks  {:>width$}  calls checked  result", "moves");
    survey.report(&rows, &header, line, "proven legal, complete and rightly counted", out)
}

/// The numbers of disks that were given, or else that of a position, or else 0 to 64.
fn sizes(
    given: Option<BTreeSet<usize>>,
    spec: &PuzzleSpec,
) -> Result<BTreeSet<usize>, PuzzleError> {
    if let Some(sizes) = given {
        for &disks in &sizes {
            spec.disks(Some(disks))?;
        }
        return Ok(sizes);
    }
    Ok(match spec.disks(None)? {
        Some(disks) => BTreeSet::from([disks]),
        None => (0..=64).collect(),
    })
}

fn with_mend(error: ProveError) -> anyhow::Error {
    match error {
        ProveError::Search(refusal) if refusal.is_over_budget() => {
            anyhow!("{refusal} with `--memory`")
        }
        error => error.into(),
    }
}
