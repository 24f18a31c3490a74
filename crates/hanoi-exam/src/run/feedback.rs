//! A run as its student reads it.

use std::fmt::{self, Display, Formatter};
use std::sync::LazyLock;

use hanoi_core::words::counted;
use regex::Regex;

use super::process::Ending;
use super::{Outcome, Run};
use hanoi_grade::Verdict;
use hanoi_grade::shared::{printable, shortened};

const STDOUT_LINES_SHOWN: usize = 5;
const STDERR_LINES_SHOWN: usize = 15;
const LONGEST_LINE_SHOWN: usize = 200;

impl Display for Run {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let report = &self.report;
        match (self.mishap(), f.alternate()) {
            (Some(mishap), false) if self.has_ended_quietly() && report.moves() > 0 => {
                return write!(f, "{mishap}, and its output is {report}");
            }
            (Some(mishap), false) => return f.write_str(&mishap),
            (None, false) => return write!(f, "{report}"),
            // Advice on how to word moves would hide that the program never got to them.
            (Some(mishap), true) if report.moves() == 0 => f.write_str(&mishap)?,
            (Some(mishap), true) => write!(f, "{mishap}\nits output until then is {report:#}")?,
            (None, true) => write!(f, "{report:#}")?,
        }
        // An unreadable answer's report may quote none of it.
        if let Some(stdout) = self.stdout().filter(|_| {
            report.verdict() == Verdict::Unreadable && self.outcome() != Outcome::NotStarted
        }) {
            let lines = quoted(&String::from_utf8_lossy(stdout));
            if lines.is_empty() {
                f.write_str("\nnothing reached standard output")?;
                if self.outcome() == Outcome::Failed {
                    f.write_str(": a function that prints the moves must also be called")?;
                }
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
    pub(crate) fn title(&self) -> String {
        counted(self.disks, "disk")
    }

    /// What went wrong with the program itself, if anything did.
    fn mishap(&self) -> Option<String> {
        let how = match &self.trace.ending {
            Ending::Exited(status) if status.success() || self.has_passed() => return None,
            Ending::Exited(status) => {
                let status = explained(status.to_string().replacen(':', "", 1));
                let line = telling_line(&self.trace.stderr);
                line.map_or(status.clone(), |line| {
                    format!("{} ({status})", shortened(&line, LONGEST_LINE_SHOWN))
                })
            }
            Ending::OverCap(cap) => cap.to_string(),
            Ending::NotStarted(why) => printable(why),
            Ending::Stopped => "it was stopped".into(),
            Ending::OverTime(time) => format!("still running after {} s", time.as_secs_f64()),
            Ending::OverBytes(bytes) => {
                format!("over {} MiB, far more than a solution needs", bytes >> 20)
            }
        };
        Some(format!("{}: {how}", self.outcome()))
    }
}

/// The line of standard error that names a crash: the last exception, a panic's message, or else
/// the last line.
pub(crate) fn telling_line(stderr: &str) -> Option<String> {
    static CRASH: LazyLock<Regex> = LazyLock::new(|| {
        let exception =
            r#"^(?:Exception in thread "[^"]*" )?((?-u:[\w.$])*(?:Error|Exception)(?:[: ].*)?)$"#;
        Regex::new(&format!(r"(?m){exception}|panicked at .*\n(.+)")).expect("a valid pattern")
    });
    let named = CRASH.captures_iter(stderr).last().and_then(|found| found.get(1).or(found.get(2)));
    let line = named.map(|line| line.as_str()).or_else(|| stderr.trim_end().lines().last());
    line.map(|line| line.trim().to_owned())
}

/// An exit status, with what its signal usually means in a student's program.
fn explained(status: String) -> String {
    let meanings = [
        ("SIGSEGV", "as when a recursion never reaches its base case, or `scanf` lacks its `&`"),
        ("SIGXFSZ", "for writing a file of over 64 MiB"),
    ];
    let meaning = meanings.iter().find(|(signal, _)| status.contains(signal));
    meaning.map_or(status.clone(), |(_, meaning)| format!("{status}, {meaning}"))
}

/// The lines, made safe to show. Equal ones in a row, as from an endless recursion, become one.
pub(crate) fn quoted(text: &str) -> Vec<String> {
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
