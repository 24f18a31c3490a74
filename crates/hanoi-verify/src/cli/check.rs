use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use hanoi_core::PuzzleSpec;
use rayon::prelude::*;

use super::args::{self, Format, Judging, STDIN};
use super::jobs::Jobs;
use super::output::{self, Output};
use super::{Status, advice};
use crate::{Exact, Grader, Report};
use hanoi_grade::shared::printable;

#[derive(clap::Args)]
pub struct Args {
    /// The number of disks, 0 to 10000
    #[arg(value_name = "N", value_parser = PuzzleSpec::parse_disks, allow_negative_numbers = true)]
    disks: usize,
    /// The files to grade, with one answer in each. - is standard input
    #[arg(value_name = "FILE", default_value = STDIN)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    spec: PuzzleSpec,
    #[command(flatten)]
    judging: Judging,
    /// Accept only this one format, as an online judge does
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["any_pegs", "template", "list", "strict", "drafts"])]
    exact: Option<ExactFormat>,
    /// Also read a model's thinking, and report every different list of moves
    #[arg(long)]
    drafts: bool,
    /// How to write the results
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ExactFormat {
    /// The number of moves, and then two pegs for each move, numbered from 1
    Judge,
    /// `Move disk 1 from A to C` for each move
    Text,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    source: &'a str,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(args: Args, out: &mut Output) -> anyhow::Result<Status> {
    let mut options = args.judging.options(&args.spec)?.drafts(args.drafts);
    match args.exact {
        Some(ExactFormat::Judge) => options = options.exact(Exact::Judge),
        Some(ExactFormat::Text) => options = options.exact(Exact::Text),
        None => {}
    }
    let grader = Grader::new(args.spec.puzzle(args.disks)?, options);
    ensure!(
        !args.judging.optimal || grader.optimal_moves().is_some(),
        "the optimum of this puzzle is not known, since it is too large to search: leave out `--optimal`"
    );
    let stdins = args.files.iter().filter(|path| *path == Path::new(STDIN)).count();
    ensure!(stdins <= 1, "standard input can be read only once: give `-` once");

    let grade = |path: &PathBuf| {
        let report = args::open(path).and_then(|answer| grader.grade(answer));
        report.with_context(|| format!("cannot read {path:?}"))
    };
    Jobs::default().start_threads()?;
    let outcomes: Vec<_> = args.files.par_iter().map(grade).collect();

    let mut status = Status::Passed;
    let mut passed = 0;
    for (path, outcome) in args.files.iter().zip(outcomes) {
        let Ok(report) = &outcome.inspect_err(output::complain) else {
            status = Status::NotDone;
            continue;
        };
        if report.passes(args.judging.optimal) {
            passed += 1;
        } else {
            status = status.max(Status::Failed);
        }
        let source = path.to_string_lossy();
        match args.format {
            Format::Json => out.json(&Line { source: &source, report })?,
            Format::Text if args.files.len() == 1 => {
                out.line(format_args!("{report:#}"))?;
                if let Some(hint) = advice::on_report(report) {
                    out.line(format_args!("  hint: {hint}"))?;
                }
            }
            Format::Text => out.line(format_args!("{}: {report}", printable(&source)))?,
        }
    }
    if args.format == Format::Text && args.files.len() > 1 {
        out.line(format_args!("{passed} of {} passed", args.files.len()))?;
    }
    Ok(status)
}
