use std::path::PathBuf;

use anyhow::{Context, anyhow};
use hanoi_core::words::counted;

use super::exam::Terms;
use super::output::{self, Output};
use super::{Status, advice, interrupt};
use hanoi_exam::class::{Assignment, Call, Class, ClassError, Returns, RosterColumn, Summary};

// clap turns `{n}` in a help text into a line break, so a code that resets the style parts it.
pub const EXAMPLES: &str = "\
Examples:
  hanoi-verify class submissions.zip -o graded
  hanoi-verify class submissions.zip -o graded --roster grades.csv --column Hanoi
  hanoi-verify class late/ada.py -o graded
  hanoi-verify class functions 1-6 -o graded --call 'hanoi({\x1b[0mn}, \"A\", \"C\", \"B\")'";

#[derive(clap::Args)]
pub struct Args {
    /// The class's zip or folder, with one entry for each student. One student's file will also do
    submissions: PathBuf,
    /// The folder for this assignment's gradebook and feedback. Grading again adds to it
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Grade this call of a function, and not the program's main part
    #[arg(long)]
    call: Option<Call>,
    /// Grade what the function returns
    #[arg(long, value_name = "WHAT", requires = "call")]
    returns: Option<ReturnsName>,
    /// The score for passing every run. If left out, the roster's maximum, or else 100
    #[arg(long, value_parser = parse_points, allow_negative_numbers = true)]
    points: Option<f64>,
    /// Canvas's exported gradebook or Moodle's grading worksheet. A copy with the scores is written
    /// to import.csv
    #[arg(long, value_name = "FILE", requires = "column")]
    roster: Option<PathBuf>,
    /// The roster's column for the scores
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,
    #[command(flatten)]
    terms: Terms,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ReturnsName {
    /// A flat list of moves, or a string of them. What is printed does not count
    Moves,
    /// The optimal number of moves. Any moves that are printed must be right too
    Count,
}

fn parse_points(text: &str) -> anyhow::Result<f64> {
    text.parse()
        .ok()
        .filter(|points| (0.0..1e9).contains(points))
        .context("give a number of points, such as 10 or 2.5")
}

pub fn run(mut args: Args, out: &mut Output) -> anyhow::Result<Status> {
    args.terms.judging.any_pegs |= args.terms.leaves_pegs_open();
    let exam = args.terms.exam()?;
    let roster = args.roster.zip(args.column).map(|(path, column)| RosterColumn { path, column });
    let call = args.call.map(|call| match args.returns {
        None => call,
        Some(ReturnsName::Moves) => call.returning(Returns::Moves),
        Some(ReturnsName::Count) => call.returning(Returns::Count),
    });
    let assignment = Assignment {
        submissions: args.submissions,
        results: args.output,
        roster,
        points: args.points,
        call,
    };
    let class = Class::open(assignment).map_err(with_advice)?;
    if let Some((points, most)) = args.points.zip(class.maximum())
        && points != most
    {
        output::remark(format_args!(
            "warning: the scores are out of {points}, and the roster's column out of {most}: give \
             `--points {most}`, or leave that out"
        ));
    }
    interrupt::deferred(|stop| {
        let bar = output::progress_bar("{wide_bar} {pos} of {len} students, {eta} left");
        bar.set_length(class.students() as u64);
        bar.tick();
        let summary = class.grade(&exam.stop_on(stop), || bar.inc(1)).map_err(with_advice)?;
        bar.finish_and_clear();
        show(&summary, out)
    })?
}

fn show(summary: &Summary, out: &mut Output) -> anyhow::Result<Status> {
    out.write(summary.to_string().as_bytes())?;
    for warning in summary.warnings() {
        output::remark(format_args!("warning: {warning}"));
    }
    if summary.students_left() > 0 {
        let left = counted(summary.students_left(), "student");
        output::remark(format_args!(
            "error: it was stopped with {left} still to grade. The others are in the gradebook"
        ));
    }
    let troubles = summary.troubles();
    for trouble in &troubles {
        output::remark(format_args!("error: some students were not graded: {trouble}"));
    }
    Ok(if troubles.is_empty() { Status::of(summary.have_all_passed()) } else { Status::NotDone })
}

/// Adds the flag that mends the error.
fn with_advice(error: ClassError) -> anyhow::Error {
    let advice = match &error {
        ClassError::SameFolder => ": give `-o` a folder of its own",
        ClassError::ForeignGradebook(_) | ClassError::ForeignImport(_) => {
            ": move it, or give `-o` another folder"
        }
        ClassError::NoMaximum(..) => ": check `--column`, or give `--points`",
        ClassError::UnknownCount(_) => ": give fewer disks",
        ClassError::Exam(error) => advice::on_exam(error),
        _ => "",
    };
    anyhow!("{error}{advice}")
}
