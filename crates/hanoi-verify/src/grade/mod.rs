//! From written moves to a verdict.
//!
//! ```text
//! passages ──► lists/ ──► replay/ ──► judge ──► report/
//!              pieces,    under the   and the
//!              joining,   rules       slips
//!              choosing
//! ```
//!
//! The [`grader`] drives these stages.

mod fault;
mod grader;
mod judge;
mod lists;
mod names;
mod options;
mod replay;
mod report;
mod searches;
mod setting;
mod slips;
#[cfg(test)]
mod tests;

pub use fault::{Fault, FaultKind};
pub use grader::Grader;
pub use names::UnknownName;
#[cfg(feature = "cli")]
pub(crate) use options::Flags;
pub use options::{ListChoice, Options};
pub use report::Report;
pub use report::cause::{Cause, CauseKind};
pub use report::verdict::Verdict;
