use super::{Program, Run};

/// How one program did.
#[derive(Clone, Debug)]
pub struct Grades {
    pub(super) program: Program,
    pub(super) runs: Vec<Run>,
}

impl Grades {
    /// The program that was graded.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Its runs, from the fewest disks to the most.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// How many runs passed.
    pub fn passed(&self) -> usize {
        self.runs.iter().filter(|run| run.has_passed()).count()
    }

    /// The run with the fewest disks that did not pass.
    pub fn first_failure(&self) -> Option<&Run> {
        self.runs.iter().find(|run| !run.has_passed())
    }
}

/// Why a program could not be run at all.
#[derive(Debug, thiserror::Error)]
#[error("{why}")]
pub struct StartError {
    pub(super) why: String,
    pub(super) grades: Box<Grades>,
}

impl StartError {
    /// Grades that keep the program's place in a gradebook. Each run has the outcome
    /// [`NotStarted`](super::Outcome::NotStarted).
    pub fn grades(&self) -> &Grades {
        &self.grades
    }
}
