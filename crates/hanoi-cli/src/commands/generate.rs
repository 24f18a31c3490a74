use std::collections::BTreeSet;

use hanoi_core::PuzzleSpec;
use hanoi_core::generate::Generator;
use hanoi_core::words::counted;

use crate::output::{self, Destination};
use crate::progress;

pub const EXAMPLES: &str = "\
Examples:
  hanoi generate 3-8 --count 50 --seed 1 -o puzzles.jsonl
  hanoi generate 60 --moves 10-40
  hanoi generate 5 --pegs 4 --variant star --random start";

#[derive(clap::Args)]
pub struct Args {
    /// The numbers of disks: 5, 3-8 or 3-8,10
    #[arg(value_parser = PuzzleSpec::parse_disk_list, allow_negative_numbers = true)]
    disks: BTreeSet<usize>,
    #[command(flatten)]
    generator: Generator,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Args { disks, generator, destination }: Args) -> anyhow::Result<()> {
    // Any size may be refused, and then nothing must have been written.
    let sets: Vec<_> =
        disks.iter().map(|&disks| generator.rows(disks)).collect::<Result<_, _>>()?;
    let total = generator.count.saturating_mul(sets.len()) as u64;
    let mut found = Vec::new();
    destination.write(|out| {
        let mut bar = progress::Bar::beside(&destination, "puzzles");
        let mut written = 0;
        for rows in sets {
            let before = written;
            for row in rows {
                serde_json::to_writer(&mut *out, &row)?;
                writeln!(out)?;
                // The next row may take a long search.
                out.flush()?;
                written += 1;
                bar.update(written, total);
            }
            found.push(written - before);
        }
        Ok(())
    })?;
    for (disks, found) in disks.iter().zip(found) {
        if found < generator.count as u64 {
            let (found, disks) = (counted(found, "puzzle"), counted(disks, "disk"));
            output::note(format!(
                "found only {found} with {disks}, of the {} asked for",
                generator.count
            ));
        }
    }
    Ok(())
}
