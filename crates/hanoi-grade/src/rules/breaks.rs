//! Rule 6: after a break, the moves go where they stay legal longest.

use std::ops::Range;

use super::growing::GrowingList;
use super::list::List;
use super::titles::title_of;
use crate::context::Context;
use crate::read::item::{Item, ItemKind, Run, Title, Why, length_of_brackets, moves, next_run};
use crate::replay::key::LOOKAHEAD;

/// It takes so many legal moves to show that a list starts anew.
const FEWEST_MOVES: usize = 2;

/// It takes so many to show that a line such as `Answer: A -> C` was no first move.
const FEWEST_AFTER_TITLE: usize = 7;

/// Where the moves after a break go.
#[derive(Debug, PartialEq, Eq)]
enum Destination {
    Onward,
    NewList,
    /// In place of the list's moves from this item on.
    InPlaceOf(usize),
}

/// Splits the moves into lists. `is_break` says whether there is a break before the move at a place.
pub fn split(
    items: &mut [Item],
    context: Context,
    is_break: impl Fn(&[Item], usize) -> bool,
) -> Vec<List> {
    let mut lists = Vec::new();
    let mut start = 0;
    while start < items.len() {
        let named = next_named_list(items, start);
        lists.extend(split_from(start, &mut items[..named.start], context, &is_break));
        // `moves = [...]` has no breaks.
        for list in split_from(named.start, &mut items[..named.end], context, |_, _| false) {
            lists.push(List { is_named: true, ..list });
        }
        start = named.end;
    }
    lists
}

/// The items of the next `moves = [...]`. A fence ends it too. If there is none, the range is empty.
fn next_named_list(items: &[Item], from: usize) -> Range<usize> {
    let is_named = |item: &Item| item.kind == ItemKind::Open { is_named: true };
    let start = from + items[from..].iter().take_while(|item| !is_named(item)).count();
    let next = (start + 1..items.len()).find(|&index| is_named(&items[index]));
    start..start + length_of_brackets(&items[start..next.unwrap_or(items.len())])
}

/// The lists among the items from `start` on.
fn split_from(
    start: usize,
    items: &mut [Item],
    context: Context,
    is_break: impl Fn(&[Item], usize) -> bool,
) -> Vec<List> {
    let mut lists = Vec::new();
    let Some(first) = next_run(items, start) else { return lists };
    let mut list = GrowingList::new(items, first, context);
    let mut from = list.span.end;
    while let Some(run) = next_run(items, from) {
        let is_in_doubt = is_break(items, run.start) || may_be_only_a_title(&list, items, context);
        let destination =
            if is_in_doubt { destination(&list, items, run, context) } else { Destination::Onward };
        let has_title = title_of(items, run.start).is_some();
        if destination == Destination::NewList {
            lists.push(list.close(items, context));
            list = GrowingList::new(items, run, context);
        } else if has_title {
            // Only a list's first move may have a title. The rest of its run is looked at next.
            items[run.start].unplay(Why::Titled);
            from = run.start + 1;
            continue;
        } else {
            if let Destination::InPlaceOf(step) = destination {
                list.take_back(&mut items[step..run.start]);
            }
            list.add(items, run.span(), context);
        }
        from = list.span.end;
    }
    lists.push(list.close(items, context));
    lists
}

/// Where the moves from this run on go, after a break.
fn destination(list: &GrowingList, items: &[Item], run: Run, context: Context) -> Destination {
    if list.has_next_step(items, run.first, context) {
        return Destination::Onward;
    }
    // By rule 5, bare numbers keep to a list of their own notation.
    let last = list.last_move(items);
    if context.wording(run.first).is_numbers && !context.have_same_body(last, run.first) {
        return Destination::NewList;
    }
    let ahead = moves(&items[run.start..]);
    let onward = list.legal_onward(ahead.clone(), context);
    if onward == LOOKAHEAD {
        return Destination::Onward;
    }
    if legal_anew(list, items, run, context) > onward {
        return Destination::NewList;
    }
    if onward == 0 && list.is_solution(context) {
        return Destination::NewList;
    }
    if let Some((step, player)) = list.before_same_step(items, run, context)
        && player.legal_run(ahead, context.glossary) > onward
    {
        return Destination::InPlaceOf(step);
    }
    Destination::Onward
}

