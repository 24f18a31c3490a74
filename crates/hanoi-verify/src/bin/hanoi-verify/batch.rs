use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Context;
use hanoi_verify::batch::{self, Summary};

use crate::Status;
use crate::args::{self, Jobs, Reading, STDIN};
use crate::output::{self, Output};

pub const EXAMPLE: &str = r#"A row needs only "disks" and "answer":
  {"id":"run-7","disks":2,"pegs":["1","2","3"],"from":"3","to":"1","variant":"classic","answer":"3 -> 2, …"}"#;

#[derive(clap::Args)]
pub struct Args {
    /// The rows to grade; - is standard input
    #[arg(default_value = STDIN)]
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(Args { file, reading, jobs }: Args, out: &mut Output) -> anyhow::Result<Status> {
    let options = reading.options()?;
    jobs.start_threads()?;
    let cannot_read = || format!("cannot read {file:?}");
    let input = args::open(&file).with_context(cannot_read)?;
    let size = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
    let bar = output::progress_bar(match size {
        Some(_) => "{wide_bar} {percent}% of {total_bytes}, {eta} left",
        None => "{spinner} {bytes} read",
    });
    bar.set_length(size.unwrap_or(0));
    let shares_terminal = io::stdout().is_terminal();

    let mut summary = Summary::default();
    for row in batch::grade(bar.wrap_read(input), options) {
        let row = row.with_context(cannot_read)?;
        summary.add(&row);
        if shares_terminal { bar.suspend(|| out.json(&row)) } else { out.json(&row) }?;
        if out.is_closed() {
            break;
        }
    }
    bar.finish_and_clear();
    if !out.is_closed() {
        output::remark(&summary);
    }
    Ok(if summary.malformed() == 0 { Status::Passed } else { Status::NotDone })
}
