use crate::args::PuzzleArgs;
use crate::lesson::Lesson;
use crate::output::{Destination, note};

pub const EXAMPLES: &str = "\
Examples:
  hanoi lesson -o lesson.html                           Then open the file in a browser
  hanoi lesson 4 --pegs left,mid,right -o lesson.html   With your own names for the pegs";

#[derive(clap::Args)]
#[command(
    mut_arg("disks", |arg| arg.help("The number of disks, 1 to 6. If left out, 3")),
    mut_arg("pegs", |arg| arg.value_name("NAMES").help("The three pegs' names. A,B,C if left out")),
    mut_arg("from", |arg| arg.value_name("PEG").help("Where the tower starts. The first peg if left out")),
    mut_arg("from", |arg| arg.long_help(None)),
    mut_arg("to", |arg| arg.value_name("PEG").help("Where it must end. The last peg if left out")),
    mut_arg("variant", |arg| arg.hide(true)),
    mut_arg("roads", |arg| arg.hide(true)),
)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(Args { puzzle, destination }: Args) -> anyhow::Result<()> {
    let page = Lesson::new(&puzzle.puzzle()?)?.page()?;
    destination.write(|out| out.write_all(page.as_bytes()))?;
    if destination.is_terminal() {
        note("this is a web page: add `-o lesson.html`, and open that file in a browser");
    }
    Ok(())
}
