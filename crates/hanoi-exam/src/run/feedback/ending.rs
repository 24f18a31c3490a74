//! What went wrong with the program itself.

use std::sync::LazyLock;

use hanoi_grade::shared::{printable, shortened};
use regex::Regex;

use super::quote::{LONGEST_LINE, quoted};
use crate::run::process::Ending;
use crate::run::{Outcome, Run, pattern};

const STDERR_LINES_SHOWN: usize = 15;

impl Run {
    /// How it ended, if that was not well.
    pub(super) fn mishap(&self) -> Option<String> {
        Some(match &self.trace.ending {
            Ending::Exited(status) if status.success() || self.has_passed() => return None,
            Ending::Exited(status) => {
                let status = status.to_string().replacen(':', "", 1);
                if status.contains("SIGXFSZ") {
                    return Some(format!("{status}, for writing a file of over 64 MiB"));
                }
                match telling_line(&self.trace.stderr) {
                    Some(line) => format!("{} ({status})", shortened(&line, LONGEST_LINE)),
                    None => status,
                }
            }
            Ending::OverCap(cap) => cap.to_string(),
            Ending::NotStarted(why) => printable(why),
            Ending::Stopped => "it was stopped".into(),
            Ending::OverTime(time) => format!("still running after {} s", time.as_secs_f64()),
            Ending::OverBytes(bytes) => {
                format!("over {} MiB, far more than a solution needs", bytes >> 20)
            }
        })
    }

    /// The same, as the end of a sentence about the program.
    pub(super) fn mishap_in_words(&self) -> Option<String> {
        let how = self.mishap()?;
        Some(match self.outcome() {
            Outcome::Timeout => format!("was {how}"),
            Outcome::TooMuchOutput => format!("printed {how}"),
            Outcome::NotStarted => format!("could not be started: {how}"),
            _ if self.has_ended_quietly() => format!("ended with {how}"),
            _ => format!("crashed: {how}"),
        })
    }

    /// What such an ending often means in a beginner's program.
    pub(super) fn usual_reason(&self) -> Option<&'static str> {
        static TOO_DEEP: LazyLock<Regex> = LazyLock::new(|| {
            pattern("RecursionError|StackOverflowError|Maximum call stack|overflowed its stack")
        });
        let mishap = self.mishap()?;
        if matches!(self.outcome(), Outcome::Timeout | Outcome::TooMuchOutput) {
            Some(
                "That can happen when a loop or a recursion never ends, or when a program keeps \
                 asking for input that does not come.",
            )
        } else if TOO_DEEP.is_match(&self.trace.stderr) {
            Some("That happens when a recursion never reaches a base case that returns.")
        } else if mishap.contains("SIGSEGV") {
            Some(
                "That can happen when a recursion never reaches its base case, or when `scanf` \
                 lacks its `&`.",
            )
        } else {
            None
        }
    }

    pub(super) fn end_of_stderr(&self) -> Option<String> {
        let mut lines = quoted(&self.trace.stderr);
        // Node's own calls would push the student's out of sight.
        lines.retain(|line| !line.contains("node:internal"));
        let shown = &lines[lines.len().saturating_sub(STDERR_LINES_SHOWN)..];
        let title = if shown.len() < lines.len() { "The end of its" } else { "Its" };
        (!shown.is_empty()).then(|| format!("{title} error output:\n  {}", shown.join("\n  ")))
    }
}

/// The line of standard error that names a crash: the last exception, a panic's message, or else
/// the last line.
pub(crate) fn telling_line(stderr: &str) -> Option<String> {
    static CRASH: LazyLock<Regex> = LazyLock::new(|| {
        let exception =
            r#"^(?:Exception in thread "[^"]*" )?((?-u:[\w.$])*(?:Error|Exception)(?:[: ].*)?)$"#;
        pattern(&format!(r"(?m){exception}|panicked at .*\n(.+)"))
    });
    let named = CRASH.captures_iter(stderr).last().and_then(|found| found.get(1).or(found.get(2)));
    let line = named.map(|line| line.as_str()).or_else(|| stderr.trim_end().lines().last());
    line.map(|line| line.trim().to_owned())
}
