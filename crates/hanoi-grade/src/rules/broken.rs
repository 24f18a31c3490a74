//! Rule 8: legal moves may not run straight on into a broken move.

use foldhash::HashMap;

use super::likeness::Opening;
use super::list::List;
use super::titles::title_of;
use crate::context::Context;
use crate::read::item::{Item, ItemKind, Why, length_of_brackets, moves, runs};

/// The place of the first broken move after a move of the list.
pub fn first_broken_move(list: &List, items: &[Item], context: Context) -> Option<usize> {
    let like_move = first_like_a_move(list, items, context);
    let odd_item = first_odd_item_in_brackets(list, items);
    [like_move, odd_item].into_iter().flatten().min()
}

/// The first item that directly follows a move, and opens like it or takes its next step number.
fn first_like_a_move(list: &List, items: &[Item], context: Context) -> Option<usize> {
    // Like moves open alike, so one model serves for each wording.
    let mut models = HashMap::default();
    for run in runs(list.items(items)) {
        let last = list.span.start + run.end - 1;
        for next in neighbours(items, last) {
            let text = Opening::of(items, next, context);
            if takes_next_step(&text, &items[list.span.start..=last], context) {
                return Some(next);
            }
            // A prompt that is asked again opens as the move did that it was glued to.
            if title_of(items, last).is_some() && !text.names_pegs {
                continue;
            }
            let open_model = || Opening::of(items, last, context);
            let model = models.entry(run.last.wording).or_insert_with(open_model);
            if text.is_like(model, &context.wording(run.last).notation) {
                return Some(next);
            }
        }
    }
    None
}

/// Whether the text says to move something, under the step number that follows these items.
fn takes_next_step(text: &Opening, items: &[Item], context: Context) -> bool {
    text.is_order && text.step.is_some() && text.step == next_step(items, context)
}

/// The number of the step after these moves, if they are numbered one by one.
pub fn next_step(items: &[Item], context: Context) -> Option<u64> {
    let mut moves = moves(items).rev();
    let last = u64::from(context.step_number(moves.next()?)?);
    if let Some(earlier) = moves.next() {
        let before_last = u64::from(context.step_number(earlier)?);
        if before_last + 1 != last {
            return None;
        }
    }
    Some(last + 1)
}

/// The places that directly follow a move, past its gloss and any drawing, and could be a broken move.
#[inline]
fn neighbours(items: &[Item], index: usize) -> impl Iterator<Item = usize> {
    let passed = items[index + 1..].iter().take_while(|item| belongs_to_move(item)).count();
    let places = (index + 1..items.len()).take(passed + 1);
    places.filter(|&place| could_be_broken(&items[place]))
}

fn belongs_to_move(item: &Item) -> bool {
    match item.kind {
        ItemKind::Gloss(_) | ItemKind::Board => true,
        ItemKind::Unplayed(why, _) => matches!(why, Why::Echo | Why::Numbers),
        ItemKind::Text(outline) => !outline.has_words && !outline.trails_off,
        _ => false,
    }
}

fn could_be_broken(item: &Item) -> bool {
    match item.kind {
        ItemKind::Text(outline) => !outline.trails_off,
        ItemKind::Title(_) | ItemKind::Unplayed(Why::LastResort, _) => true,
        _ => false,
    }
}

/// The first item in the list's brackets that is no move, and that a move or a bracket follows.
fn first_odd_item_in_brackets(list: &List, items: &[Item]) -> Option<usize> {
    let mut start = opening_bracket(list, items).unwrap_or(list.span.start);
    // A list may be spread over several pairs of brackets.
    while let Some(offset) = items[start..list.span.end].iter().position(Item::opens) {
        let open = start + offset;
        let brackets = &items[open..open + length_of_brackets(&items[open..])];
        let own = without_later_list(brackets, list.span.end - open);
        if let Some(odd) = first_odd_item(own) {
            return Some(open + odd);
        }
        start = list.span.end.min(open + brackets.len());
    }
    None
}

/// The items before the first move from this place on.
fn without_later_list(items: &[Item], from: usize) -> &[Item] {
    let later = items.iter().skip(from).position(Item::is_move);
    later.map_or(items, |later| &items[..from + later])
}

fn first_odd_item(items: &[Item]) -> Option<usize> {
    let end = items.iter().rposition(|item| item.is_move() || item.kind == ItemKind::Close)?;
    // The text after an ellipsis only says what is left out.
    let mut is_after_ellipsis = false;
    for (index, item) in items[..end].iter().enumerate() {
        if item.is_move() {
            is_after_ellipsis = false;
        } else if item.is_ellipsis() {
            is_after_ellipsis = true;
        } else if is_odd(item) && !is_after_ellipsis {
            return Some(index);
        }
    }
    None
}

fn is_odd(item: &Item) -> bool {
    could_be_broken(item) || matches!(item.kind, ItemKind::Unplayed(..) | ItemKind::Count { .. })
}

/// The place of the bracket that is open where the list has its first move.
fn opening_bracket(list: &List, items: &[Item]) -> Option<usize> {
    let earlier = &items[..list.span.start];
    let edge = earlier.iter().rposition(|item| item.is_edge() || item.is_move())?;
    items[edge].opens().then_some(edge)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::line_found;

    #[test]
    fn a_broken_move_opens_like_a_move_or_takes_the_next_step() {
        let broken = |answer| line_found(answer, first_broken_move);
        assert_eq!(broken("Move disk 1 from A to C\nMove disk 2 fro mA to B"), Some(2));
        assert_eq!(broken("1. A -> C\n2. Move both disks to B"), Some(2));
        assert_eq!(broken("1. A -> C\n2. That was easy."), None);
    }

    #[test]
    fn in_brackets_any_other_item_is_one() {
        assert_eq!(line_found("[\n[1, A, C],\nnull\n]", first_broken_move), Some(3));
        assert_eq!(line_found("[\n[1, A, C],\n# Good.\n]\nnull", first_broken_move), None);
    }
}
