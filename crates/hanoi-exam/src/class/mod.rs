//! A whole class as it was downloaded: `run`'s exam, with a front and a back.
//!
//! ```text
//! download ──► work ──► build ──────────► marking ──► results
//! entries to   their    by the table of   the exam    the gradebook, the feedback
//! students     files    languages                     and the filled roster
//! ```

mod build;
mod call;
mod choice;
mod download;
mod entry_name;
mod error;
mod feedback;
mod files;
mod gradebook;
mod languages;
mod marking;
mod results;
mod roster;
mod score;
mod student;
mod summary;
mod table;
mod warning;
mod work;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub use call::Call;
use download::Submission;
pub use error::ClassError;
use marking::Marker;
use results::Results;
pub use roster::BadRoster;
use roster::Roster;
use score::Scale;
pub use summary::Summary;
pub use warning::Warning;

use crate::run::Exam;

/// What an assignment is worth if neither the teacher nor a roster says.
const USUAL_POINTS: f64 = 100.0;

/// What is to be graded, and where the results go.
pub struct Assignment {
    /// A folder or a zip with an entry for each student, or one student's entry.
    pub submissions: PathBuf,
    pub results: PathBuf,
    pub roster: Option<RosterColumn>,
    /// The score for passing every run, if that is not the roster's maximum.
    pub points: Option<f64>,
    pub call: Option<Call>,
}

pub struct RosterColumn {
    pub path: PathBuf,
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
}

impl Class {
    /// Nothing is run or written yet.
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
            .map_err(|why| ClassError::Download { path: path.clone(), why })?;
        private.extend(real(path));
        if submissions.len() == 1 {
            // One student's entry lies among their classmates'.
            private.extend(real(path).and_then(|path| Some(path.parent()?.to_owned())));
        }
        Ok(Self { submissions, results, roster, points, call: assignment.call, private })
    }

    pub fn students(&self) -> usize {
        self.submissions.len()
    }

    /// What the roster says that the assignment is worth.
    pub fn maximum(&self) -> Option<f64> {
        self.roster.as_ref()?.maximum().ok()?
    }

    /// Grades the students in parallel, and calls `progress` after each. Their marks are added to the
    /// results, also if the exam is stopped before all are finished.
    pub fn grade(&self, exam: &Exam, progress: impl Fn() + Sync) -> Result<Summary, ClassError> {
        let runner = exam.runner(&self.private)?;
        let scale = Scale { runs: runner.terms.graders.len(), points: self.points };
        let marker = Marker::new(runner, self.call.clone());
        self.results.prepare()?;
        let mark = |submission: &Submission| {
            let mark = marker.mark(submission)?;
            progress();
            Some((submission.student.clone(), mark))
        };
        let marks: Vec<_> = self.submissions.par_iter().with_max_len(1).filter_map(mark).collect();

        let mut warnings = Vec::new();
        for (student, mark) in &marks {
            for file in &mark.lost {
                warnings.push(Warning::Lost { student: student.shown(), file: file.clone() });
            }
        }
        warnings.extend(self.results.add(&marks, scale, self.roster.as_ref())?);
        Ok(Summary { left: self.students() - marks.len(), marks, scale, warnings })
    }
}

fn roster_and_points(assignment: &Assignment) -> Result<(Option<Roster>, f64), ClassError> {
    let Some(RosterColumn { path, column }) = &assignment.roster else {
        return Ok((None, assignment.points.unwrap_or(USUAL_POINTS)));
    };
    let refusal = |why| ClassError::Roster { path: path.clone(), why };
    let roster = Roster::open(path, column).map_err(refusal)?;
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

fn pattern(pattern: &str) -> regex::Regex {
    regex::Regex::new(pattern).expect("a valid pattern")
}
