use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::ensure;

use super::exam::Terms;
use super::output::{self, Output};
use super::{Status, advice, interrupt};
use crate::run::{Format, Grades, Program, StartError};

// clap turns `{n}` in a help text into a line break, so a code that resets the style parts it.
pub const EXAMPLES: &str = "\
Examples:
  hanoi-verify run -- ./hanoi                                 N comes on standard input
  hanoi-verify run 1-12 -- java Hanoi {\x1b[0mn}                     N is also an argument
  hanoi-verify run --each class/*.py -- python3 {file}        Several programs";

const COMMAND_HELP: &str =
    "The program and its arguments, in which {\x1b[0mn} becomes the number of disks";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    terms: Terms,
    #[arg(last = true, required = true, help = COMMAND_HELP)]
    command: Vec<OsString>,
    /// Grade the command once for each of these files, with the file's name in place of {file}
    #[arg(long, value_name = "FILE", num_args = 1..)]
    each: Vec<PathBuf>,
    /// How to write the results
    #[arg(long, default_value = "text")]
    format: FormatName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// A line for each program, and the feedback on its first failure
    Text,
    /// A line of JSON for each run
    Json,
    /// A gradebook, with a row for each program
    Csv,
    /// JUnit XML, with a test suite for each program
    Junit,
    /// Gradescope's results.json, with a test for each run
    Gradescope,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Text => Self::Text,
            FormatName::Json => Self::Json,
            FormatName::Csv => Self::Csv,
            FormatName::Junit => Self::Junit,
            FormatName::Gradescope => Self::Gradescope,
        }
    }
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
}

pub fn run(args: Args, out: &mut Output) -> anyhow::Result<Status> {
    let programs = args.programs()?;
    let exam = args.terms.exam()?;
    interrupt::deferred(|stop| {
        let bar = output::progress_bar("{wide_bar} {pos} of {len} runs");
        bar.set_length((programs.len() * args.terms.disks.len()) as u64);
        let finished = exam.stop_on(stop).grade_until_stopped(&programs, &|| bar.inc(1))?;
        bar.finish_and_clear();
        report(finished.into_iter().flatten().collect(), args.format.into(), out)
    })?
}

fn report(
    results: Vec<Result<Grades, StartError>>,
    format: Format,
    out: &mut Output,
) -> anyhow::Result<Status> {
    let mut class = Vec::new();
    // A missing interpreter is named once, and not for each file.
    let mut complaints = BTreeSet::new();
    for result in results {
        match result {
            Ok(grades) => class.push(grades),
            Err(error) => {
                complaints.insert(error.to_string());
                if format != Format::Text {
                    class.push(error.grades().clone());
                }
            }
        }
    }
    for complaint in &complaints {
        output::remark(format_args!("error: {complaint}"));
    }
    out.write(format.render(&class).as_bytes())?;

    let failures: Vec<_> = class.iter().filter_map(Grades::first_failure).collect();
    let hint = failures.iter().find_map(|run| advice::on_report(run.report()));
    if let (Some(hint), Format::Text) = (hint, format) {
        out.line(format_args!("hint: {hint}"))?;
    }
    Ok(if complaints.is_empty() { Status::of(failures.is_empty()) } else { Status::NotDone })
}
