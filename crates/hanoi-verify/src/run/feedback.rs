//! A run as its student reads it.

use std::fmt::{self, Display, Formatter};

use super::Run;
use super::process::Ending;
use crate::Verdict;
use crate::printable::shortened;

const STDOUT_LINES_SHOWN: usize = 5;
const STDERR_LINES_SHOWN: usize = 15;
const LONGEST_LINE_SHOWN: usize = 200;

impl Display for Run {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let report = &self.report;
        match (self.mishap(), f.alternate()) {
            (Some(mishap), false) => return f.write_str(&mishap),
            (None, false) => return write!(f, "{report}"),
            // Advice on how to word moves would hide that the program never got to them.
            (Some(mishap), true) if report.moves() == 0 => f.write_str(&mishap)?,
            (Some(mishap), true) => write!(f, "{mishap}\nits output until then is {report:#}")?,
            (None, true) => write!(f, "{report:#}")?,
        }
        // An unreadable answer's report may quote none of it.
        if let Some(stdout) = self.stdout().filter(|_| report.verdict() == Verdict::Unreadable) {
            let lines = quoted(&String::from_utf8_lossy(stdout));
            if lines.is_empty() {
                f.write_str("\nnothing reached standard output")?;
            }
            let start = &lines[..lines.len().min(STDOUT_LINES_SHOWN)];
            section(f, "the start of standard output", start)?;
        }
        let lines = quoted(&self.trace.stderr);
        let end = &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..];
        section(f, "the end of standard error", end)
    }
}

impl Run {
    /// The run's name in a report.
    pub(super) fn title(&self) -> String {
        format!("{} disk{}", self.disks, if self.disks == 1 { "" } else { "s" })
    }

    /// What went wrong with the program itself, if anything did.
    fn mishap(&self) -> Option<String> {
        let how = match self.trace.ending {
            Ending::Exited(status) if status.success() => return None,
            Ending::Exited(status) => status.to_string().replacen(':', "", 1),
            Ending::OverTime(time) => format!("still running after {} s", time.as_secs_f64()),
            Ending::OverBytes(bytes) => {
                format!("over {} MiB, far more than a solution needs", bytes >> 20)
            }
        };
        Some(format!("{}: {how}", self.outcome()))
    }
}

/// The lines, made safe to show. Equal ones in a row, as from an endless recursion, become one.
fn quoted(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let quote = |same: &[&str]| {
        let line = shortened(&same[0].replace('\t', "    "), LONGEST_LINE_SHOWN);
        let times = if same.len() > 1 { format!(" [{} times]", same.len()) } else { String::new() };
        format!("| {line}{times}").trim_end().to_owned()
    };
    lines.chunk_by(PartialEq::eq).map(quote).collect()
}

fn section(f: &mut Formatter, title: &str, lines: &[String]) -> fmt::Result {
    if lines.is_empty() { Ok(()) } else { write!(f, "\n{title}:\n  {}", lines.join("\n  ")) }
}
