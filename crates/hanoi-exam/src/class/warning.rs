//! What the teacher has to look at after grading.

use std::fmt;

use hanoi_core::words::list;

use hanoi_grade::shared::printable;

#[derive(Clone, Debug)]
pub enum Warning {
    /// A file of this student's could not be unpacked.
    Lost {
        student: String,
        file: String,
    },
    /// So many entries were taken for this student's, on the strength of their names alone.
    Joined {
        student: String,
        entries: usize,
    },
    /// These were graded earlier, and not out of these points.
    OtherPoints {
        students: Vec<String>,
        points: f64,
    },
    /// The cells of these students in the import are as the roster had them.
    Unfilled {
        why: Unfilled,
        students: Vec<String>,
    },
    ImportRemoved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unfilled {
    NoRow,
    SharedRow,
    NoProgram,
    NoScore,
    OtherPoints,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lost { student, file } => {
                write!(f, "a file of {student} cannot be unpacked, and is left out: {file}")
            }
            Self::Joined { student, entries } => write!(
                f,
                "{entries} entries are graded as the work of one student, {student}, since their \
                 names have the same id: if they are by several students, name each after its student"
            ),
            Self::OtherPoints { students, points } => write!(
                f,
                "the gradebook's earlier scores for {} are not out of {points}: grade all with the \
                 same points",
                names(students)
            ),
            Self::Unfilled { why, students } => {
                write!(f, "import.csv has no new score for {}: {why}", names(students))
            }
            Self::ImportRemoved => f.write_str(
                "import.csv was out of date, and has been removed: give the roster to make it anew",
            ),
        }
    }
}

impl fmt::Display for Unfilled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoRow => "no row of the roster fits, so enter it by hand",
            Self::SharedRow => "different scores fit the same row, so enter the right one by hand",
            Self::NoProgram => "no program was found, so look at what was handed in",
            Self::NoScore => "the gradebook has no number for it",
            Self::OtherPoints => "it was edited out of other points, so enter it by hand",
        })
    }
}

fn names(students: &[String]) -> String {
    list(students.iter().map(|name| printable(name)), "and")
}
