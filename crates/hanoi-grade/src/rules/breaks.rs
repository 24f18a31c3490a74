//! Rule 6: after a break, the moves go where they stay legal longest.

use std::ops::Range;

use hanoi_core::Move;

use super::list::{List, ellipsis};
use super::titles::title_of;
use crate::context::Context;
use crate::read::item::{Item, ItemKind, Run, Title, Why, Written, moves, next_run};
use crate::read::wording::Notation;
use crate::replay::key::{LOOKAHEAD, Player};

/// It takes so many legal moves to show that a list starts anew.
const FEWEST_MOVES: usize = 2;

/// It takes so many to show that a line such as `Answer: A -> C` was no first move.
const FEWEST_AFTER_TITLE: usize = 7;

/// A step that is done again lies among so many items before the break.
const FURTHEST_STEP: usize = 2000;

/// Where the moves after a break go.
#[derive(Debug, PartialEq, Eq)]
enum Destination {
    Onward,
    NewList,
    /// In place of the list's moves from this item on.
    InPlaceOf(usize),
}

/// The list that moves are being added to.
struct OpenList<'a> {
    span: Range<usize>,
    length: usize,
    /// Its moves before the first illegal one, which the player has made.
    legal: Vec<Move>,
    player: Player<'a>,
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
        split_stretch(&mut items[..named.start], start, context, &is_break, &mut lists);
        // `moves = [...]` is always one list.
        let first_named = lists.len();
        split_stretch(&mut items[..named.end], named.start, context, &|_, _| false, &mut lists);
        lists[first_named..].iter_mut().for_each(|list| list.is_named = true);
        start = named.end;
    }
    lists
}

/// The items of the next `moves = [...]`. A fence ends it too. If there is none, the range is empty.
fn next_named_list(items: &[Item], from: usize) -> Range<usize> {
    let is_named = |index: &usize| items[*index].kind == ItemKind::Open { is_named: true };
    let Some(start) = (from..items.len()).find(is_named) else { return items.len()..items.len() };
    let mut depth = 1;
    for (index, item) in items.iter().enumerate().skip(start + 1) {
        match item.kind {
            ItemKind::Fence | ItemKind::Open { is_named: true } => return start..index,
            ItemKind::Open { .. } => depth += 1,
            ItemKind::Close if depth == 1 => return start..index + 1,
            ItemKind::Close => depth -= 1,
            _ => {}
        }
    }
    start..items.len()
}

/// Adds the lists among the items from `start` on.
fn split_stretch(
    items: &mut [Item],
    start: usize,
    context: Context,
    is_break: &impl Fn(&[Item], usize) -> bool,
    lists: &mut Vec<List>,
) {
    let Some(first) = next_run(items, start) else { return };
    let mut list = OpenList::new(items, first, context);
    let mut from = list.span.end;
    while let Some(run) = next_run(items, from) {
        let is_in_doubt = is_break(items, run.start) || list.may_be_only_a_title(items, context);
        let destination = if is_in_doubt && !list.numbers_go_on(items, run.start, context) {
            destination(&list, items, run.start, context)
        } else {
            Destination::Onward
        };
        match destination {
            Destination::NewList => {
                lists.push(list.close(items, context));
                list = OpenList::new(items, run, context);
            }
            // Only a list's first move may have a title.
            _ if title_of(items, run.start).is_some() => items[run.start].unplay(Why::Titled),
            Destination::InPlaceOf(step) => {
                list.take_back(&mut items[step..run.start]);
                list.add(items, run.start..run.end, context);
            }
            Destination::Onward => list.add(items, run.start..run.end, context),
        }
        from = list.span.end.max(run.start + 1);
    }
    lists.push(list.close(items, context));
}

/// Where the moves from this item on go, after a break.
fn destination(list: &OpenList, items: &[Item], index: usize, context: Context) -> Destination {
    let ahead = moves(&items[index..]);
    if are_other_numbers(list.last_move(items), &items[index], context) {
        return Destination::NewList;
    }
    let onward = list.legal_onward(ahead.clone(), context);
    if onward == LOOKAHEAD {
        return Destination::Onward;
    }
    let anew = if list.could_restart(&items[index], context) {
        context.legal_from_start(ahead.clone())
    } else {
        0
    };
    let is_after_title = list.may_be_only_a_title(items, context);
    let fewest = if is_after_title { FEWEST_AFTER_TITLE } else { FEWEST_MOVES };
    if anew > onward && anew >= context.grader.at_most_needed(fewest) {
        return Destination::NewList;
    }
    if onward == 0 && list.is_solution(context) {
        return Destination::NewList;
    }
    if let Some((step, player)) = list.before_same_step(items, index, context)
        && player.legal_run(ahead, context.glossary) > onward
    {
        return Destination::InPlaceOf(step);
    }
    Destination::Onward
}

/// Whether the item is only numbers, and the list's last move is written otherwise (rule 5).
fn are_other_numbers(last: Written, item: &Item, context: Context) -> bool {
    item.written()
        .is_some_and(|own| context.wording(own).is_numbers && !context.share_body(last, own))
}

