use anyhow::ensure;

use crate::args::PuzzleArgs;
use crate::draw::{Detail, Still, Tree, svg, text};
use crate::output::{self, Destination};

#[derive(clap::Args)]
#[command(mut_arg("output", output::allow_svg))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    detail: Detail,
    /// How to draw the tree. Text if left out, unless -o names an .svg file
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A line for each call and move
    Text,
    /// The tree as a picture. With `--depth 1`, the board after each main step
    Svg,
}

pub fn run(Args { puzzle, detail, format, destination }: Args) -> anyhow::Result<()> {
    let plan = puzzle.plan()?;
    let tree = Tree::new(&plan, detail);
    match format.unwrap_or(if destination.has_extension("svg") {
        Format::Svg
    } else {
        Format::Text
    }) {
        Format::Text => destination.write(|out| {
            write!(out, "{tree}")?;
            text::write_rule(plan.puzzle(), out)
        })?,
        Format::Svg => {
            let picture = if detail.depth == Some(1) {
                check_size(&tree, svg::MOST_MOVES_IN_A_SHEET)?;
                svg::sheet(&Still::outline(&tree), plan.puzzle().names(), None)?
            } else {
                check_size(&tree, svg::MOST_STEPS_IN_A_TREE)?;
                svg::tree(&tree)
            };
            destination.write(|out| write!(out, "{}", picture.with_rule(plan.puzzle())))?;
        }
    }
    if let Some(advice) = tree.advice() {
        output::note(advice);
    }
    Ok(())
}

fn check_size(tree: &Tree, most: usize) -> anyhow::Result<()> {
    ensure!(
        tree.rows().skip(1).nth(most).is_none(),
        "over {most} calls and moves are too many for one picture: \
         lower `--depth`, use `--format text`, or draw a stretch with `hanoi show --take`"
    );
    Ok(())
}
