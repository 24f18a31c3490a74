//! What one round of grading comes to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use hanoi_core::words::counted;

use super::marking::Mark;
use super::score::Scale;
use super::student::Student;
use super::warning::Warning;

/// What [`Class::grade`](super::Class::grade) has done. It displays as a line for each student who
/// was graded now, and how many have each problem.
#[derive(Debug)]
pub struct Summary {
    pub(super) marks: Vec<(Student, Mark)>,
    pub(super) scale: Scale,
    pub(super) warnings: Vec<Warning>,
    pub(super) left: usize,
}

impl Summary {
    /// Whether everyone who was graded now has passed every run.
    pub fn have_all_passed(&self) -> bool {
        self.marks.iter().all(|(_, mark)| mark.problem().is_none())
    }

    /// What the teacher has to look at, such as a student who fits no row of the roster.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.iter().map(Warning::to_string).collect()
    }

    /// Why students could not be graded, each reason once.
    pub fn troubles(&self) -> BTreeSet<&str> {
        let ungraded = self.marks.iter().filter(|(_, mark)| mark.passed.is_none());
        ungraded.filter_map(|(_, mark)| Some(&*mark.problem()?.reason)).collect()
    }

    /// How many students were still to grade when the exam was stopped.
    pub fn students_left(&self) -> usize {
        self.left
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut problems = BTreeMap::<_, usize>::new();
        for (student, mark) in &self.marks {
            write!(f, "{}: {}", student.shown(), mark.standing(self.scale))?;
            if let Some(problem) = mark.problem() {
                write!(f, ", {}", problem.kind)?;
                *problems.entry(&problem.kind).or_default() += 1;
            }
            writeln!(f)?;
        }
        let passed = self.marks.len() - problems.values().sum::<usize>();
        writeln!(f, "{passed} of {} passed every run", counted(self.marks.len(), "student"))?;
        let mut problems = Vec::from_iter(problems);
        problems.sort_by_key(|&(_, count)| Reverse(count));
        for (kind, count) in problems {
            writeln!(f, "{count:4} {kind}")?;
        }
        Ok(())
    }
}
