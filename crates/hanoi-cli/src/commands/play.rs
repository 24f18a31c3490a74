use std::io::{self, IsTerminal};

use anyhow::{Context, ensure};

use crate::args::PuzzleArgs;
use crate::game::{self, Action, Game};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Watch the game play itself
    #[arg(long)]
    auto: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "`hanoi play` needs a terminal for its input and output; `hanoi show` draws without one"
    );
    let mut game = Game::new(args.puzzle.plan()?);
    if args.auto {
        game.act(Action::ToggleAuto);
    }
    game::run(&mut game).context("cannot use the terminal")
}
