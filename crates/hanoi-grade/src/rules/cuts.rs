//! Rule 8: the text may end inside a move, or inside the list's brackets.

use super::broken::next_step;
use super::likeness::{Opening, Piece};
use super::list::List;
use crate::context::Context;
use crate::read::item::{Item, ItemKind};
use crate::text::numbers;

/// The place of the last item, if the text ends there inside a move or its step number.
pub fn cut_move(list: &List, items: &[Item], context: Context) -> Option<usize> {
    let end = only_item_after(list, items)?;
    if list.is_open || items[end].is_move() || items[end].is_ellipsis() {
        return None;
    }
    let text = Opening::of(items, end, context);
    let step = match text.pieces[..] {
        [] => text.step,
        [Piece::Number] if text.step.is_none() => numbers(context.text(&items[end])).next(),
        _ => None,
    };
    if step.is_some_and(|step| starts_next_step(step, list.items(items), context)) {
        return Some(end);
    }
    if matches!(items[end].kind, ItemKind::Count { .. }) {
        return None;
    }
    let last = list.span.end - 1;
    let model = Opening::of(items, last, context);
    let notation = &context.wording(items[last].written()?).notation;
    text.is_start_of(&model, notation).then_some(end)
}

/// The place of the one item that follows the list, glosses and boards aside.
fn only_item_after(list: &List, items: &[Item]) -> Option<usize> {
    let mut later = (list.span.end..items.len()).filter(|&index| !items[index].goes_with_move());
    let first = later.next()?;
    later.next().is_none().then_some(first)
}

/// Whether a bare number is that of the step after these items, or the start of that.
fn starts_next_step(number: u64, items: &[Item], context: Context) -> bool {
    let Some(next) = next_step(items, context) else { return false };
    next.to_string().starts_with(&number.to_string())
}

/// Whether the list's brackets are never closed.
pub fn ends_in_brackets(list: &List, items: &[Item]) -> bool {
    let (earlier, later) = items.split_at(list.span.end);
    let edge_after = later.iter().find(|item| item.is_edge());
    if edge_after.is_some_and(|edge| edge.kind == ItemKind::Close) {
        return false;
    }
    let edge_before = earlier.iter().rfind(|item| item.is_edge());
    edge_before.is_some_and(Item::opens)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{line_found, with_last_list};

    #[test]
    fn the_text_may_end_inside_a_move_or_its_step_number() {
        let cut = |end| line_found(&format!("1. Move disk 1 from A to C\n{end}"), cut_move);
        for end in ["2. Move disk 2 fr", "2. Mo", "2.", "2"] {
            assert_eq!(cut(end), Some(2), "{end}");
        }
        assert_eq!(cut("I give up."), None);
    }

    #[test]
    fn or_inside_the_brackets() {
        let is_open =
            |answer| with_last_list(answer, |list, items, _| ends_in_brackets(list, items));
        assert!(is_open("[[1, A, C], [2, A, B],"));
        assert!(!is_open("[[1, A, C], [2, A, B]]"));
        assert!(!is_open("[1, A, C], [2, A, B]"));
    }
}
