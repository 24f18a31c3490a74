//! Results on standard output; errors and progress on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::Context;
use hanoi_core::Search;
use hanoi_core::waiting::Waiting;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

/// A search that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Bars that are shown at once get a line each.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Standard output. A closed pipe is no error, so that it cannot change a verdict's exit code.
#[derive(Default)]
pub struct Output {
    is_closed: bool,
}

impl Output {
    pub fn write(&mut self, lines: &[u8]) -> anyhow::Result<()> {
        match Waiting(io::stdout()).write_all(lines) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            outcome => outcome.context("cannot write to standard output")?,
        }
        Ok(())
    }

    pub fn line(&mut self, text: impl Display) -> anyhow::Result<()> {
        self.write(format!("{text}\n").as_bytes())
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> anyhow::Result<()> {
        self.line(serde_json::to_string(value)?)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }
}

pub fn remark(text: impl Display) {
    // Standard error has no buffer, so the text is put together first. If it is gone too, there is
    // nobody left to tell.
    let _ = Waiting(io::stderr()).write_all(format!("{text}\n").as_bytes());
}

pub fn complain(error: &anyhow::Error) {
    remark(format_args!("error: {error:#}"));
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
pub fn progress_bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    BARS.add(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
}

/// A search that shows a bar if it takes long.
pub fn search() -> Search<'static> {
    let (started, mut bar) = (Instant::now(), None);
    Search::new().on_progress(move |done, total| {
        if started.elapsed() >= PATIENCE {
            let template = "{wide_bar} {percent}% of at most {human_len} positions";
            bar.get_or_insert_with(|| progress_bar(template)).update(|bar| {
                bar.set_len(total);
                bar.set_pos(done);
            });
        }
    })
}
