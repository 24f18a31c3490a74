//! What a program's runs show together, that no one of them shows.

use std::io;

use super::choice::WHOLE_LIST;
use super::{Habits, Printout};
use crate::{Cause, CauseKind, Report};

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
    let Some(mut habits) = habits_of_longest(reports) else { return Ok(()) };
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

/// The longest answer is the one for the most disks, since a smaller one is only longer by going wrong.
/// Of an output that was not seen whole, the sign-off is not known.
fn habits_of_longest(reports: &[Report]) -> Option<Habits> {
    let printouts = reports.iter().filter_map(|report| report.printout.as_deref());
    let wordiest = printouts.max_by_key(|printout| printout.length)?;
    let answers = || reports.iter().filter_map(|report| whole_list(report, wordiest));
    let seen_whole = answers().rfind(|printout| printout.length.is_some());
    let longest = seen_whole.or_else(|| answers().next()).unwrap_or(wordiest);
    Some(longest.habits.clone())
}

/// How the output was read, if it has seven moves. In a short output, illegal ones may be misread
/// boards.
fn whole_list<'a>(report: &'a Report, wordiest: &Printout) -> Option<&'a Printout> {
    let printout = report.printout.as_deref()?;
    let is_trusted = printout.habits.are_sure || printout.length == wordiest.length;
    let moves = if is_trusted { report.moves } else { report.legal_moves };
    (moves >= WHOLE_LIST as u64).then_some(printout)
}

/// Whether these habits would give the same report.
fn is_read_by(report: &Report, habits: &Habits) -> bool {
    let Some(printout) = &report.printout else { return true };
    let has_same_goal = habits.goal.is_none() || habits.goal == goal_reached(report);
    printout.habits.read_like(habits) && has_same_goal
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
        report.cause = cause.clone().filter(|cause| is_borne_out(cause, report));
    }
}

/// Only a base case that comes early explains why there are no moves to read.
fn is_borne_out(cause: &Cause, report: &Report) -> bool {
    let lacks_only_move = report.moves == 0 && report.puzzle.disks() == 1;
    report.position.is_some() || (lacks_only_move && cause.kind == CauseKind::BaseCase)
}

/// The size of the tower that every run solves, whatever it was asked, if that has two disks or more.
fn fixed_tower(reports: &[&mut Report]) -> Option<usize> {
    let tower = |report: &Report| {
        if report.is_solved() { Some(report.puzzle.disks()) } else { report.other_tower }
    };
    let [first, _, ..] = reports else { return None };
    let disks = reports.iter().find_map(|report| tower(report))?;
    let is_alike = |report: &&mut Report| {
        // Beside an example, another list may well be for the number that was asked.
        let is_only_list = report.lists <= 1;
        is_only_list && report.moves == first.moves && tower(report).is_none_or(|own| own == disks)
    };
    (disks >= 2 && reports.iter().all(is_alike)).then_some(disks)
}

/// A program can match a slip at one size by chance, so its two largest failures have to agree.
fn cause_of_largest(reports: &[&mut Report]) -> Option<Cause> {
    let mut failures = reports.iter().rev().filter(|report| !report.is_solved());
    let cause = failures.next()?.cause.clone()?;
    let is_contradicted =
        failures.next().and_then(|report| report.cause()).is_some_and(|own| own.kind != cause.kind);
    // A wrong base case spoils every size.
    let has_passed = reports.iter().any(|report| report.is_solved());
    let is_ruled_out = cause.kind == CauseKind::BaseCase && has_passed;
    (!is_contradicted && !is_ruled_out).then_some(cause)
}
