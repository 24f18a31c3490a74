//! The command line as a whole. Each command has a file, with its `Args` and its `run`.

mod at;
mod completions;
mod count;
mod explain;
mod generate;
mod graph;
mod lesson;
mod play;
mod show;
mod solve;

use clap::CommandFactory;

const EXAMPLES: &str = "\
Examples:
  hanoi 3                         Print the seven moves for three disks
  hanoi play                      Play it yourself
  hanoi show                      See the board after each move
  hanoi explain                   See the recursion as a tree
  hanoi lesson -o lesson.html     Make a lesson to open in a browser
  hanoi count 1-10 --pegs 4       Count the moves for 1 to 10 disks on four pegs
  hanoi at 64 10^18               Find one move of a very long solution
  hanoi --from 3,1/2/             Start with disks 3 and 1 on A, disk 2 on B, and none on C
  hanoi generate 3-8 -o p.jsonl   Make random puzzles of 3 to 8 disks

`hanoi N` is short for `hanoi solve N`, and the options above are those of `solve`.
For another command's options, type for example `hanoi show --help`.";

/// Solve, count, explain, draw and play the Tower of Hanoi
#[derive(clap::Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

impl Cli {
    /// The command that was named, or else `solve`.
    pub fn into_command(self) -> Command {
        self.command.unwrap_or(Command::Solve(self.solve))
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the shortest solution (the default command)
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// Print how many moves the solution takes
    #[command(after_help = count::EXAMPLES)]
    Count(count::Args),
    /// Print one move of the solution, and the board after it
    #[command(after_help = at::EXAMPLES)]
    At(at::Args),
    /// Print the recursion as a tree of calls and moves
    Explain(explain::Args),
    /// Draw the board at the start and after each move
    Show(show::Args),
    /// Draw a map of all positions, with the solution marked
    Graph(graph::Args),
    /// Write a web page that teaches the recursion step by step
    #[command(after_help = lesson::EXAMPLES)]
    Lesson(lesson::Args),
    /// Play in the terminal
    Play(play::Args),
    /// Make random puzzles for testing language models, as JSON Lines
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Args),
    /// Print a script that lets your shell complete these commands
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Count(args) => count::run(args),
            Self::At(args) => at::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Show(args) => show::run(args),
            Self::Graph(args) => graph::run(args),
            Self::Lesson(args) => lesson::run(args),
            Self::Play(args) => play::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Completions(args) => completions::run(args, &Cli::command()),
        }
    }
}
