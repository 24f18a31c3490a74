//! The folder that holds one assignment's results, and grows as more students are graded.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::ClassError;
use super::feedback::{Feedback, text};
use super::gradebook::Gradebook;
use super::marking::Mark;
use super::roster::Roster;
use super::score::{Scale, Score};
use super::student::Student;
use super::warning::Warning;

pub struct Results {
    folder: PathBuf,
    gradebook: PathBuf,
    feedback: PathBuf,
    import: PathBuf,
}

impl Results {
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            gradebook: folder.join("gradebook.csv"),
            feedback: folder.join("feedback"),
            import: folder.join("import.csv"),
        }
    }

    /// The gradebook that is there, or else an empty one.
    pub fn gradebook(&self) -> Result<Gradebook, ClassError> {
        if self.gradebook.exists() {
            let saved = fs::read(&self.gradebook).map_err(failure("read", &self.gradebook))?;
            return Gradebook::parse(&saved)
                .ok_or_else(|| ClassError::ForeignGradebook(self.gradebook.clone()));
        }
        if self.import.exists() {
            return Err(ClassError::ForeignImport(self.import.clone()));
        }
        Ok(Gradebook::new())
    }

    /// Makes the folders, and checks that all can be written, so that no grading is in vain.
    pub fn prepare(&self) -> Result<(), ClassError> {
        // On Windows, a file that is open in Excel cannot be written.
        for file in [&self.gradebook, &self.import].into_iter().filter(|file| file.exists()) {
            File::options().append(true).open(file).map_err(failure("write", file))?;
        }
        for folder in [&self.folder, &self.feedback] {
            fs::create_dir_all(folder).map_err(failure("make the folder", folder))?;
            tempfile::tempfile_in(folder).map_err(failure("write to", folder))?;
        }
        Ok(())
    }

    /// Adds these marks to the earlier ones.
    pub fn add(
        &self,
        marks: &[(Student, Mark)],
        scale: Scale,
        roster: Option<&Roster>,
    ) -> Result<Vec<Warning>, ClassError> {
        // It is read only now, since the teacher may have edited it while the programs ran.
        let mut book = self.gradebook()?;
        let mut feedback = Feedback::open(&self.feedback, &book.students());
        let entered = enter(&mut book, marks, scale);

        // The import goes first and comes last, so that it is never older than the gradebook.
        let had_import = self.remove_import().map_err(failure("remove", &self.import))?;
        replace(&self.gradebook, &book.to_bytes()).map_err(failure("write", &self.gradebook))?;
        write_feedback(&mut feedback, &entered, scale, roster)
            .map_err(failure("write to", &self.feedback))?;

        let mut warnings = Vec::from_iter(other_points(&book, &feedback, scale));
        if let Some(roster) = roster {
            let (import, left_out) = roster.filled(&scores(&book, &feedback, scale));
            replace(&self.import, &import).map_err(failure("write", &self.import))?;
            warnings.extend(left_out);
        } else if had_import {
            warnings.push(Warning::ImportRemoved);
        }
        Ok(warnings)
    }

    /// Tells whether there was one.
    fn remove_import(&self) -> io::Result<bool> {
        match fs::remove_file(&self.import) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            Err(error) => Err(error),
        }
    }
}

/// A mark that has gone into the gradebook.
struct Entered<'a> {
    /// With the id of their row, if they came without one.
    student: Student,
    mark: &'a Mark,
    /// Whose the row was until now. The name or the id may have changed.
    earlier: Option<Student>,
}

fn enter<'a>(book: &mut Gradebook, marks: &'a [(Student, Mark)], scale: Scale) -> Vec<Entered<'a>> {
    let mut entered = Vec::new();
    for ((student, mark), row) in marks.iter().zip(book.rows_of(marks)) {
        // The grader's own trouble must not cost a student the score that they had.
        let has_score = row.is_some_and(|row| book.score(row) != Score::Missing);
        if mark.passed.is_none() && has_score {
            continue;
        }
        let earlier = row.map(|row| book.student(row));
        let row = row.unwrap_or_else(|| book.add_row());
        book.enter(row, student, mark, scale);
        let student = Student { name: student.name.clone(), id: book.student(row).id };
        entered.push(Entered { student, mark, earlier });
    }
    entered
}

fn write_feedback(
    feedback: &mut Feedback,
    entered: &[Entered],
    scale: Scale,
    roster: Option<&Roster>,
) -> io::Result<()> {
    for Entered { student, mark, earlier } in entered {
        if let Some(earlier) = earlier {
            feedback.remove(earlier)?;
        }
        let name = roster.and_then(|roster| roster.name_of(student));
        feedback.write(student, &text(name.as_ref().unwrap_or(&student.name), mark, scale))?;
    }
    Ok(())
}

/// Names those who were graded while the assignment was worth other points.
fn other_points(book: &Gradebook, feedback: &Feedback, now: Scale) -> Option<Warning> {
    let is_on_other_scale = |student: &Student| {
        feedback.told_to(student).is_some_and(|(_, then)| then.points != now.points)
    };
    let others = book.students().into_iter().filter(is_on_other_scale);
    let students: Vec<_> = others.map(|student| student.name).collect();
    (!students.is_empty()).then_some(Warning::OtherPoints { students, points: now.points })
}

/// Every row's score, out of the points that the assignment is worth now.
fn scores(book: &Gradebook, feedback: &Feedback, now: Scale) -> Vec<(Student, Score)> {
    let mut scores = Vec::new();
    for (row, student) in book.students().into_iter().enumerate() {
        // The teacher may have added a row of totals.
        if student.name.is_empty() && student.id.is_none() {
            continue;
        }
        let score = match (book.score(row), feedback.told_to(&student)) {
            (Score::Points(points), Some((passed, then))) if then.points != now.points => {
                rescaled(points, passed, then, now)
            }
            (score, _) => score,
        };
        scores.push((student, score));
    }
    scores
}

/// If the teacher has edited a score, nobody can tell which of the two scales they had in mind.
fn rescaled(points: f64, passed: usize, then: Scale, now: Scale) -> Score {
    let due = Scale { points: now.points, ..then }.score(passed);
    if points == then.score(passed) || points == due {
        Score::Points(due)
    } else {
        Score::OutOfOtherPoints
    }
}

/// Writes a file whole or not at all, so that a full disk cannot cost what it held.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // If it is a link, the file behind it is the one that is meant.
    let path = path.canonicalize().unwrap_or(path.into());
    let mut builder = tempfile::Builder::new();
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = builder.prefix(".draft-").make_in(path.with_file_name(""), create)?;
    if let Ok(earlier) = path.metadata() {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

fn failure(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> ClassError {
    move |why| ClassError::file(action, path, why)
}
