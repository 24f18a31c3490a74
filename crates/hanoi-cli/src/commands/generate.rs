use std::collections::BTreeSet;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_core::generate::Generator;
use hanoi_core::words::counted;
use hanoi_core::{Puzzle, PuzzleSpec};
use serde_json::{Map, Value};

use crate::output::{self, Destination};
use crate::progress;

pub const EXAMPLES: &str = "\
Examples:
  hanoi generate 3-8 --count 50 --seed 1 -o puzzles.jsonl
  hanoi generate 3-8 --seed 2 --exclude puzzles.jsonl
  hanoi generate 1-12 --random none
  hanoi generate 60 --moves 10-40
  hanoi generate 5 --pegs 4 --variant star --random start";

#[derive(clap::Args)]
pub struct Args {
    /// The numbers of disks: 5, 3-8 or 3-8,10
    #[arg(value_parser = PuzzleSpec::parse_disk_list, allow_negative_numbers = true)]
    disks: BTreeSet<usize>,
    #[command(flatten)]
    generator: Generator,
    /// Avoid the puzzles in this file, which an earlier run printed. May be given several times
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

fn read_puzzles(path: &Path) -> anyhow::Result<Vec<Puzzle>> {
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(File::open(path)?);
    let rows = serde_json::Deserializer::from_reader(BufReader::new(text)).into_iter();
    let mut puzzles = Vec::new();
    for (number, row) in (1..).zip(rows) {
        match row.and_then(puzzle_of) {
            Ok(puzzle) => puzzles.push(puzzle),
            Err(error) if error.is_io() => return Err(error.into()),
            Err(error) => bail!(
                "row {number}: {error}: give one row on each line, as `hanoi generate` prints them"
            ),
        }
    }
    Ok(puzzles)
}

/// As in a batch, a row without `from` or `to` may have `start` or `goal`.
fn puzzle_of(mut row: Map<String, Value>) -> serde_json::Result<Puzzle> {
    row.retain(|_, value| !value.is_null());
    for (name, other_name) in [("from", "start"), ("to", "goal")] {
        if let Some(place) = row.remove(other_name) {
            row.entry(name).or_insert(place);
        }
    }
    serde_json::from_value(row.into())
}

pub fn run(Args { disks, mut generator, exclude, destination }: Args) -> anyhow::Result<()> {
    for path in exclude {
        generator
            .exclude
            .extend(read_puzzles(&path).with_context(|| format!("cannot read {path:?}"))?);
    }
    let wanted = generator.wanted();
    // Any size may be refused, and then nothing must have been written.
    let sets: Vec<_> =
        disks.iter().map(|&disks| generator.rows(disks)).collect::<Result<_, _>>()?;
    let mut bar = progress::Bar::beside(&destination, "puzzles");
    let total = wanted.saturating_mul(sets.len()) as u64;
    let mut found = vec![0; sets.len()];
    let mut written = 0;
    destination.write_or_refuse(|out| {
        for (mut rows, found) in sets.into_iter().zip(&mut found) {
            while let Some(row) = rows.try_next()? {
                writeln!(out, "{}", serde_json::to_string(&row)?)?;
                // The next row may take a long search.
                out.flush()?;
                *found += 1;
                written += 1;
                bar.update(written, total);
            }
        }
        Ok(())
    })?;
    drop(bar);
    for (disks, found) in disks.iter().zip(found) {
        if found < wanted as u64 {
            let (found, disks) = (counted(found, "puzzle"), counted(disks, "disk"));
            output::note(format!("found only {found} with {disks}, of the {wanted} asked for"));
        }
    }
    Ok(())
}
