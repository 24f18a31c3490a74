//! One file a command, each with its `Args` and its `run`.

mod at;
mod completions;
mod count;
mod explain;
mod generate;
mod graph;
mod lesson;
mod play;
mod show;
pub mod solve;

#[derive(clap::Subcommand)]
pub enum Command {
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
    /// Draw every position and move, with the solution marked
    Graph(graph::Args),
    /// Write a web page that teaches the recursion step by step
    #[command(after_help = lesson::EXAMPLES)]
    Lesson(lesson::Args),
    /// Play in the terminal
    Play(play::Args),
    /// Print seeded puzzles as JSON Lines, each with its optimum and a prompt
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Args),
    /// Print shell completions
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
            Self::Completions(args) => completions::run(args),
        }
    }
}
