use anyhow::ensure;

use crate::args::{PuzzleArgs, Stretch};
use crate::draw::{Still, svg, text};
use crate::number::counted;
use crate::output::Destination;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How to draw the boards
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    stretch: Stretch,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One board under another
    Text,
    /// A sheet of boards
    Svg,
    /// One board, as an SVG in which the disks move
    Animation,
}

pub fn run(Args { puzzle, format, stretch, destination }: Args) -> anyhow::Result<()> {
    let plan = puzzle.plan()?;
    let names = plan.puzzle().names();
    let (skip, take) = stretch.within(&plan);
    let stills = Still::each_move(&plan, skip, usize::try_from(&take).unwrap_or(usize::MAX));
    let check_length = |most: usize| {
        ensure!(
            take <= most.into(),
            "{} are too many for one picture: pick up to {most} with `--take` and `--skip`",
            counted(&take, "move"),
        );
        Ok(())
    };
    let picture = match format {
        Format::Text => {
            let columns = destination.columns();
            return destination.write(|out| text::write_stills(stills, names, columns, out));
        }
        Format::Svg => {
            check_length(svg::MOST_MOVES_IN_A_SHEET)?;
            svg::sheet(&stills.collect::<Vec<_>>(), names)?
        }
        Format::Animation => {
            check_length(svg::MOST_MOVES_IN_AN_ANIMATION)?;
            svg::animation(&stills.collect::<Vec<_>>(), names)?
        }
    };
    destination.write(|out| write!(out, "{picture}"))
}