impl<'a> OpenList<'a> {
    /// The list that starts with this run. If that has a title, only its first move is sure to be in it.
    fn new(items: &[Item], run: Run, context: Context<'a, '_>) -> Self {
        let player = context.player(moves(&items[run.start..]));
        let mut list = Self { span: run.start..run.start, length: 0, legal: Vec::new(), player };
        let end = if title_of(items, run.start).is_some() { run.start + 1 } else { run.end };
        list.add(items, run.start..end, context);
        list
    }

    /// Adds a run of like moves.
    fn add(&mut self, items: &[Item], run: Range<usize>, context: Context) {
        if self.is_legal() {
            let Player { key, board } = &mut self.player;
            key.play_run(&items[run.clone()], board, &mut self.legal, context.glossary);
        }
        self.length += run.len();
        self.span.end = run.end;
    }

    /// Makes the list's last moves, which are among these items, text.
    fn take_back(&mut self, items: &mut [Item]) {
        self.length -= moves(items).count();
        self.player = self.player_after(self.length);
        self.legal.truncate(self.length);
        items.iter_mut().for_each(|item| item.unplay(Why::Redone));
    }

    fn close(&self, items: &[Item], context: Context) -> List {
        let first = items[self.span.start].written();
        List {
            legal_moves: self.legal.len(),
            is_solution: self.is_solution(context),
            is_templated: first
                .is_some_and(|first| context.wording(first).notation == Notation::Template),
            trails_off: ellipsis(&items[self.span.end..]).is_some(),
            ..List::new(self.span.clone(), self.length)
        }
    }

    fn is_legal(&self) -> bool {
        self.legal.len() == self.length
    }

    fn is_solution(&self, context: Context) -> bool {
        self.is_legal() && context.grader.is_goal(&self.player.board.position())
    }

    fn last_move(&self, items: &[Item]) -> Written {
        items[self.span.end - 1].written().expect("a list ends in a move")
    }

    fn legal_onward(&self, ahead: impl Iterator<Item = Written>, context: Context) -> usize {
        if self.is_legal() { self.player.clone().legal_run(ahead, context.glossary) } else { 0 }
    }

    /// Whether a new attempt could start with this move. Where any pegs will do, the rest of every
    /// solution would look like one, so it has to leave the peg that the list started from.
    fn could_restart(&self, item: &Item, context: Context) -> bool {
        if !context.grader.options.takes_any_pegs || self.legal.len() < FEWEST_MOVES {
            return true;
        }
        let peg = item.written().and_then(|written| self.player.key.naming.peg(written.from));
        peg.is_none() || peg == context.grader.puzzle.start().tower_peg()
    }

    /// Whether all that it has is a line such as `Task: A -> C`, which may only name the puzzle.
    #[inline]
    fn may_be_only_a_title(&self, items: &[Item], context: Context) -> bool {
        match title_of(items, self.span.start) {
            _ if self.length > 1 => false,
            None | Some(Title::Prompt) => false,
            Some(Title::SetOff) => self.states_task(items, context),
            Some(Title::RunOn) => true,
        }
    }

    /// Whether its one move names no disk, and goes from the start to the goal.
    fn states_task(&self, items: &[Item], context: Context) -> bool {
        let first = self.last_move(items);
        if self.player.key.numbering.disk_place(context.wording(first)).is_some() {
            return false;
        }
        if context.grader.options.takes_any_pegs {
            return moves(&items[self.span.end..])
                .next()
                .is_some_and(|next| next.from == first.from);
        }
        self.legal
            .first()
            .is_some_and(|step| Some(step.to) == context.grader.puzzle.goal().tower_peg())
    }

    fn step_of(&self, item: &Item, context: Context) -> Option<u16> {
        let written = item.written()?;
        self.player.key.numbering.step(written, context.wording(written))
    }

    /// Whether the move at this place has the list's next step number.
    fn numbers_go_on(&self, items: &[Item], index: usize, context: Context) -> bool {
        let last = self.step_of(&items[self.span.end - 1], context);
        last.is_some_and(|last| self.step_of(&items[index], context) == Some(last + 1))
    }

    /// The list's move that has the same step number as the one at this place, and a player before it.
    fn before_same_step(
        &self,
        items: &[Item],
        index: usize,
        context: Context,
    ) -> Option<(usize, Player<'a>)> {
        let step = self.step_of(&items[index], context)?;
        let mut earlier = (self.span.start + 1..index).rev().take(FURTHEST_STEP);
        let same = earlier.find(|&earlier| self.step_of(&items[earlier], context) == Some(step))?;
        let kept = self.length - moves(&items[same..index]).count();
        (kept <= self.legal.len()).then(|| (same, self.player_after(kept)))
    }

    /// The player as it was after so many of the legal moves.
    fn player_after(&self, moves: usize) -> Player<'a> {
        let mut player = self.player.clone();
        for &step in self.legal[moves..].iter().rev() {
            player.board.undo(step).expect("the move was made");
        }
        player
    }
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
