//! What a report says of how the answer was read, so that nothing is guessed in silence.

use hanoi_core::{Position, Puzzle};

use super::ListChoice;
use super::findings::Findings;
use super::list::{List, Sequel};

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
    let described = list
        .described_disk()
        .map(|line| format!("line {line} describes its disk in words, which were not checked"));
    let sequel = list.sequel().map(|(sequel, line)| match sequel {
        Sequel::Ellipsis => format!("the list trails off in `...` on line {line}"),
        Sequel::BrokenMove => format!("line {line} starts like a move, but was not read as one"),
    });
    [chosen, list.skipped.note(), count, described, sequel].into_iter().flatten().collect()
}

pub(super) fn on_wrong_peg(position: &Position, puzzle: &Puzzle) -> Option<String> {
    let [reached, goal] =
        [position, puzzle.goal()].map(|tower| Some(puzzle.names().name(tower.tower_peg()?)));
    let (reached, goal) = reached.zip(goal).filter(|_| position != puzzle.start())?;
    Some(format!("the tower is complete, but on the wrong peg: {reached} instead of {goal}"))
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
