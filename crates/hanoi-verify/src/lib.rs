//! Grades anyone's Tower of Hanoi solution, and verifies the solvers of [`hanoi_core`].
//!
//! ```
//! use hanoi_verify::{Grader, Options, Verdict, hanoi_core::Puzzle};
//!
//! let grader = Grader::new(Puzzle::classic(2)?, Options::new());
//! let report = grader.grade_str("Sure!\n1. A -> B\n2. A -> C\n3. B -> C");
//! assert_eq!(report.verdict(), Verdict::Optimal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - A [`Grader`] reads one answer, in almost any wording, and gives a [`Report`].
//! - [`batch`] grades JSON Lines in parallel, a puzzle and an answer a row.
//! - `run` runs programs in parallel, each confined, and grades what they print.
//! - [`sweep`] replays the solvers' own moves under the rules, in parallel.
//! - [`prove`] proves a whole solution legal, however long, without replaying it.
//!
//! The first two come from the crate `hanoi-grade`, and `run` from `hanoi-exam`.
//!
//! Parallel work runs on the current rayon thread pool. The default feature, `cli`, builds the
//! program; a harness can turn it off. The feature `run`, which `cli` includes, adds that module.

#[cfg(feature = "cli")]
pub mod cli;
pub mod prove;
pub mod sweep;

pub use hanoi_core;
#[cfg(feature = "run")]
pub use hanoi_exam::run;
pub use hanoi_grade::{
    Cause, CauseKind, Draft, Exact, Fault, FaultKind, Grader, ListChoice, Options, Report,
    UnknownName, UnreadableTemplate, Verdict, batch,
};

/// Runs the example in the crate's README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
