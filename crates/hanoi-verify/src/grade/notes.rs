//! What a report says of how the answer was read, so that nothing is guessed in silence.

use hanoi_core::{Position, Puzzle};

use super::ListChoice;
use super::list::{List, Skipped};
use super::lists::Findings;

pub(super) fn on_reading(findings: &Findings, choice: ListChoice) -> Vec<String> {
    let Some(list) = &findings.judged else { return Vec::new() };
    let chosen = (findings.lists > 1)
        .then(|| format!("{} lists were found; {}", findings.lists, why_chosen(list, choice)));
    let count = findings.wrong_count(list.moves).map(|(count, quote)| {
        format!(
            "line {} gives a count of {count}, but the list's length is {}",
            quote.line, list.moves
        )
    });
    [chosen, skipped(&list.skipped), count].into_iter().flatten().collect()
}

pub(super) fn on_stopping_short(
    findings: &Findings,
    position: &Position,
    puzzle: &Puzzle,
) -> Vec<String> {
    let name = |peg| puzzle.names().name(peg);
    let towers =
        position.tower_peg().zip(puzzle.goal().tower_peg()).filter(|_| position != puzzle.start());
    let wrong_peg = towers.map(|(reached, goal)| {
        format!(
            "the tower is complete, but on the wrong peg: {} instead of {}",
            name(reached),
            name(goal)
        )
    });
    let trail = findings.judged.as_ref().and_then(List::trails_off_at);
    let trail = trail.map(|line| format!("the list trails off in `...` on line {line}"));
    wrong_peg.into_iter().chain(trail).collect()
}

fn why_chosen(list: &List, choice: ListChoice) -> String {
    let which = match choice {
        ListChoice::First => "first",
        ListChoice::Last => "last",
        ListChoice::Longest => "longest",
    };
    let kinds = [
        (list.rank.is_named, " written as `moves = [...]`"),
        (list.rank.is_templated, " in the template's form"),
        (list.rank.block.is_some(), " in the last <answer> block"),
    ];
    let kind: String =
        kinds.into_iter().filter_map(|(applies, kind)| applies.then_some(kind)).collect();
    format!("the {which}{kind} was judged")
}

fn skipped(Skipped { count, lines, .. }: &Skipped) -> Option<String> {
    let named = lines.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
    match (count, count - lines.len() as u64) {
        (0, _) => None,
        (1, _) => Some(format!("line {named} was skipped inside the list")),
        (_, 0) => Some(format!("lines {named} were skipped inside the list")),
        (_, more) => Some(format!("lines {named} and {more} more were skipped inside the list")),
    }
}
