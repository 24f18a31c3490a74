//! What a program's runs show together, that no one of them shows.

use std::io;

use super::runner::Runner;
use super::{Outcome, Program, Run};
use crate::Cause;

impl Runner<'_> {
    /// Grades runs again with what the program's other runs have shown: the wordings of its longest
    /// answer and, where any pegs will do, the goal of its first solution.
    pub(super) fn reconsider(&self, program: &Program, runs: &mut [Run]) -> io::Result<()> {
        let learnt = runs.iter().map(|run| run.report.learnt()).rfind(|learnt| !learnt.is_empty());
        let (learnt, mut goal) = (learnt.unwrap_or_default().to_vec(), None);
        for (run, grader) in runs.iter_mut().zip(&self.terms.graders) {
            let is_solved = run.report.is_solved();
            let grader = grader.knowing(if is_solved { &[] } else { &learnt }, goal.clone());
            let has_other_goal = goal.is_some()
                && run.report.goal_label().is_some_and(|own| Some(own) != goal.as_deref());
            match run.stdout() {
                Some(stdout)
                    if has_other_goal || !is_solved && (goal.is_some() || !learnt.is_empty()) =>
                {
                    run.report = grader.grade(stdout)?;
                }
                // A long answer is not kept, so the program has to write it once more.
                None if has_other_goal => *run = self.run_to_its_end(program, &grader)?,
                _ => {}
            }
            goal = goal.or(run.report.goal_label().map(str::to_owned));
        }
        if let Some(cause) = self.fixed_size(program, runs)? {
            let failures = runs.iter_mut().filter(|run| !run.report.is_solved());
            failures.for_each(|run| run.report.blame(cause.clone()));
        } else if let Some(cause) = later_cause(runs)
            && let Some(first) = runs.iter_mut().find(|run| !run.has_passed())
        {
            first.report.blame(cause);
        }
        Ok(())
    }

    /// The cause, if every run has the same number of moves, and those solve one tower.
    fn fixed_size(&self, program: &Program, runs: &[Run]) -> io::Result<Option<Cause>> {
        let Some((last, grader)) = runs.last().zip(self.terms.graders.last()) else {
            return Ok(None);
        };
        let moves = last.report.moves();
        if runs.iter().all(|run| run.report.is_solved())
            || runs.iter().any(|run| run.report.moves() != moves)
        {
            return Ok(None);
        }
        let solved = runs.iter().find(|run| run.report.is_solved()).map(Run::disks);
        let disks = solved.unwrap_or((moves + 1).ilog2() as usize);
        let run_with = |disks| {
            let resized = grader.resized(disks).map(|it| it.knowing(last.report.learnt(), None));
            resized.map(|grader| self.run_to_its_end(program, &grader)).transpose()
        };
        let is_whole = disks > 0 && (moves + 1).is_power_of_two();
        if solved.is_none()
            && !(is_whole && run_with(disks)?.is_some_and(|run| run.report.is_solved()))
        {
            return Ok(None);
        }
        // One size alone cannot show that the answer stays the same.
        let other = if runs.len() == 1 { run_with(last.disks + 1)? } else { None };
        Ok(other.is_none_or(|other| other.report.moves() == moves).then(|| Cause::ignores_n(disks)))
    }
}

/// The cause as larger runs show it, if the first failure is too small to have one.
fn later_cause(runs: &[Run]) -> Option<Cause> {
    let mut failures = runs.iter().filter(|run| !run.has_passed());
    failures
        .next()
        .filter(|first| first.report.cause().is_none() && first.outcome() == Outcome::Failed)?;
    // A program can match a slip at one size by chance.
    let (last, before) = (failures.next_back()?, failures.next_back());
    let is_confirmed = |cause: &&Cause| {
        before.is_none_or(|run| run.report.cause().is_none_or(|own| own == *cause))
    };
    last.report.cause().filter(is_confirmed).cloned()
}
