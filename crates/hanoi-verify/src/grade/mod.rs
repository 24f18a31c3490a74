//! From items to a verdict.
//!
//! ```text
//! items ──► lists/ ──────► replay/ ──► judge ──► report/
//!           which moves    under the   and the
//!           are the list   rules       slips
//! ```
//!
//! The [`grader`] drives these stages.

mod exact;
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
mod values;

pub use exact::Exact;
pub use fault::{Fault, FaultKind};
pub use grader::Grader;
pub use names::UnknownName;
pub use options::{ListChoice, Options};
pub use report::Report;
pub use report::cause::{Cause, CauseKind};
pub use report::draft::Draft;
pub use report::verdict::Verdict;
