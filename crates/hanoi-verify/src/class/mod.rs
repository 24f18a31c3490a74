//! A whole class as it was downloaded: `run`'s exam, with a front and a back.
//!
//! ```text
//! download ──► work ──► languages, call ──► marking ──► gradebook, roster
//! entries to   their    how to build        the exam    the files that come out
//! students     files    and run them
//! ```

mod archive;
mod call;
pub mod download;
pub mod gradebook;
mod languages;
pub mod marking;
pub mod roster;
mod work;

pub use call::Call;
