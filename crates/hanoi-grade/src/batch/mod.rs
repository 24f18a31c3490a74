//! Grading JSON Lines: a puzzle and an answer a row.
//!
//! ```
//! use hanoi_grade::{Options, batch};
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
mod graders;
mod json;
mod layout;
mod lines;
mod list;
mod object;
mod plot;
mod question;
mod queue;
mod reply;
mod row;
mod summary;
mod tally;

use std::io::{self, Read};

pub use answer::Answer;
pub use layout::{Layout, LayoutError};
pub use list::List;
pub use question::Question;
use queue::Queue;
pub use row::{BadRow, GradedRow};
pub use summary::Summary;

use crate::Options;

/// Grades the rows in parallel and gives them in order, each as soon as it is graded.
///
/// Blank lines are passed over. An error in reading is the last item. Input that is gzip, or one
/// JSON array, is such an error, of the kind [`io::ErrorKind::InvalidData`].
///
/// The lower bound of the size hint is the number of rows that can be had without waiting.
pub fn grade(input: impl Read, options: Options) -> impl Iterator<Item = io::Result<GradedRow>> {
    grade_with(input, options, Layout::new())
}

/// Like [`grade`], for rows that are laid out otherwise, or have fields to keep.
pub fn grade_with(
    input: impl Read,
    options: Options,
    layout: Layout,
) -> impl Iterator<Item = io::Result<GradedRow>> {
    Queue::new(input, layout, options)
}
