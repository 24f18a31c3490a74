//! Grading JSON Lines: a puzzle and an answer a row.
//!
//! ```
//! use hanoi_verify::{Options, batch};
//!
//! let rows = r#"{"id": "a", "disks": 1, "answer": "A -> C"}
//!               {"id": "b", "disks": 1, "pegs": [1, 2, 3], "to": 2, "answer": [[1, 3]]}"#;
//! let mut solved = Vec::new();
//! for row in batch::grade(rows.as_bytes(), Options::new()) {
//!     solved.push(row?.report().is_ok_and(|report| report.is_solved()));
//! }
//! assert_eq!(solved, [true, false]);
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A [`Layout`] says where rows of another shape keep their fields. For rows that are not JSON
//! text, [`Question`] and [`Answer`] apply the same rules to any of serde's sources.

mod answer;
mod fields;
mod item;
mod json;
mod layout;
mod lines;
mod message;
mod question;
mod row;
mod summary;

use std::collections::VecDeque;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::{iter, thread};

pub use answer::Answer;
pub use layout::{Layout, LayoutError};
use lines::Lines;
pub use question::Question;
pub use row::{BadRow, Row};
pub use summary::Summary;

use crate::Options;

/// How many jobs may be on their way at once.
const MOST_PENDING: usize = 256;

/// Waking a thread costs as much as grading a short answer, so rows that have already arrived go
/// to it together.
const ROWS_A_JOB: usize = 16;

/// Grades the rows in parallel and gives them in order, each as soon as it is graded.
///
/// Blank lines are passed over. An error in reading is the last item. Input that is gzip, or one
/// JSON array, is such an error, of the kind [`io::ErrorKind::InvalidData`].
pub fn grade(input: impl Read, options: Options) -> impl Iterator<Item = io::Result<Row>> {
    grade_with(input, options, Layout::new())
}

/// Like [`grade`], for rows that are laid out otherwise, or have fields to keep.
pub fn grade_with(
    input: impl Read,
    options: Options,
    layout: Layout,
) -> impl Iterator<Item = io::Result<Row>> {
    let rules = Arc::new((layout, options));
    let mut lines = Lines::new(input);
    let (mut pending, mut graded) = (VecDeque::new(), Vec::new().into_iter());
    let mut error = None;
    iter::from_fn(move || {
        loop {
            // Waiting for input would hold back the other rows. So while there are any, only input
            // that has arrived or is at hand is read.
            let is_idle = pending.is_empty() && graded.len() == 0;
            let runs_low = pending.len() <= rayon::current_num_threads() && lines.is_at_hand();
            if !(is_idle || runs_low || pending.len() < MOST_PENDING && lines.has_arrived()) {
                break;
            }
            let mut rows = match lines.next() {
                Some(Ok(row)) => vec![row],
                end => {
                    error = error.take().or(end.and_then(Result::err));
                    break;
                }
            };
            while rows.len() < ROWS_A_JOB && lines.has_arrived() {
                rows.extend(
                    lines.next().and_then(|row| row.map_err(|cause| error = Some(cause)).ok()),
                );
            }
            rows.retain(|(_, text)| !text.trim_ascii().is_empty());
            if !rows.is_empty() {
                let rules = Arc::clone(&rules);
                let grade = move |(number, text): (u64, Vec<u8>)| {
                    Row::grade(number, &text, &rules.0, &rules.1)
                };
                pending.push_back(Job::start(move || rows.into_iter().map(grade).collect()));
            }
        }
        if graded.len() == 0 {
            graded = pending.pop_front().map(Job::finish).unwrap_or_default().into_iter();
        }
        graded.next().map(Ok).or_else(|| error.take().map(Err))
    })
}

/// Rows that are being graded on the current thread pool.
struct Job(mpsc::Receiver<thread::Result<Vec<Row>>>);

impl Job {
    fn start(work: impl FnOnce() -> Vec<Row> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(1);
        // Sending fails only if the caller has stopped asking for rows.
        rayon::spawn_fifo(move || drop(sender.send(panic::catch_unwind(AssertUnwindSafe(work)))));
        Self(receiver)
    }

    fn finish(self) -> Vec<Row> {
        let outcome = loop {
            match self.0.try_recv() {
                Ok(outcome) => break outcome,
                // A caller on one of the pool's threads must help, as it may be the only one.
                Err(_) if rayon::yield_now() == Some(rayon::Yield::Executed) => {}
                Err(_) => break self.0.recv().expect("every job sends its outcome"),
            }
        };
        outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }
}
