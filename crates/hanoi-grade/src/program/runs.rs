//! What a program's runs show together, that no one of them shows.

use std::io;

use super::Habits;
use crate::{Cause, Report};

/// Has all of a program's runs read by the habits of its longest answer. Where any pegs will do, its
/// smallest solution also sets the goal for the larger ones.
///
/// The reports go from the fewest disks to the most. `grade_again` is given the place of each run
/// that was read otherwise, and grades its output by these habits.
///
/// # Errors
/// If `grade_again` fails.
pub fn settle(
    reports: &mut [Report],
    mut grade_again: impl FnMut(usize, &Habits) -> io::Result<Report>,
) -> io::Result<()> {
    let longest = reports
        .iter()
        .max_by_key(|report| report.moves)
        .and_then(|report| report.habits.as_deref());
    let Some(mut habits) = longest.cloned() else { return Ok(()) };
    for (run, report) in reports.iter_mut().enumerate() {
        if !is_read_by(report, &habits) {
            *report = grade_again(run, &habits)?;
        }
        if habits.goal.is_none() {
            habits.goal = goal_reached(report);
        }
    }
    Ok(())
}

/// Whether these habits would give the same report.
fn is_read_by(report: &Report, habits: &Habits) -> bool {
    let has_same_wording = report.habits.as_deref() == Some(&habits.without_goal());
    has_same_wording && (habits.goal.is_none() || habits.goal == goal_reached(report))
}

/// The name of the peg that a solution ends on. One with no moves has none.
fn goal_reached(report: &Report) -> Option<String> {
    let goal =
        report.puzzle.goal().tower_peg().filter(|_| report.is_solved() && report.moves > 0)?;
    Some(report.puzzle.names().name(goal).into())
}

/// Gives the failed runs the cause that all of them bear out, and no other.
///
/// The reports go from the fewest disks to the most, and are those of the runs that ended by
/// themselves.
pub fn explain(reports: &mut [&mut Report]) {
    let cause = fixed_tower(reports).map(Cause::ignores_n).or_else(|| cause_of_largest(reports));
    for report in reports.iter_mut().filter(|report| !report.is_solved()) {
        report.cause = cause.clone().filter(|_| report.position.is_some());
    }
}

/// The size of the tower that every run solves, whatever it was asked, if that has two disks or more.
fn fixed_tower(reports: &[&mut Report]) -> Option<usize> {
    let tower = |report: &Report| {
        if report.is_solved() { Some(report.puzzle.disks()) } else { report.other_tower }
    };
    let [first, _, ..] = reports else { return None };
    let disks = reports.iter().find_map(|report| tower(report))?;
    let is_alike = |report: &&mut Report| {
        report.moves == first.moves && tower(report).is_none_or(|own| own == disks)
    };
    (disks >= 2 && reports.iter().all(is_alike)).then_some(disks)
}

/// A program can match a slip at one size by chance, so its two largest failures have to agree.
fn cause_of_largest(reports: &[&mut Report]) -> Option<Cause> {
    let mut failures = reports.iter().rev().filter(|report| !report.is_solved());
    let cause = failures.next()?.cause.clone()?;
    let is_contradicted =
        failures.next().and_then(|report| report.cause()).is_some_and(|own| own.kind != cause.kind);
    (!is_contradicted).then_some(cause)
}
