use anyhow::ensure;

use crate::args::{self, PuzzleArgs};
use crate::draw::svg::{self, MOST_DISKS_IN_A_GRAPH};
use crate::graph::{Graph, write_dot};
use crate::output::{self, Destination};

const MOST_POSITIONS: usize = 4096;

#[derive(clap::Args)]
#[command(mut_arg("disks", |arg| arg.help("The number of disks. If left out, a position in --from or --to gives it, or else it is 3")))]
#[command(mut_arg("output", output::allow_svg))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How to draw the graph. SVG if left out, unless -o names a .dot or .gv file
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The Sierpiński triangle, for three pegs and up to 6 disks
    Svg,
    /// Input for Graphviz, for any puzzle of up to 4,096 positions
    Dot,
}

pub fn run(Args { puzzle, format, destination }: Args) -> anyhow::Result<()> {
    let puzzle = puzzle.puzzle()?;
    let is_dot = destination.has_extension("dot") || destination.has_extension("gv");
    let format = format.unwrap_or(if is_dot { Format::Dot } else { Format::Svg });
    let (disks, pegs) = (puzzle.disks(), puzzle.pegs());
    let most_in_dot = MOST_POSITIONS.ilog(pegs) as usize;
    match format {
        Format::Svg => ensure!(
            pegs == 3 && disks <= MOST_DISKS_IN_A_GRAPH,
            "the triangle takes 3 pegs and up to {MOST_DISKS_IN_A_GRAPH} disks; \
             `--format dot` takes up to {most_in_dot} disks on {pegs} pegs"
        ),
        Format::Dot => ensure!(
            disks <= most_in_dot,
            "{pegs}^{disks} positions are too many for a graph, which holds {MOST_POSITIONS}: \
             use up to {most_in_dot} disks on {pegs} pegs"
        ),
    }
    let (graph, plan) = (Graph::new(&puzzle), args::plan(&puzzle)?);
    destination.write(|out| match format {
        Format::Svg => write!(out, "{}", svg::graph(&graph, &plan)),
        Format::Dot => write_dot(&graph, &plan, out),
    })
}
