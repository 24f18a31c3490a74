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
  hanoi-verify batch answers.jsonl      Grade a model, a puzzle a row
  hanoi-verify sweep 1-28               Replay every move of every solver
  hanoi-verify sweep 63-64 --sample     Replay stretches of the tallest towers
  hanoi-verify prove 64                 Prove all 2^64 - 1 moves legal

Exit codes: 0 everything passed, 1 a verdict failed, 2 the job could not be done.";

/// Grade Tower of Hanoi solutions in any wording, and verify the solvers
#[derive(Parser)]
#[command(name = "hanoi-verify", bin_name = "hanoi-verify", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Grade move lists against one puzzle
    Check(check::Args),
    /// Grade a whole class's programs, as they were downloaded
    #[command(after_help = class::EXAMPLES)]
    Class(class::Args),
    /// Run programs for many numbers of disks, and grade what they print
    #[command(after_help = run::EXAMPLES)]
    Run(run::Args),
    /// Grade JSON Lines, a puzzle and an answer a row
    #[command(after_help = batch::EXAMPLE)]
    Batch(batch::Args),
    /// Replay the solvers' own moves under the rules, in parallel
    Sweep(sweep::Args),
    /// Prove whole solutions legal, however long, without replaying them
    #[command(after_help = prove::SCOPE)]
    Prove(prove::Args),
    /// Print shell completions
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
