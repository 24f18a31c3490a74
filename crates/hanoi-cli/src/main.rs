//! `hanoi`: solve, count, explain, draw and play the Tower of Hanoi.

mod args;
mod commands;
mod draw;
mod game;
mod number;
mod output;
mod progress;
#[cfg(target_os = "linux")]
mod splice;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{at, count, explain, play, show, solve};
use hanoi_core::PuzzleError;

const EXAMPLES: &str = "\
Examples:
  hanoi 3                             The seven moves for three disks
  hanoi 8 --pegs 4 --format csv       Four pegs, as a table
  hanoi 3 --from 3//2,1 --to 2,1//3   From one position to another
  hanoi count 100                     2^100 - 1, exactly
  hanoi at 64 10^18                   One move, and the position after it
  hanoi explain 3                     The recursion as a tree
  hanoi show 4 --format animation -o hanoi.svg
  hanoi play 4";

/// Solve, count, explain, draw and play the Tower of Hanoi
#[derive(Parser)]
#[command(name = "hanoi", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print the shortest solution (the default command)
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// Print the exact number of moves
    Count(count::Args),
    /// Print one move and the position after it
    At(at::Args),
    /// Print the recursion as a tree of calls and moves
    Explain(explain::Args),
    /// Draw the board at the start and after each move
    Show(show::Args),
    /// Play in the terminal
    Play(play::Args),
    /// Print shell completions
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match run(cli.command.unwrap_or(Command::Solve(cli.solve))) {
        Err(error) if !is_closed_pipe(&error) => {
            let advice = error.downcast_ref().map_or("", PuzzleError::flag_advice);
            let _ = writeln!(io::stderr(), "error: {error:#}{advice}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Count(args) => count::run(args),
        Command::At(args) => at::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Show(args) => show::run(args),
        Command::Play(args) => play::run(args),
        Command::Completions { shell } => {
            // `generate` panics on a write error, so it does not get standard output itself.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hanoi", &mut script);
            output::Destination::STDOUT.write(|out| out.write_all(&script))
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
