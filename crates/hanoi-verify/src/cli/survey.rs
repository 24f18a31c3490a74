//! What `prove` and `sweep` share: they go through many sizes of one puzzle, and report a row a run.

use std::fmt::Display;

use hanoi_core::PuzzleSpec;
use serde::Serialize;

use super::Status;
use super::args::Format;
use super::jobs::Jobs;
use super::output::Output;

#[derive(clap::Args)]
#[group(skip)]
pub struct Survey {
    #[command(flatten)]
    pub spec: PuzzleSpec,
    #[command(flatten)]
    pub jobs: Jobs,
    /// How to write the results
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
pub struct Row<T> {
    pub disks: usize,
    #[serde(flatten)]
    pub figures: T,
    passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<String>,
}

#[derive(Serialize)]
struct Report<'a, T> {
    passed: bool,
    runs: &'a [Row<T>],
}

impl<T> Row<T> {
    pub fn new(disks: usize, figures: T, failure: Option<impl Display>) -> Self {
        let failure = failure.map(|failure| failure.to_string());
        Self { disks, figures, passed: failure.is_none(), failure }
    }

    /// Its failure, or else this word for a success.
    pub fn result(&self, success: &str) -> String {
        self.failure.as_ref().map_or(success.into(), |failure| format!("FAILED at {failure}"))
    }
}

impl Survey {
    /// Writes JSON, or else the header, a line a row, and how many of them have the `merit`.
    pub fn report<T: Serialize>(
        &self,
        runs: &[Row<T>],
        header: &str,
        line: impl Fn(&Row<T>) -> String,
        merit: &str,
        out: &mut Output,
    ) -> anyhow::Result<Status> {
        let passes = runs.iter().filter(|run| run.passed).count();
        let passed = passes == runs.len();
        if self.format == Format::Json {
            out.json(&Report { passed, runs })?;
        } else {
            out.line(header)?;
            runs.iter().try_for_each(|run| out.line(line(run)))?;
            out.line(format_args!("{passes} of {} {merit}", runs.len()))?;
        }
        Ok(Status::of(passed))
    }
}
