use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::ensure;

use super::exam::Terms;
use super::output::{self, Output};
use super::{Status, interrupt};
use crate::run::{Format, Grades, Program};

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
    /// Run the command for each of these files, which replaces {file}
    #[arg(long, value_name = "FILE", num_args = 1..)]
    each: Vec<PathBuf>,
    /// How to write the results
    #[arg(long, default_value = "text")]
    format: Format,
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
    let (programs, exam) = (args.programs()?, args.terms.exam()?);
    interrupt::deferred(|stop| {
        let exam = exam.stop_on(stop);
        let bar = output::progress_bar("{wide_bar} {pos} of {len} runs");
        bar.set_length((programs.len() * args.terms.disks.len()) as u64);
        let results: Vec<_> =
            exam.sit(&[])?.grade_all(&programs, &|| bar.inc(1)).into_iter().flatten().collect();
        bar.finish_and_clear();

        // A missing interpreter is named once, and not for each file.
        let complaints: BTreeSet<_> =
            results.iter().filter_map(|result| Some(result.as_ref().err()?.to_string())).collect();
        complaints.iter().for_each(|complaint| output::remark(format_args!("error: {complaint}")));
        let rows =
            results.into_iter().filter(|result| result.is_ok() || args.format != Format::Text);
        let class: Vec<_> =
            rows.map(|result| result.unwrap_or_else(|error| error.grades().clone())).collect();
        out.write(args.format.render(&class).as_bytes())?;
        let mut failures = class.iter().filter_map(Grades::first_failure).peekable();
        let status = Status::of(failures.peek().is_none());
        if let Some(hint) = failures
            .find_map(|run| run.report().flag_advice())
            .filter(|_| args.format == Format::Text)
        {
            out.line(format_args!("hint: {hint}"))?;
        }
        Ok(if complaints.is_empty() { status } else { Status::NotDone })
    })?
}
