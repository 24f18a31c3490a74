//! A whole class as it was downloaded: `run`'s exam, with a front and a back.
//!
//! ```text
//! download ──► work ──► build ──────────► marking ──► gradebook, roster
//! entries to   their    by the table of   the exam    the files that come out
//! students     files    languages
//! ```

mod archive;
mod build;
mod call;
mod choice;
pub mod download;
mod entry;
pub mod gradebook;
mod languages;
pub mod marking;
pub mod roster;
mod work;

pub use call::Call;

fn pattern(pattern: &str) -> regex::Regex {
    regex::Regex::new(pattern).expect("a valid pattern")
}
