use std::collections::BTreeSet;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::PuzzleSpec;

use super::Status;
use super::args::{goal_peg, start_peg};
use super::output::{self, Output};
use super::survey::{Row, Survey};
use crate::sweep::{Run, Subject, Sweep};

#[derive(clap::Args)]
#[command(mut_arg("from", start_peg), mut_arg("to", goal_peg))]
pub struct Args {
    /// The numbers of disks to test, as in 20, 1-20 or 1-10,20
    #[arg(default_value = "0-24", value_parser = PuzzleSpec::parse_disk_list, allow_negative_numbers = true)]
    disks: BTreeSet<usize>,
    #[command(flatten)]
    survey: Survey,
    /// Test only this solver. May be given several times. `plan` is the one that `hanoi N` uses
    #[arg(long, value_parser = subject_parser())]
    algorithm: Vec<Subject>,
    /// Play only parts of each solution: near its ends, near powers of two, and at random places
    #[arg(long)]
    sample: bool,
}

fn subject_parser() -> impl TypedValueParser<Value = Subject> {
    PossibleValuesParser::new(Subject::all().map(|subject| subject.to_string())).map(|name| {
        Subject::all().find(|subject| subject.to_string() == name).expect("a listed name")
    })
}

#[derive(serde::Serialize)]
struct Figures {
    algorithm: String,
    moves_checked: u64,
    complete: bool,
    seconds: f64,
}

pub fn run(args: Args, out: &mut Output) -> anyhow::Result<Status> {
    let Args { disks, survey, algorithm, sample } = args;
    survey.jobs.start_threads()?;
    let mut sweep = Sweep::new(survey.spec.clone(), disks).subjects(algorithm).sample(sample);
    sweep.search = output::search;
    let bar = output::progress_bar("{wide_bar} {percent}% of {human_len} moves, {eta} left");
    let runs = sweep.run_with_progress(|done, total| {
        bar.update(|bar| {
            bar.set_len(total);
            bar.set_pos(done.max(bar.pos()));
        });
    })?;
    bar.finish_and_clear();

    let rows: Vec<_> = runs.iter().map(row).collect();
    let header = "disks  algorithm    moves checked  million moves/s a thread  result";
    survey.report(&rows, header, line, "runs passed", out)
}

fn row(run: &Run) -> Row<Figures> {
    let figures = Figures {
        algorithm: run.subject().to_string(),
        moves_checked: run.moves_checked(),
        complete: run.is_complete(),
        seconds: run.time().as_secs_f64(),
    };
    Row::new(run.disks(), figures, run.failure())
}

fn line(row: &Row<Figures>) -> String {
    let Figures { algorithm, moves_checked, complete, seconds } = &row.figures;
    let rate = *moves_checked as f64 / 1e6 / seconds.max(1e-9);
    let result = row.result(if *complete { "passed" } else { "passed (a sample)" });
    format!("{:5}  {algorithm:9} {moves_checked:16} {rate:25.1}  {result}", row.disks)
}
