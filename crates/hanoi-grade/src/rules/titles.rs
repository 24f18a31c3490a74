//! Rule 4: a prompt or a title may be glued to a list's first move.

use crate::context::Context;
use crate::read::item::{Item, ItemKind, Title, Why, moves};
use crate::replay::key::LOOKAHEAD;

/// Makes each move with a title text, unless it could be the first move of a list.
pub fn unplay_titled_moves(items: &mut [Item], context: Context) {
    let titled: Vec<_> =
        (1..items.len()).filter(|&index| title_of(items, index).is_some()).collect();
    for &index in &titled {
        if title_of(items, index) == Some(Title::RunOn) {
            items[index].unplay(Why::Titled);
        }
    }
    if moves(items).nth(1).is_none() {
        return;
    }
    for index in titled {
        if title_of(items, index) == Some(Title::SetOff) && !heads_list(items, index, context) {
            items[index].unplay(Why::Titled);
        }
    }
}

/// The title of the move at this place.
#[inline]
pub fn title_of(items: &[Item], index: usize) -> Option<Title> {
    match items[..index].last()?.kind {
        ItemKind::Title(title) => Some(title),
        _ => None,
    }
}

/// Whether a move with no title is worded like this one, and follows soon.
fn heads_list(items: &[Item], index: usize, context: Context) -> bool {
    let Some(first) = items[index].written() else { return false };
    let is_like_first = |later: usize| {
        let is_alike = items[later].written().is_some_and(|later| context.share_body(first, later));
        is_alike && title_of(items, later).is_none()
    };
    (index + 1..items.len()).take(LOOKAHEAD).any(is_like_first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::played;

    #[test]
    fn a_title_may_head_a_list_that_is_worded_like_its_move() {
        assert_eq!(played("Result: A -> C\nA -> B", unplay_titled_moves), [1, 2]);
        assert_eq!(played("Result: A -> C\nMove A to B", unplay_titled_moves), [2]);
    }

    #[test]
    fn a_question_always_does() {
        assert_eq!(played("How many disks? A -> C\nMove A to B", unplay_titled_moves), [1, 2]);
    }

    #[test]
    fn words_that_run_on_make_a_remark() {
        assert_eq!(played("This clears the way A -> C\nA -> B", unplay_titled_moves), [2]);
        assert_eq!(played("Goal: A -> C\nA -> B", unplay_titled_moves), [2]);
    }

    #[test]
    fn the_only_move_keeps_its_title() {
        assert_eq!(played("Answer: A -> C", unplay_titled_moves), [1]);
    }
}
