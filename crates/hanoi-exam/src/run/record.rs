use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use serde::{Serialize, Serializer};

use super::function::{Returned, Task};
use super::pattern;
use super::process::{Ending, Trace};
use hanoi_grade::Report;

const STDERR_BYTES: usize = 4 << 10;

/// What a run comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Its moves are right, and it exited with 0, or with another status and nothing on standard
    /// error.
    Passed,
    /// It exited with 0, and its moves are not right.
    Failed,
    /// It exited in any other way, or was ended for going over its cap on memory, processes or files.
    Crashed,
    /// It was ended for taking too long.
    Timeout,
    /// It was ended for printing far more than a right answer could need.
    TooMuchOutput,
    /// It could not be started.
    NotStarted,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Crashed => "crashed",
            Self::Timeout => "timeout",
            Self::TooMuchOutput => "too-much-output",
            Self::NotStarted => "not-started",
        })
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One run of a program, on one puzzle.
///
/// It displays as one line, or with `{:#}` as feedback for the program's author.
/// Either way, control characters are escaped.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) disks: usize,
    pub(super) must_be_optimal: bool,
    pub(super) report: Report,
    pub(super) trace: Trace,
    /// What it was given to read, and the call that stood in for its main part.
    pub(super) input: String,
    pub(super) call: Option<String>,
    /// What it was then told, so that it would end.
    pub(super) parting_word: Option<&'static str>,
    pub(super) task: Task,
    pub(crate) returned: Option<Returned>,
    /// The names of the files that it has made or changed.
    pub(super) written_files: Vec<String>,
    /// Whether it was seen to get to its moves with more input.
    pub(super) wants_more_input: bool,
}

impl Run {
    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.disks
    }

    /// What the run comes to.
    pub fn outcome(&self) -> Outcome {
        let is_right = self.has_right_moves() && self.wrong_return().is_none();
        match self.trace.ending {
            Ending::OverTime(_) | Ending::Stopped => Outcome::Timeout,
            Ending::OverBytes(_) => Outcome::TooMuchOutput,
            Ending::NotStarted(_) => Outcome::NotStarted,
            Ending::Exited(_) if is_right && self.has_ended_quietly() => Outcome::Passed,
            Ending::Exited(status) if status.success() => Outcome::Failed,
            Ending::Exited(_) | Ending::OverCap(_) => Outcome::Crashed,
        }
    }

    /// A function that is to count the moves need not print any.
    pub(super) fn has_right_moves(&self) -> bool {
        if self.report.passes(self.must_be_optimal) {
            return true;
        }
        self.task == Task::ReturnCount && self.report.moves() == 0 && !self.has_spoilt_moves()
    }

    /// Whether it has a line such as `Move disk {n} from {a} to {c}` for each disk. A line that speaks
    /// of several disks is a trace.
    fn has_spoilt_moves(&self) -> bool {
        static MOVE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)^\P{L}*mov(?:e|ing)\b.*\bfrom\b.*\bto\b"));
        static TOWER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)dis[ck]\(?s|tower"));
        let output = self.text();
        let is_move = |line: &&str| MOVE.is_match(line) && !TOWER.is_match(line);
        output.lines().filter(is_move).count() >= self.disks.max(1)
    }

    /// Whether it exited with 0, or with the stray status that `void main` leaves.
    pub(super) fn has_ended_quietly(&self) -> bool {
        self.exit_code().is_some_and(|code| code == 0 || self.trace.stderr.trim().is_empty())
    }

    /// Whether the outcome is [`Outcome::Passed`].
    pub fn has_passed(&self) -> bool {
        self.outcome() == Outcome::Passed
    }

    /// The report on what it printed, however it ended.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Its exit code, unless a signal or the grader ended it.
    pub fn exit_code(&self) -> Option<i32> {
        match self.trace.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }

    /// How long it ran, by the clock.
    pub fn time(&self) -> Duration {
        self.trace.time
    }

    /// Its standard output, unless that is over 64 KiB.
    pub fn stdout(&self) -> Option<&[u8]> {
        self.trace.is_stdout_whole.then_some(&self.trace.stdout)
    }

    /// The last 4 KiB of its standard error, with nothing escaped.
    pub fn stderr(&self) -> &str {
        let kept = &self.trace.stderr;
        let mut ends =
            (kept.len().saturating_sub(STDERR_BYTES)..).filter_map(|start| kept.get(start..));
        ends.next().unwrap_or_default()
    }
}
