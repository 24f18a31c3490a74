//! Grading programs: each is run once for each puzzle, and what it prints is graded as it arrives.
//!
//! ```no_run
//! use hanoi_verify::run::{Exam, Format, Program};
//! use hanoi_verify::{Options, hanoi_core::Puzzle};
//!
//! let puzzles = (1..=8).map(Puzzle::classic).collect::<Result<Vec<_>, _>>()?;
//! let class = ["ada.py", "bob.py"].map(|file| Program::new("python3", ["{file}"]).with_file(file));
//! let grades = Exam::new(puzzles, Options::new()).grade(&class)?;
//! let grades = grades.into_iter().collect::<Result<Vec<_>, _>>()?;
//! print!("{}", Format::Csv.render(&grades));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **This is no sandbox.** A program can do whatever its caller can. It is only kept from hanging
//! the grader and from filling the grader's memory.

mod exam;
mod feedback;
mod format;
mod grades;
mod group;
mod pipes;
mod process;
mod program;
mod record;

pub use exam::{Exam, ExamError};
pub use format::Format;
pub use grades::Grades;
pub use program::{Program, StartError};
pub use record::{Outcome, Run};
