//! No message of a library names a flag. This is what the program adds to them.

use hanoi_core::PuzzleError;

use crate::prove::ProveError;
use crate::run::ExamError;
use crate::sweep::SweepError;
use crate::{FaultKind, Report, Verdict};

/// The flag that mends this error, as the end of its message.
pub fn on_error(error: &anyhow::Error) -> &'static str {
    let puzzle = error.downcast_ref().map(PuzzleError::flag_advice);
    puzzle
        .or(error.downcast_ref().map(on_exam))
        .or(error.downcast_ref().map(on_proof))
        .or(error.downcast_ref().map(on_sweep))
        .unwrap_or_default()
}

pub fn on_exam(error: &ExamError) -> &'static str {
    match error {
        ExamError::UnknownOptimum { .. } => ": leave out `--optimal`",
        ExamError::CannotConfine(_) => {
            ": if you trust them, or this is a container of their own, add `--unconfined`"
        }
        _ => "",
    }
}

fn on_proof(error: &ProveError) -> &'static str {
    if let ProveError::Puzzle(error) = error { error.flag_advice() } else { "" }
}

fn on_sweep(error: &SweepError) -> &'static str {
    match error {
        SweepError::Solver(_) => " with `--algorithm plan`",
        SweepError::Position => " with `--from` and `--to`",
        SweepError::TooLong { .. } => " with `--sample`",
        SweepError::Puzzle(error) => error.flag_advice(),
        _ => "",
    }
}

/// The flag that may mend a verdict.
pub fn on_report(report: &Report) -> Option<&'static str> {
    let Some(fault) = report.fault() else {
        return is_on_wrong_peg(report)
            .then_some("if that goal is meant, use `--to` or `--any-pegs`");
    };
    match fault.kind() {
        FaultKind::UnknownPegs => {
            Some("name the pegs from left to right with `--pegs`, or use `--any-pegs`")
        }
        FaultKind::AmbiguousPegs => {
            Some("name the pegs with `--pegs`, or give the wording with `--template`")
        }
        FaultKind::AmbiguousLists => Some("`--list first` or `--list longest` chooses one of them"),
        FaultKind::NoMoves if fault.line().is_some() => {
            Some("`--template` reads moves in a wording of your own")
        }
        _ => None,
    }
}

fn is_on_wrong_peg(report: &Report) -> bool {
    let puzzle = report.puzzle();
    let Some(position) = report.position().filter(|&position| position != puzzle.start()) else {
        return false;
    };
    report.verdict() == Verdict::Unfinished
        && position.tower_peg().is_some()
        && puzzle.goal().tower_peg().is_some()
}
