use std::num::NonZeroUsize;

use anyhow::ensure;
use hanoi_core::words::counted;

use crate::args::{PuzzleArgs, Stretch};
use crate::draw::{Still, svg, text};
use crate::output::{self, Destination};

#[derive(clap::Args)]
#[command(mut_arg("output", output::allow_svg))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How to draw the boards. Text if left out, unless -o names an .svg file
    #[arg(long)]
    format: Option<Format>,
    /// How many boards stand side by side in the svg. If left out, it is shaped like a slide
    #[arg(long, value_name = "C", value_parser = parse_columns, allow_negative_numbers = true)]
    columns: Option<NonZeroUsize>,
    #[command(flatten)]
    stretch: Stretch,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// One board under another
    Text,
    /// All the boards in one picture
    Svg,
    /// One board, as an SVG in which the disks move
    Animation,
}

pub fn run(Args { puzzle, format, columns, stretch, destination }: Args) -> anyhow::Result<()> {
    let format =
        format.unwrap_or(if destination.has_extension("svg") { Format::Svg } else { Format::Text });
    ensure!(
        columns.is_none() || format == Format::Svg,
        "`--columns` shapes a sheet of boards: use it with `--format svg`"
    );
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
            return destination
                .write(|out| text::write_stills(stills, plan.puzzle(), columns, out));
        }
        Format::Svg => {
            check_length(svg::MOST_MOVES_IN_A_SHEET)?;
            svg::sheet(&stills.collect::<Vec<_>>(), names, columns)?
        }
        Format::Animation => {
            check_length(svg::MOST_MOVES_IN_AN_ANIMATION)?;
            svg::animation(&stills.collect::<Vec<_>>(), names)?
        }
    };
    destination.write(|out| write!(out, "{}", picture.with_rule(plan.puzzle())))
}

fn parse_columns(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim().parse().map_err(|_| "a sheet is a whole number of boards wide, 1 or more")
}
