use std::collections::BTreeSet;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::PuzzleSpec;

use super::Status;
use super::args::{Format, Jobs};
use super::output::{self, Output};
use crate::sweep::{Run, Subject, Sweep};

#[derive(clap::Args)]
pub struct Args {
    /// Numbers of disks: 20, 1-20 or 1-10,20
    #[arg(default_value = "0-24", value_parser = PuzzleSpec::parse_disk_list, allow_negative_numbers = true)]
    disks: BTreeSet<usize>,
    #[command(flatten)]
    spec: PuzzleSpec,
    /// Whose moves to replay; repeatable. All that apply if left out
    #[arg(long, value_parser = subject_parser())]
    algorithm: Vec<Subject>,
    /// Replay stretches only: the ends, around powers of two, and seeded random places
    #[arg(long)]
    sample: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// How to write the results
    #[arg(long, default_value = "text")]
    format: Format,
}

fn subject_parser() -> impl TypedValueParser<Value = Subject> {
    PossibleValuesParser::new(Subject::all().map(|subject| subject.to_string())).map(|name| {
        Subject::all().find(|subject| subject.to_string() == name).expect("a listed name")
    })
}

pub fn run(args: Args, out: &mut Output) -> anyhow::Result<Status> {
    args.jobs.start_threads()?;
    let mut sweep = Sweep::new(args.spec, args.disks).subjects(args.algorithm).sample(args.sample);
    sweep.search = output::search;
    let bar = output::progress_bar("{wide_bar} {percent}% of {human_len} moves, {eta} left");
    let runs = sweep.run_with_progress(|done, total| {
        bar.update(|bar| {
            bar.set_len(total);
            bar.set_pos(done.max(bar.pos()));
        });
    })?;
    bar.finish_and_clear();

    let passed = runs.iter().all(|run| run.failure().is_none());
    match args.format {
        Format::Json => {
            out.json(&Report { passed, runs: runs.iter().map(RunReport::new).collect() })?;
        }
        Format::Text => table(&runs).try_for_each(|line| out.line(line))?,
    }
    Ok(if passed { Status::Passed } else { Status::Failed })
}

fn table(runs: &[Run]) -> impl Iterator<Item = String> {
    let header = "disks  algorithm    moves checked  million moves/s a thread  result".to_owned();
    let rows = runs.iter().map(|run| {
        let result = match run.failure() {
            Some(failure) => format!("FAILED at {failure}"),
            None if run.is_complete() => "passed".into(),
            None => "passed (a sample)".into(),
        };
        let (disks, subject, moves) = (run.disks(), run.subject(), run.moves_checked());
        let rate = moves as f64 / 1e6 / run.time().as_secs_f64().max(1e-9);
        format!("{disks:5}  {subject:9} {moves:16} {rate:25.1}  {result}")
    });
    let passed = runs.iter().filter(|run| run.failure().is_none()).count();
    [header].into_iter().chain(rows).chain([format!("{passed} of {} runs passed", runs.len())])
}

#[derive(serde::Serialize)]
struct Report {
    passed: bool,
    runs: Vec<RunReport>,
}

#[derive(serde::Serialize)]
struct RunReport {
    disks: usize,
    algorithm: String,
    moves_checked: u64,
    complete: bool,
    passed: bool,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
}

impl RunReport {
    fn new(run: &Run) -> Self {
        Self {
            disks: run.disks(),
            algorithm: run.subject().to_string(),
            moves_checked: run.moves_checked(),
            complete: run.is_complete(),
            passed: run.failure().is_none(),
            seconds: run.time().as_secs_f64(),
            failure: run.failure().map(ToString::to_string),
        }
    }
}
