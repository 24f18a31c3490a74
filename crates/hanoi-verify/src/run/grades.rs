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

    /// The cause as larger runs show it, if the first failure has none, as with one disk.
    pub(super) fn later_cause(&self) -> Option<String> {
        self.first_failure().filter(|first| first.report().cause().is_none())?;
        // A program that ignores N can match a slip at one size by chance.
        let mut failures =
            self.runs.iter().rev().filter(|run| !run.has_passed() && run.disks() > 1);
        let (last, before) = (failures.next()?, failures.next());
        let cause = last
            .report()
            .cause()
            .filter(|&cause| before.is_none_or(|run| run.report().cause() == Some(cause)))?;
        Some(format!("with {}, the cause shows: {cause}", last.title()))
    }

    /// The run with the fewest disks that did not pass.
    pub fn first_failure(&self) -> Option<&Run> {
        self.runs.iter().find(|run| !run.has_passed())
    }
}
