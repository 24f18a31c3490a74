//! Grades anyone's Tower of Hanoi solution, in almost any wording. It starts no process.
//!
//! ```
//! use hanoi_grade::{Grader, Options, Verdict, hanoi_core::Puzzle};
//!
//! let grader = Grader::new(Puzzle::classic(2)?, Options::new());
//! let report = grader.grade_str("Sure!\n1. A -> B\n2. A -> C\n3. B -> C");
//! assert_eq!(report.verdict(), Verdict::Optimal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - A [`Grader`] reads one answer, and gives a [`Report`].
//! - [`batch`] grades JSON Lines in parallel, on the current rayon thread pool.
//! - [`program`] grades what one program prints for several puzzles.
//!
//! Inside, each stage hands plain data to the next:
//!
//! ```text
//! text/ ──► read/ ──► items ─┬─► rules/, for a chat ─┬─► a list ──► replay/ ──► judge/ ──► report/
//!                            └─► program/ ───────────┘                ▲
//! values/ and exact ──────────────────────────────────────────────────┘
//! ```

pub mod batch;
mod chat;
mod context;
mod document;
mod exact;
mod grader;
mod judge;
mod lazy;
mod names;
mod options;
pub mod program;
mod read;
mod replay;
mod report;
mod rules;
mod searches;
#[doc(hidden)]
pub mod shared;
mod sheet;
mod slips;
mod text;
mod values;

pub use exact::Exact;
pub use grader::Grader;
pub use hanoi_core;
pub use names::UnknownName;
pub use options::{ListChoice, Options};
pub use read::pattern::UnreadableTemplate;
pub use report::Report;
pub use report::cause::{Cause, CauseKind};
pub use report::draft::Draft;
pub use report::fault::{Fault, FaultKind};
pub use report::verdict::Verdict;

/// Runs the example in the crate's README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
