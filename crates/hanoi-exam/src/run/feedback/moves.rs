//! What is wrong with the moves.

use hanoi_core::words::{counted, list};
use hanoi_core::{Peg, Position};
use hanoi_grade::{Fault, FaultKind, Report, Verdict};

use super::quote::{Line, with_lines};

/// What the moves come to, as the end of a sentence.
pub fn headline(report: &Report) -> String {
    let moves = counted(report.moves(), "move");
    if report.is_of_positions() && !report.is_solved() {
        return "the boards do not show a whole solution, one move at a time".into();
    }
    if let Some(fault) = report.fault() {
        return match fault.move_number() {
            Some(number) => format!("move {number} breaks a rule: {fault}"),
            None => why_unreadable(fault, report),
        };
    }
    if report.is_solved() {
        return match report.optimal_moves().filter(|_| report.verdict() == Verdict::Solved) {
            Some(fewest) => format!("the puzzle is solved in {moves}, and {fewest} are enough"),
            None => format!("the puzzle is solved in {moves}"),
        };
    }
    match wrong_peg(report) {
        Some((peg, target)) => format!("the tower ends on {peg}, and not on {target}"),
        None => format!("the puzzle is not solved after {moves}"),
    }
}

fn why_unreadable(fault: &Fault, report: &Report) -> String {
    let line = fault.line().unwrap_or(1);
    match fault.kind() {
        FaultKind::NoMoves => "no moves were found".into(),
        FaultKind::UnknownPegs => {
            let names = report.puzzle().names().iter().map(|(_, name)| name);
            format!("the moves do not call the pegs {}", list(names, "and"))
        }
        FaultKind::AmbiguousPegs => "it is not clear which pegs the moves mean".into(),
        FaultKind::TooLong => format!("new moves start on line {line}, too late to be read"),
        _ => format!("line {line} could not be read as a move"),
    }
}

/// The peg that the whole tower ends on and its target, if those differ.
fn wrong_peg(report: &Report) -> Option<(String, String)> {
    let puzzle = report.puzzle();
    let peg = report.position().filter(|&position| position != puzzle.start())?.tower_peg()?;
    let target = puzzle.goal().tower_peg().filter(|&target| target != peg)?;
    Some((name(report, peg), name(report, target)))
}

/// The paragraphs that show where the moves go wrong. The `lines` are those that they were read from.
pub fn details(report: &Report, lines: &[Line]) -> Vec<String> {
    let line = |number: Option<u64>| lines.iter().find(|(own, _)| Some(*own) == number);
    let mut paragraphs = Vec::new();
    if let Some(fault) = report.fault()
        && let Some(number) = fault.move_number()
        && let Some(&line) = line(fault.line())
    {
        paragraphs.push(with_lines(&format!("Move {number} is on this line:"), &[line]));
    }
    // The board would show the line's other peg as if it were one of the program's.
    if report.fault().is_some_and(|fault| fault.kind() == FaultKind::NoSuchPeg) {
        return paragraphs;
    }
    let Some((position, due)) = report.move_due() else { return paragraphs };

    let mut sentences = Vec::new();
    let mut when = format!("Before move {}", report.legal_moves() + 1);
    if let Some(number) = report.first_detour() {
        let sentence = format!("Move {number} is legal, but it is a detour{}", way(report));
        match line(report.move_lines().get(number as usize - 1).copied()) {
            Some(&line) => sentences.push(with_lines(&format!("{sentence}:"), &[line])),
            None => sentences.push(format!("{sentence}.")),
        }
        when = format!("Before move {number}");
    } else if report.fault().is_none() {
        when = "At the end".into();
    }
    sentences.push(format!("{when}, the pegs hold these disks, from the bottom:"));
    sentences.extend(stacks(report, position));
    if let Some(due) = due {
        let [from, to] = [due.from, due.to].map(|peg| name(report, peg));
        sentences
            .push(format!("The move that is due there: disk {} from {from} to {to}.", due.disk));
    } else if position == report.puzzle().goal() {
        sentences.push("The puzzle is solved there, so no further move is due.".into());
    }
    sentences.extend(terms(report));
    paragraphs.push(sentences.join("\n"));
    paragraphs
}

/// ` on the way to peg C`
fn way(report: &Report) -> String {
    let target = report.puzzle().goal().tower_peg();
    target.map(|target| format!(" on the way to {}", name(report, target))).unwrap_or_default()
}

fn stacks(report: &Report, position: &Position) -> Vec<String> {
    let mut lines = Vec::new();
    for (peg, stack) in Peg::ALL.into_iter().zip(position.stacks()) {
        let disks: String = stack.iter().map(|disk| format!(" {disk}")).collect();
        lines.push(format!("  {}:{disks}", name(report, peg)));
    }
    // Where the pegs are the program's choice, their order is only that of their first use.
    lines.sort();
    lines
}

/// How the program's own names and its target were taken, where that is not plain.
fn terms(report: &Report) -> Vec<String> {
    let mut sentences = Vec::new();
    let puzzle = report.puzzle();
    let renamed = |(peg, name): (Peg, &str)| {
        let label = report.label_of(peg).filter(|label| !label.eq_ignore_ascii_case(name))?;
        Some(format!("your peg {label} is called {name}"))
    };
    let renamed: Vec<_> = puzzle.names().iter().filter_map(renamed).collect();
    if !renamed.is_empty() {
        sentences.push(format!("Here {}.", list(renamed, "and")));
    }
    if report.counts_from_zero() {
        sentences.push("Here the disks count from 1, so your disk 0 is called disk 1.".into());
    }
    let is_in_question = report.has_earlier_goal() && report.first_detour().is_some();
    if let Some(target) = puzzle.goal().tower_peg().filter(|_| is_in_question) {
        let target = name(report, target);
        sentences
            .push(format!("The target is {target}, since a smaller tower of yours ends there."));
    }
    sentences
}

/// `peg C`. One that the program has never named may have only a stand-in for a name.
fn name(report: &Report, peg: Peg) -> String {
    match report.puzzle().names().name(peg) {
        name if name.starts_with("unused") && report.label_of(peg).is_none() => {
            "another peg".into()
        }
        name => format!("peg {name}"),
    }
}
