//! What a report says of how the answer was read, so that nothing is guessed in silence.

use hanoi_core::{Position, Puzzle};

use crate::grade::lists::list::List;
use crate::grade::lists::sections::Findings;
use crate::grade::options::{Flags, ListChoice, Options};
use crate::grade::setting::is_classic_tower;

use crate::read::Notation;

pub fn on_reading(findings: &Findings, options: &Options) -> Vec<String> {
    let unplayed = (!findings.unplayed.is_empty())
        .then(|| format!("what looks like moves on {} was not played", findings.unplayed));
    let Some(list) = &findings.judged else {
        let outside = "the <answer> block is the answer, whatever stands outside it";
        return unplayed
            .filter(|_| findings.is_in_block)
            .map_or_else(Vec::new, |unplayed| vec![outside.into(), unplayed]);
    };
    let chosen = (findings.lists > 1).then(|| {
        format!("{} lists were found; {}", findings.lists, why_chosen(list, findings, options.list))
    });
    let skipped = (!list.skipped.is_empty())
        .then(|| format!("other text on {} was skipped inside the list", list.skipped));
    let count = findings.answer.wrong_count(list.moves).map(|(count, quote)| {
        format!(
            "line {} gives a count of {count}, but the list's length is {}",
            quote.line, list.moves
        )
    });
    let described = list.opening.iter().find(|held| held.form.describes_disk);
    let described = described.map(|held| {
        format!("line {} describes its disk in words, which were not checked", held.line())
    });
    let ellipsis =
        list.after.ellipsis.map(|line| format!("the list trails off in `...` on line {line}"));
    [chosen, unplayed, skipped, count, described, ellipsis].into_iter().flatten().collect()
}

pub fn on_wrong_peg(position: &Position, puzzle: &Puzzle, options: &Options) -> Option<String> {
    let [reached, goal] =
        [position, puzzle.goal()].map(|tower| Some(puzzle.names().name(tower.tower_peg()?)));
    let (reached, goal) = reached.zip(goal).filter(|_| position != puzzle.start())?;
    let any_pegs = if is_classic_tower(puzzle) { ", or `--any-pegs` alone" } else { "" };
    let advice = format!("; if that is meant, use `--to {reached}`{any_pegs}");
    let advice =
        if options.takes_any_pegs() { "" } else { options.advice(Flags::Puzzle, &advice, "") };
    Some(format!(
        "the tower is complete, but on the wrong peg: {reached} instead of {goal}{advice}"
    ))
}

fn why_chosen(list: &List, findings: &Findings, choice: ListChoice) -> String {
    let which = match choice {
        ListChoice::First => "first",
        ListChoice::Last => "last",
        ListChoice::Longest => "longest",
    };
    let kinds = [
        (list.is_named, " written as `moves = [...]`"),
        (list.first().form.notation() == Notation::Template, " in the template's form"),
        (findings.is_in_block, " in the last <answer> block"),
        (findings.is_claimed && !findings.is_in_block, " after `Final answer`"),
    ];
    let kind: String =
        kinds.into_iter().filter_map(|(applies, kind)| applies.then_some(kind)).collect();
    format!("the {which}{kind} was judged")
}
