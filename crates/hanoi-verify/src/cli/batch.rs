use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use indicatif::ProgressBar;
use same_file::Handle;

use super::Status;
use super::args::{self, Reading, STDIN};
use super::jobs::Jobs;
use super::output::{self, Output};
use crate::batch::{self, Layout, Summary};

pub const EXAMPLE: &str = r#"A row needs only "disks" and "answer":
  {"id":"run-7","disks":2,"pegs":["1","2","3"],"from":"3","to":"1","variant":"classic","answer":"3 -> 2, …"}

Rows of another shape, with a table for each model:
  hanoi-verify batch log.jsonl --field disks=/task/n --field answer=/choices/0 --by model

The same table as CSV, and as a picture:
  hanoi-verify batch answers.jsonl --by model --summary table.csv --plot solved.svg > results.jsonl"#;

#[derive(clap::Args)]
pub struct Args {
    /// The file to grade, with one JSON object, or row, on each line. - is standard input
    #[arg(default_value = STDIN)]
    file: PathBuf,
    /// Say where a row keeps a field, as in answer=/choices/0. May be given several times
    #[arg(long, value_name = "NAME=POINTER", value_parser = parse_field)]
    field: Vec<(String, String)>,
    /// Copy these fields of a row into its result, under "kept"
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = parse_name)]
    keep: Vec<String>,
    /// Split the table of results by these fields, and copy them as --keep does
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = parse_name)]
    by: Vec<String>,
    /// Also read a model's thinking, and report every different list of moves
    #[arg(long)]
    drafts: bool,
    /// Write the table to this file as CSV
    #[arg(long, value_name = "FILE", value_parser = |text: &str| parse_file(text, "CSV", &["csv", "txt", "out"]))]
    summary: Option<PathBuf>,
    /// Draw the share solved against the number of disks, in this SVG file
    #[arg(long, value_name = "FILE", value_parser = |text: &str| parse_file(text, "SVG", &["svg"]))]
    plot: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    jobs: Jobs,
}

fn parse_field(text: &str) -> anyhow::Result<(String, String)> {
    let (name, pointer) = text
        .split_once('=')
        .context("give a field's name, `=` and a JSON Pointer, as in answer=/choices/0")?;
    Ok((parse_name(name)?, pointer.to_owned()))
}

fn parse_name(text: &str) -> anyhow::Result<String> {
    ensure!(!text.trim().is_empty(), "a field needs a name");
    ensure!(
        !text.starts_with('/'),
        "this is a pointer, not a name: give it a name with `--field NAME={text}`"
    );
    Ok(text.trim().to_owned())
}

/// A file for this format, whose name promises no other.
fn parse_file(text: &str, format: &str, endings: &[&str]) -> anyhow::Result<PathBuf> {
    ensure!(text != STDIN, "standard output holds the results: give a file's name");
    let is_fit = |end: &OsStr| endings.iter().any(|fit| end.eq_ignore_ascii_case(fit));
    let ending = endings[0];
    ensure!(
        Path::new(text).extension().is_none_or(is_fit),
        "it is {format}: give a name that ends in `.{ending}`"
    );
    Ok(text.into())
}

/// Refuses, before any row is graded, a file that cannot be written or that holds something else of
/// this command's. What a file holds is left until there is something to replace it.
fn reserve<'a>(rows: &Path, files: impl Iterator<Item = &'a PathBuf>) -> anyhow::Result<()> {
    let mut taken = Vec::new();
    taken.extend(handle_of(rows));
    taken.extend(Handle::stdout().ok());
    for path in files {
        let file = File::options().append(true).create(true).open(path);
        let file =
            file.and_then(Handle::from_file).with_context(|| format!("cannot write {path:?}"))?;
        let is_plain_file = file.as_file().metadata().is_ok_and(|file| file.is_file());
        if is_plain_file && taken.contains(&file) {
            bail!("{path:?} already holds the rows or another output: give another name");
        }
        taken.push(file);
    }
    Ok(())
}

fn handle_of(rows: &Path) -> Option<Handle> {
    if rows == Path::new(STDIN) {
        return Handle::stdin().ok();
    }
    // A named pipe must not be opened twice.
    if !rows.is_file() {
        return None;
    }
    Handle::from_path(rows).ok()
}

/// A bar for a file, whose size is known, and a spinner for a stream.
fn progress_bar(rows: &Path) -> ProgressBar {
    let size = rows.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
    let bar = output::progress_bar(match size {
        Some(_) => "{wide_bar} {percent}% of {total_bytes}, {eta} left",
        None => "{spinner} {bytes} read",
    });
    bar.set_length(size.unwrap_or(0));
    bar
}

fn save(path: &Path, text: String) -> anyhow::Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {path:?}"))
}

pub fn run(args: Args, out: &mut Output) -> anyhow::Result<Status> {
    let Args { file, field, keep, by, drafts, summary: table, plot, reading, jobs } = args;
    let pointers = field.iter().map(|(name, pointer)| (name.as_str(), pointer.as_str()));
    let layout = Layout::custom(pointers, keep.iter().chain(&by).map(String::as_str))?;
    let options = reading.options()?.drafts(drafts);
    jobs.start_threads()?;
    let cannot_read = || format!("cannot read {file:?}");
    let input = args::open(&file).with_context(cannot_read)?;
    reserve(&file, table.iter().chain(&plot))?;
    let bar = progress_bar(&file);
    let shares_terminal = io::stdout().is_terminal();

    let mut summary = Summary::by(by);
    let mut rows = batch::grade_with(bar.wrap_read(input), options, layout);
    let mut results = Vec::new();
    // The files need every row, even if nobody reads the results any more.
    let has_files = table.is_some() || plot.is_some();
    while has_files || !out.is_closed() {
        let Some(row) = rows.next() else { break };
        let row = row.with_context(cannot_read)?;
        summary.add(&row);
        serde_json::to_writer(&mut results, &row)?;
        results.push(b'\n');
        // Results that are ready together share one write, and none waits for a later row.
        let (ready, _) = rows.size_hint();
        if ready > 0 {
            continue;
        }
        if shares_terminal {
            bar.suspend(|| out.write(&results))?;
        } else {
            out.write(&results)?;
        }
        results.clear();
    }
    bar.finish_and_clear();
    if !out.is_closed() {
        output::remark(&summary);
    }
    if let Some(path) = table {
        save(&path, summary.csv())?;
    }
    if let Some(path) = plot {
        save(&path, summary.svg())?;
    }
    if summary.malformed() > 0 || summary.found_no_answer() {
        return Ok(Status::NotDone);
    }
    Ok(Status::Passed)
}
