use hanoi_core::PuzzleSpec;

use crate::lesson::Lesson;
use crate::output::{Destination, note};

pub const EXAMPLES: &str = "\
Examples:
  hanoi lesson 3 -o lesson.html                         Then open the file in a browser
  hanoi lesson 4 --pegs left,mid,right -o lesson.html   With your own names for the pegs";

#[derive(clap::Args)]
#[command(
    mut_arg("pegs", |arg| arg.value_name("NAMES").help("The three pegs' names. A,B,C if left out")),
    mut_arg("from", |arg| arg.value_name("PEG").help("Where the tower starts. The first peg if left out")),
    mut_arg("to", |arg| arg.value_name("PEG").help("Where it must end. The last peg if left out")),
    mut_arg("variant", |arg| arg.hide(true)),
    mut_arg("roads", |arg| arg.hide(true)),
)]
pub struct Args {
    /// Number of disks, 1 to 6
    #[arg(value_name = "N", value_parser = PuzzleSpec::parse_disks, allow_negative_numbers = true)]
    disks: usize,
    #[command(flatten)]
    spec: PuzzleSpec,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Args { disks, spec, destination }: Args) -> anyhow::Result<()> {
    let page = Lesson::new(&spec.puzzle(disks)?)?.page()?;
    destination.write(|out| out.write_all(page.as_bytes()))?;
    if destination.is_terminal() {
        note("this is a web page: add `-o lesson.html`, and open that file in a browser");
    }
    Ok(())
}
