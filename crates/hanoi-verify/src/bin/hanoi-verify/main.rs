//! `hanoi-verify`: the command line over the library of the same name.

mod args;
mod batch;
mod check;
mod output;
mod sweep;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use hanoi_core::PuzzleError;
use hanoi_verify::sweep::SweepError;
use output::Output;

const EXAMPLES: &str = "\
Examples:
  hanoi-verify check 3 answer.txt       Grade one answer
  hanoi-verify check 5 class/*.txt      Grade a class, a line each
  hanoi-verify batch answers.jsonl      Grade a model, a puzzle a row
  hanoi-verify sweep 1-28               Replay every move of every solver
  hanoi-verify sweep 63-64 --sample     Replay stretches of the tallest towers

Exit codes: 0 everything passed, 1 a verdict failed, 2 the job could not be done.";

/// Grade Tower of Hanoi solutions in any wording, and verify the solvers
#[derive(Parser)]
#[command(name = "hanoi-verify", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Grade move lists against one puzzle
    Check(check::Args),
    /// Grade JSON Lines, a puzzle and an answer a row
    #[command(after_help = batch::EXAMPLE)]
    Batch(batch::Args),
    /// Replay the solvers' own moves under the rules, in parallel
    Sweep(sweep::Args),
    /// Print shell completions
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// The exit code. Of several, the greatest stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    Failed = 1,
    NotDone = 2,
}

fn main() -> ExitCode {
    let status = run(Cli::parse().command).unwrap_or_else(|error| {
        output::remark(format_args!("error: {error:#}{}", flag_advice(&error)));
        Status::NotDone
    });
    ExitCode::from(status as u8)
}

/// A library's message ends on its mend, and only the program knows the flag for that.
fn flag_advice(error: &anyhow::Error) -> &'static str {
    match error.downcast_ref() {
        Some(SweepError::Solver(_)) => " with `--algorithm plan`",
        Some(SweepError::Position) => " with `--from` and `--to`",
        Some(SweepError::TooLong { .. }) => " with `--sample`",
        Some(SweepError::Puzzle(error)) => error.flag_advice(),
        _ => error.downcast_ref().map_or("", PuzzleError::flag_advice),
    }
}

fn run(command: Command) -> anyhow::Result<Status> {
    let out = &mut Output::default();
    match command {
        Command::Check(args) => check::run(args, out),
        Command::Batch(args) => batch::run(args, out),
        Command::Sweep(args) => sweep::run(args, out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hanoi-verify", &mut script);
            out.line(String::from_utf8(script)?.trim_end())?;
            Ok(Status::Passed)
        }
    }
}
