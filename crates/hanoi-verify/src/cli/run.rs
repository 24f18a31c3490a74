use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use hanoi_core::PuzzleSpec;

use super::Status;
use super::args::{Jobs, Judging};
use super::interrupt;
use super::output::{self, Output};
use crate::run::{Exam, Format, Program};

// clap turns `{n}` in a help text into a line break, so a code that resets the style parts it.
pub const EXAMPLES: &str = "\
Examples:
  hanoi-verify run -- ./hanoi                                 N comes on standard input
  hanoi-verify run 1-12 -- java Hanoi {\x1b[0mn}                     N is also an argument
  hanoi-verify run --each class/*.py -- python3 {file}        A whole class

This is no sandbox: the programs can do whatever you can.";

const COMMAND_HELP: &str =
    "The program and its arguments, in which {\x1b[0mn} becomes the number of disks";

#[derive(clap::Args)]
pub struct Args {
    /// Numbers of disks: 20, 1-20 or 1-10,20
    #[arg(default_value = "1-8", value_parser = parse_disks, allow_negative_numbers = true)]
    disks: BTreeSet<usize>,
    #[arg(last = true, required = true, help = COMMAND_HELP)]
    command: Vec<OsString>,
    /// Run the command for each of these files, which replaces {file}
    #[arg(long, value_name = "FILE", num_args = 1..)]
    each: Vec<PathBuf>,
    /// How long a run may take. 10 if left out
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    spec: PuzzleSpec,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    jobs: Jobs,
    /// How to write the results
    #[arg(long, default_value = "text")]
    format: Format,
}

/// Whoever forgets the `--` gives the command for the disks.
fn parse_disks(text: &str) -> anyhow::Result<BTreeSet<usize>> {
    ensure!(
        !text.contains(char::is_alphabetic),
        "give numbers of disks, and the command after `--`"
    );
    Ok(PuzzleSpec::parse_disk_list(text)?)
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).context("give a number of seconds above 0, such as 2.5")
}

impl Args {
    fn programs(&self) -> anyhow::Result<Vec<Program>> {
        let program = Program::new(&self.command[0], &self.command[1..]);
        if self.each.is_empty() {
            ensure!(
                !program.takes_file(),
                "the command has {{file}}: name the files with `--each`"
            );
            return Ok(vec![program]);
        }
        ensure!(
            program.takes_file(),
            "`--each` needs {{file}} in the command, as in `-- python3 {{file}}`"
        );

        Ok(self.each.iter().map(|file| program.clone().with_file(file)).collect())
    }

    fn exam(&self) -> anyhow::Result<Exam> {
        ensure!(
            self.spec.fits_any_size(),
            "a program is told only the number of disks, and no position: \
             name pegs with `--from` and `--to`"
        );
        let puzzles = self.disks.iter().map(|&disks| self.spec.puzzle(disks));
        let exam =
            Exam::new(puzzles.collect::<Result<Vec<_>, _>>()?, self.judging.options(&self.spec)?);
        Ok(exam
            .optimal(self.judging.optimal)
            .timeout(self.timeout.unwrap_or(Exam::DEFAULT_TIMEOUT)))
    }
}

pub fn run(args: Args, out: &mut Output) -> anyhow::Result<Status> {
    args.jobs.start_threads()?;
    let (mut programs, exam) = (args.programs()?, args.exam()?);
    let mut status = Status::Passed;
    // An interpreter would only crash on a missing file, and that would count against a student.
    for lost in programs.extract_if(.., |program| program.file().is_some_and(|file| !file.exists()))
    {
        output::remark(format_args!(
            "error: there is no file {lost}: give `--each` only files, after DISKS"
        ));
        status = Status::NotDone;
    }
    let results = interrupt::deferred(|stop| {
        let bar = output::progress_bar("{wide_bar} {pos} of {len} runs");
        bar.set_length((programs.len() * args.disks.len()) as u64);
        exam.stop_on(stop).grade_with_progress(&programs, || bar.inc(1))
    })??;

    let (mut class, mut complaints) = (Vec::new(), HashSet::new());
    for result in results {
        match result.map_err(anyhow::Error::from) {
            Ok(grades) => class.push(grades),
            // A missing interpreter is named once, and not for each file.
            Err(error) if complaints.insert(error.to_string()) => output::complain(&error),
            Err(_) => {}
        }
    }
    if !class.is_empty() {
        out.line(args.format.render(&class).trim_end())?;
    }
    Ok(match class.iter().find_map(|grades| grades.first_failure()) {
        _ if !complaints.is_empty() => Status::NotDone,
        Some(_) => status.max(Status::Failed),
        None => status,
    })
}
