//! Grading programs: each is run once for each puzzle, and what it prints is graded as it arrives.
//!
//! ```no_run
//! use hanoi_exam::run::{Exam, Format, Program};
//! use hanoi_grade::{Options, hanoi_core::Puzzle};
//!
//! let puzzles = (1..=8).map(Puzzle::classic).collect::<Result<Vec<_>, _>>()?;
//! let class = ["ada.py", "bob.py"].map(|file| Program::new("python3", ["{file}"]).with_file(file));
//! let grades = Exam::new(puzzles, Options::new()).grade(&class)?;
//! let grades = grades.into_iter().collect::<Result<Vec<_>, _>>()?;
//! print!("{}", Format::Csv.render(&grades));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each run has a folder of its own, changes nothing outside it, and has no network. It can read the
//! system, the toolchains and the files that its command names. It can also read the caller's
//! folder or, if it has a [file](Program::with_file), the largest folder that holds no other
//! program's. Hidden files and the home folder are left out.
//!
//! That takes Linux with Landlock; elsewhere an exam has to be [`unconfined`](Exam::unconfined).
//! From a confined exam on, no child of this process inherits the files that were open before it.

mod caller;
mod exam;
pub(crate) mod feedback;
mod format;
pub(crate) mod function;
mod grades;
mod pipes;
pub(crate) mod process;
mod program;
mod record;
pub(crate) mod runner;
pub(crate) mod sandbox;
mod starter;

pub use exam::{Exam, ExamError};
pub use format::Format;
pub use grades::{Grades, StartError};
pub use program::Program;
pub use record::{Outcome, Run};

pub(crate) fn pattern(pattern: &str) -> regex::Regex {
    regex::Regex::new(pattern).expect("a valid pattern")
}
