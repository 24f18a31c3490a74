//! Grading a whole class, as it was downloaded from Canvas or Moodle.
//!
//! ```
//! use hanoi_exam::class::{Assignment, Class};
//! use hanoi_exam::run::Exam;
//! use hanoi_grade::{Options, hanoi_core::Puzzle};
//!
//! # if cfg!(not(target_os = "linux")) { return Ok(()); }
//! let desk = tempfile::tempdir()?;
//! let submissions = desk.path().join("submissions");
//! std::fs::create_dir(&submissions)?;
//! std::fs::write(submissions.join("ada.sh"), "echo 'A -> C'")?;
//!
//! let results = desk.path().join("graded");
//! let class = Class::open(Assignment {
//!     submissions,
//!     results: results.clone(),
//!     roster: None,
//!     points: Some(10.0),
//!     call: None,
//! })?;
//! let exam = Exam::new([Puzzle::classic(1)?, Puzzle::classic(2)?], Options::new());
//! let summary = class.grade(&exam, || ())?;
//!
//! assert!(summary.to_string().starts_with("ada: 1 of 2 passed, unfinished"));
//! let feedback = std::fs::read_to_string(results.join("feedback/ada.txt"))?;
//! assert!(feedback.contains("for 5 of 10 points"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Inside, it is [`run`](crate::run)'s exam, with a front and a back:
//!
//! ```text
//! download ──► work ──► build ──────────► sitting ──► advice ────► results
//! entries to   their    by the table of   the exam    what went    the gradebook, the feedback
//! students     files    languages                     wrong        and the filled roster
//! ```

mod advice;
mod build;
mod call;
mod choice;
mod code;
mod download;
mod entry_name;
mod error;
mod feedback;
mod files;
mod gradebook;
mod languages;
mod marking;
mod notebook;
mod recursion;
mod results;
mod roster;
mod score;
mod sitting;
mod source;
mod student;
mod summary;
mod table;
mod warning;
mod work;

use std::fmt;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub use call::{BadCall, Call, Returns};
use download::Submission;
pub use error::ClassError;
use marking::{Mark, Marker};
use results::Results;
use roster::Roster;
use score::Scale;
pub use summary::Summary;
use warning::Warning;

use crate::run::function::Task;
use crate::run::{Exam, pattern};

/// What an assignment is worth if neither the teacher nor a roster says.
const USUAL_POINTS: f64 = 100.0;

/// What is to be graded, and where the results go.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// A folder or a zip with an entry for each student, or one student's entry.
    pub submissions: PathBuf,
    /// The folder for the gradebook, the feedback and the import. Earlier students in it stay.
    pub results: PathBuf,
    /// The file to fill in for the import.
    pub roster: Option<RosterColumn>,
    /// The score for passing every run, if that is not the roster's maximum.
    pub points: Option<f64>,
    /// What is graded in place of each program's main part.
    pub call: Option<Call>,
}

/// Where the scores go in Canvas or Moodle.
#[derive(Clone, Debug)]
pub struct RosterColumn {
    /// Canvas's exported gradebook, or Moodle's grading worksheet.
    pub path: PathBuf,
    /// The title of the assignment's column.
    pub column: String,
}

/// An assignment whose submissions, roster and earlier results have been found good.
pub struct Class {
    submissions: Vec<Submission>,
    results: Results,
    roster: Option<Roster>,
    points: f64,
    call: Option<Call>,
    /// What no program may read.
    private: Vec<PathBuf>,
    /// A doubt about whose work the entries are.
    doubt: Option<Warning>,
}

impl Class {
    /// Finds the students. Nothing is run or written yet.
    ///
    /// # Errors
    /// If the submissions, the roster or the earlier results cannot be used.
    pub fn open(assignment: Assignment) -> Result<Self, ClassError> {
        let (roster, points) = roster_and_points(&assignment)?;
        let results = Results::in_folder(&assignment.results);
        let mut known = results.gradebook()?.students();
        if let Some(roster) = &roster {
            // An id in the gradebook may have been misread, and the roster's cannot be.
            known.retain(|student| student.id.is_none());
            known.extend(roster.students());
        }

        let path = &assignment.submissions;
        if real(path).is_some() && real(path) == real(&assignment.results) {
            return Err(ClassError::SameFolder);
        }
        let mut private = Vec::from_iter(real(&assignment.results));
        private.extend(assignment.roster.and_then(|roster| real(&roster.path)));
        let submissions = download::open(path, &private, &known)
            .map_err(|why| ClassError::file("read the class in", path, why))?;
        private.extend(real(path));
        if submissions.len() == 1 {
            // One student's entry lies among their classmates'.
            private.extend(real(path).and_then(|path| Some(path.parent()?.to_owned())));
        }
        let doubt = download::doubtful(&submissions, &known).map(|joined| Warning::Joined {
            student: joined.student.shown(),
            entries: joined.uploads.len(),
        });
        Ok(Self { submissions, results, roster, points, call: assignment.call, private, doubt })
    }

    /// How many students have handed something in.
    pub fn students(&self) -> usize {
        self.submissions.len()
    }

    /// What the roster says that the assignment is worth.
    pub fn maximum(&self) -> Option<f64> {
        self.roster.as_ref()?.maximum().ok()?
    }

    /// Grades the students in parallel, and calls `progress` after each. Their marks are added to the
    /// results, also if the exam is stopped before all are finished.
    ///
    /// # Errors
    /// If the exam cannot be held, or the results cannot be written.
    pub fn grade(&self, exam: &Exam, progress: impl Fn() + Sync) -> Result<Summary, ClassError> {
        let runner = exam.runner(&self.private)?;
        let counts = self.call.as_ref().is_some_and(|call| call.task == Task::ReturnCount);
        if let Some(disks) = runner.terms.unknown_optimum().filter(|_| counts) {
            return Err(ClassError::UnknownCount(disks));
        }
        let scale = Scale { runs: runner.terms.graders.len(), points: self.points };
        let marker = Marker::new(runner, self.call.clone());
        self.results.prepare()?;
        let mark = |submission: &Submission| {
            let mark = Mark { is_moodles: submission.is_moodles, ..marker.mark(submission)? };
            progress();
            Some((submission.student.clone(), mark))
        };
        let marks: Vec<_> = self.submissions.par_iter().with_max_len(1).filter_map(mark).collect();

        let mut warnings = Vec::from_iter(self.doubt.clone());
        for (student, mark) in &marks {
            for file in &mark.lost {
                warnings.push(Warning::Lost { student: student.shown(), file: file.clone() });
            }
        }
        warnings.extend(self.results.add(&marks, scale, self.roster.as_ref())?);
        Ok(Summary { left: self.students() - marks.len(), marks, scale, warnings })
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Class").field("students", &self.students()).finish_non_exhaustive()
    }
}

fn roster_and_points(assignment: &Assignment) -> Result<(Option<Roster>, f64), ClassError> {
    let Some(RosterColumn { path, column }) = &assignment.roster else {
        return Ok((None, assignment.points.unwrap_or(USUAL_POINTS)));
    };
    let roster =
        Roster::open(path, column).map_err(|why| ClassError::file("use the roster", path, why))?;
    let refusal = |cell: &String| ClassError::NoMaximum(path.clone(), cell.clone());
    let points = match assignment.points {
        Some(points) => points,
        None => roster.maximum().map_err(refusal)?.unwrap_or(USUAL_POINTS),
    };
    Ok((Some(roster), points))
}

/// The path without links, if it exists.
fn real(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok()
}