/// How many moves from this run on are legal from the start. Too few to show a new list count as none.
fn legal_anew(list: &GrowingList, items: &[Item], run: Run, context: Context) -> usize {
    if !could_restart(list, run, context) {
        return 0;
    }
    let is_after_title = may_be_only_a_title(list, items, context);
    let fewest = if is_after_title { FEWEST_AFTER_TITLE } else { FEWEST_MOVES };
    let legal = context.legal_from_start(moves(&items[run.start..]));
    if legal >= context.grader.at_most_needed(fewest) { legal } else { 0 }
}

/// Whether a new attempt could start with this run. Where any pegs will do, the rest of every
/// solution would look like one, so it has to leave the peg that the list started from.
fn could_restart(list: &GrowingList, run: Run, context: Context) -> bool {
    if !context.grader.options.takes_any_pegs || list.legal.len() < FEWEST_MOVES {
        return true;
    }
    let peg = list.key().naming.peg(run.first.from);
    peg.is_none() || peg == context.grader.puzzle.start().tower_peg()
}

/// Whether all that the list has is a line such as `Answer: A -> C`, which may only name the puzzle.
#[inline]
fn may_be_only_a_title(list: &GrowingList, items: &[Item], context: Context) -> bool {
    if list.length > 1 {
        return false;
    }
    match title_of(items, list.span.start) {
        None | Some(Title::Prompt) => false,
        Some(Title::SetOff) => states_task(list, items, context),
        // Rule 4 has turned such a move into text, but only in a chat.
        Some(Title::RunOn) => true,
    }
}

/// Whether the list's one move names no disk, and goes from the start to the goal.
fn states_task(list: &GrowingList, items: &[Item], context: Context) -> bool {
    let only = list.last_move(items);
    if list.key().numbering.disk_place(context.wording(only)).is_some() {
        return false;
    }
    if context.grader.options.takes_any_pegs {
        let next = moves(&items[list.span.end..]).next();
        return next.is_some_and(|next| next.from == only.from);
    }
    let goal = context.grader.puzzle.goal().tower_peg();
    list.legal.first().is_some_and(|step| Some(step.to) == goal)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::gaps::is_break;
    use crate::rules::testing::{SOLUTION, lines, with_items};

    /// The lines of each list's moves.
    fn lists(answer: &str) -> Vec<Vec<u64>> {
        with_items(answer, |items, context| {
            let lists = split(items, context, |items, index| is_break(items, index, context));
            lists.iter().map(|list| lines(list.items(items), context)).collect()
        })
    }

    #[test]
    fn moves_go_on_from_the_list() {
        assert_eq!(lists("A -> C\nA -> B\nNow the rest.\nC -> B\nA -> C"), [[1, 2, 4, 5]]);
    }

    #[test]
    fn or_from_the_start_for_two_moves_at_least() {
        assert_eq!(lists("A -> C\nA -> B\nAgain.\nA -> B\nA -> C"), [[1, 2], [4, 5]]);
        assert_eq!(lists("A -> C\nA -> B\nAgain.\nA -> B"), [[1, 2, 4]]);
    }

    #[test]
    fn or_in_place_of_the_step_of_the_same_number() {
        let answer = "1. A -> C\n2. A -> C\n3. C -> B\nLet me redo that.\n2. A -> B\n3. C -> B";
        assert_eq!(lists(answer), [[1, 5, 6]]);
    }

    #[test]
    fn step_numbers_that_go_on_are_no_break() {
        assert_eq!(lists("1. B -> A\nWell.\n2. A -> C\n3. A -> B"), [[1, 3, 4]]);
    }

    #[test]
    fn after_a_solution_moves_that_cannot_go_on_are_a_list_of_their_own() {
        assert_eq!(lists(&format!("{SOLUTION}The key move:\nA -> C")).len(), 2);
        assert_eq!(lists(&format!("{SOLUTION}And last:\nC -> A")).len(), 1);
    }

    #[test]
    fn named_brackets_are_always_one_list() {
        let answer = "A -> B\nmoves = [\n[A, C],\n# again\n[A, C],\n[A, B]\n]\nC -> B";
        assert_eq!(lists(answer), [vec![1], vec![3, 5, 6], vec![8]]);
    }

    #[test]
    fn a_title_that_only_names_the_puzzle_is_no_first_move() {
        assert_eq!(lists(&format!("Answer: A -> C\n{SOLUTION}")).len(), 2);
        assert_eq!(lists(&format!("Answer: B -> A\n{SOLUTION}")).len(), 1);
    }
}
