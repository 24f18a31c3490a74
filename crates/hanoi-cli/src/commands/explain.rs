use anyhow::ensure;

use crate::args::PuzzleArgs;
use crate::draw::{Still, Tree, svg};
use crate::output::Destination;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How many levels of calls to open; 1 gives the outline. As many as fit a screen if left out
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    depth: Option<usize>,
    /// How to draw the tree
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A line for each call and move
    Text,
    /// The tree as a picture or, with `--depth 1`, the boards of the outline
    Svg,
}

pub fn run(Args { puzzle, depth, format, destination }: Args) -> anyhow::Result<()> {
    let plan = puzzle.plan()?;
    let tree = Tree::new(&plan, depth);
    let picture = match (format, depth) {
        (Format::Text, _) => return destination.write(|out| write!(out, "{tree}")),
        (Format::Svg, Some(1)) => {
            check_size(&tree, svg::MOST_MOVES_IN_A_SHEET)?;
            svg::sheet(&Still::outline(&tree), plan.puzzle().names())?
        }
        (Format::Svg, _) => {
            check_size(&tree, svg::MOST_STEPS_IN_A_TREE)?;
            svg::tree(&tree)
        }
    };
    destination.write(|out| write!(out, "{picture}"))
}

fn check_size(tree: &Tree, most: usize) -> anyhow::Result<()> {
    ensure!(
        tree.rows().skip(1).nth(most).is_none(),
        "over {most} calls and moves are too many for one picture: \
         lower `--depth`, use `--format text`, or draw a stretch with `hanoi show --take`"
    );
    Ok(())
}
