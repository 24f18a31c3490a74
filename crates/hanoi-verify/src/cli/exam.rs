//! What `run` and `class` share: the terms of the exam.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, ensure};
use hanoi_core::{PuzzleSpec, Variant};

use super::args::{Judging, goal_peg, start_peg};
use super::jobs::Jobs;
use crate::run::Exam;

// clap turns `{n}` in a help text into a line break, so a code that resets the style parts it.
const INPUT_HELP: &str =
    "The program's standard input, with {\x1b[0mn} for the number of disks and \\n for a line end";

#[derive(clap::Args)]
#[group(skip)]
#[command(about = None, long_about = None)]
#[command(mut_arg("from", start_peg), mut_arg("to", goal_peg))]
pub struct Terms {
    /// The numbers of disks to run with, as in 20, 1-20 or 1-10,20
    #[arg(default_value = "1-8", value_parser = parse_disks, allow_negative_numbers = true)]
    pub disks: BTreeSet<usize>,
    #[arg(long, value_name = "TEXT", value_parser = parse_input, allow_hyphen_values = true, help = INPUT_HELP)]
    input: Option<String>,
    /// How long a run may take. 10 if left out
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    /// How much memory a run may take
    #[arg(long, value_name = "MIB", default_value_t = Exam::DEFAULT_MEMORY_MIB, value_parser = clap::value_parser!(u64).range(1..=1 << 30))]
    memory: u64,
    /// Turn the sandbox off, so that the programs can do anything that you can
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    pub spec: PuzzleSpec,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    jobs: Jobs,
}

/// Whoever forgets the `--` gives the command for the disks.
fn parse_disks(text: &str) -> anyhow::Result<BTreeSet<usize>> {
    ensure!(
        !text.contains(char::is_alphabetic),
        "give numbers of disks here, and any command after `--`"
    );
    Ok(PuzzleSpec::parse_disk_list(text)?)
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).context("give a number of seconds above 0, such as 2.5")
}

/// A last line gets its end, as it would from the keyboard.
fn parse_input(text: &str) -> anyhow::Result<String> {
    ensure!(text.len() <= Exam::LONGEST_INPUT, "give at most {} bytes", Exam::LONGEST_INPUT);
    let text = text.replace("\\n", "\n");
    Ok(if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" })
}

impl Terms {
    /// Whether this is the classic puzzle, and no flag says anything of its pegs.
    pub fn leaves_pegs_open(&self) -> bool {
        let spec = &self.spec;
        let is_classic = spec.variant.is_none_or(|variant| variant == Variant::Classic);
        let names_pegs = spec.pegs.is_some() || spec.from.is_some() || spec.to.is_some();
        is_classic && spec.roads.is_none() && !names_pegs
    }

    pub fn exam(&self) -> anyhow::Result<Exam> {
        self.jobs.start_threads()?;
        ensure!(
            self.spec.fits_any_size(),
            "a program is told only the number of disks, and no position: name pegs with `--from` and `--to`"
        );
        let puzzles = self.disks.iter().map(|&disks| self.spec.puzzle(disks));
        let puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
        let exam = Exam::new(puzzles, self.judging.options(&self.spec)?)
            .optimal(self.judging.optimal)
            .timeout(self.timeout.unwrap_or(Exam::DEFAULT_TIMEOUT))
            .memory(self.memory)
            .unconfined(self.unconfined);
        Ok(match &self.input {
            Some(input) => exam.input(input),
            None => exam,
        })
    }
}
