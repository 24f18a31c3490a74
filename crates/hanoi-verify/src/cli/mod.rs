//! The `hanoi-verify` program as a function, for packages that ship it under their own entry point.

mod advice;
mod args;
mod batch;
mod check;
mod class;
mod completions;
mod exam;
mod interrupt;
mod jobs;
mod output;
mod prove;
mod run;
mod survey;
mod sweep;

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Parser, Subcommand};
use output::Output;

const EXAMPLES: &str = "\
Examples:
  hanoi-verify check 3 answer.txt       Grade one answer
  hanoi-verify class all.zip -o graded  Grade a class's programs
  hanoi-verify run 1-10 -- ./hanoi      Run a program, and grade what it prints
  hanoi-verify batch answers.jsonl      Grade a model's replies to many puzzles
  hanoi-verify sweep 1-28               Test every move of hanoi's own solvers
  hanoi-verify sweep 63-64 --sample     Test parts of very long solutions
  hanoi-verify prove 64                 Prove all 2^64 - 1 moves legal

The exit code is 0 if all passed, 1 if something failed, and 2 if the job could not be done.";

/// Grade Tower of Hanoi solutions in almost any wording, and test hanoi's own solvers
#[derive(Parser)]
#[command(name = "hanoi-verify", bin_name = "hanoi-verify", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Grade written answers to one puzzle
    Check(check::Args),
    /// Grade a class's programs, as downloaded from Canvas or Moodle
    #[command(after_help = class::EXAMPLES)]
    Class(class::Args),
    /// Run a command for several numbers of disks, and grade what it prints
    #[command(after_help = run::EXAMPLES)]
    Run(run::Args),
    /// Grade a file of JSON Lines, with a puzzle and its answer on each line
    #[command(after_help = batch::EXAMPLE)]
    Batch(batch::Args),
    /// Test hanoi's own solvers by playing their moves on a board
    Sweep(sweep::Args),
    /// Prove that hanoi's solutions are legal, without playing every move
    #[command(after_help = prove::SCOPE)]
    Prove(prove::Args),
    /// Print a script that lets your shell complete these commands
    Completions(completions::Args),
}

/// The exit code. Of several, the greatest stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    Failed = 1,
    NotDone = 2,
}

impl Status {
    fn of(has_passed: bool) -> Self {
        if has_passed { Self::Passed } else { Self::Failed }
    }
}

/// Runs the program with these arguments, of which the first is its name, and gives its exit code.
///
/// It uses the process's standard streams. `--jobs` sizes rayon's global thread pool, and so is
/// refused once that has started. From the commands `run` and `class` on, Ctrl-C ends the process. Wildcards
/// are not expanded.
///
/// ```
/// assert_eq!(hanoi_verify::cli::run(["hanoi-verify", "sweep", "1-5"]), 0);
/// assert_eq!(hanoi_verify::cli::run(["hanoi-verify", "check", "three"]), 2);
/// ```
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let status = match Cli::try_parse_from(args) {
        Ok(cli) => dispatch(cli.command).unwrap_or_else(|error| {
            output::remark(format_args!("error: {error:#}{}", advice::on_error(&error)));
            Status::NotDone
        }),
        // The help and the version also come this way.
        Err(message) => {
            let message = with_tip(message);
            // If the stream is gone, there is nobody left to tell.
            let _ = message.print();
            if message.use_stderr() { Status::NotDone } else { Status::Passed }
        }
    };
    status as u8
}

/// Replaces clap's advice where the likely slip is known.
fn with_tip(mut error: clap::Error) -> clap::Error {
    let shows = |kind, text| error.get(kind).is_some_and(|value| value.to_string().contains(text));
    let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let tip = match error.kind() {
        ErrorKind::InvalidSubcommand if error.get(ContextKind::SuggestedSubcommand).is_none() => {
            "a command comes first: `check N FILE` grades an answer, \
             `run -- COMMAND` a program, and `batch FILE` JSON Lines"
        }
        ErrorKind::UnknownArgument if stray == "-o" || stray == "--output" => {
            "results go to standard output: save them with `> FILE`"
        }
        ErrorKind::UnknownArgument
            if !stray.starts_with('-') && shows(ContextKind::Usage, " run ") =>
        {
            "put `--` before the command, as in `run 1-8 -- python3 hanoi.py`"
        }
        _ => return error,
    };
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    error
}

fn dispatch(command: Command) -> anyhow::Result<Status> {
    let out = &mut Output::default();
    match command {
        Command::Check(args) => check::run(args, out),
        Command::Class(args) => class::run(args, out),
        Command::Run(args) => run::run(args, out),
        Command::Batch(args) => batch::run(args, out),
        Command::Sweep(args) => sweep::run(args, out),
        Command::Prove(args) => prove::run(args, out),
        Command::Completions(args) => completions::run(args, out),
    }
}
