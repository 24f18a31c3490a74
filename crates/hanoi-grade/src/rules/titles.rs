//! Rule 4: a prompt or a title may be glued to a list's first move.

use super::list::List;
use crate::context::Context;
use crate::read::item::{Item, ItemKind, Title, Why, moves};
use crate::replay::key::LOOKAHEAD;

/// Turns each move that has a title into text, unless it could be the first move of a list.
pub fn unplay_titled_moves(items: &mut [Item], context: Context) {
    let titled: Vec<_> =
        (1..items.len()).filter(|&index| title_of(items, index).is_some()).collect();
    for &index in &titled {
        if title_of(items, index) == Some(Title::RunOn) {
            items[index].unplay(Why::Titled);
        }
    }
    // An answer's only move has no list to head.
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
    for later in (index + 1..items.len()).take(LOOKAHEAD) {
        let Some(written) = items[later].written() else { continue };
        if context.have_same_body(first, written) && title_of(items, later).is_none() {
            return true;
        }
    }
    false
}

/// The place of a move that other words run into, if the list would need it for its first.
pub fn doubtful_first_move(list: &List, items: &[Item], context: Context) -> Option<usize> {
    let index = items[..list.span.start].iter().rposition(|item| !item.goes_with_move())?;
    let ItemKind::Unplayed(Why::Titled, titled) = items[index].kind else { return None };
    let first = items[list.span.start].written()?;
    if list.is_solution || !context.have_same_body(titled, first) {
        return None;
    }
    let own_moves = moves(list.items(items));
    let without_it = context.legal_from_start(own_moves.clone());
    let with_it = context.legal_from_start([titled].into_iter().chain(own_moves));
    // The move itself counts for one, so it has to make a further one legal.
    (with_it > without_it + 1).then_some(index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::{line_found, played};

    #[test]
    fn a_title_may_head_a_list_that_is_worded_like_its_move() {
        assert_eq!(played("Result: A -> C\nA -> B", unplay_titled_moves), [1, 2]);
        assert_eq!(played("Result: A -> C\nMove A to B", unplay_titled_moves), [2]);
    }

    #[test]
    fn a_question_always_does() {
        assert_eq!(played("How many disks? A -> C\nMove A to B", unplay_titled_moves), [1, 2]);
        assert_eq!(played("Wie viele? A -> C\nMove A to B", unplay_titled_moves), [1, 2]);
    }

    #[test]
    fn words_that_run_on_make_a_remark() {
        assert_eq!(played("This clears the way A -> C\nA -> B", unplay_titled_moves), [2]);
        assert_eq!(played("Please do not move A to C\nMove A to B", unplay_titled_moves), [2]);
        assert_eq!(played("I write \"Move A to C\"\nMove A to B", unplay_titled_moves), [2]);
        assert_eq!(played("Goal: A -> C\nA -> B", unplay_titled_moves), [2]);
    }

    #[test]
    fn a_move_that_words_run_into_is_in_doubt_only_if_the_list_needs_it() {
        let doubtful = |answer| line_found(answer, doubtful_first_move);
        assert_eq!(doubtful("Anzahl der Scheiben A -> C\nA -> B\nC -> B"), Some(1));
        assert_eq!(doubtful("It all goes A -> C\nA -> C\nA -> B"), None);
    }

    #[test]
    fn the_only_move_keeps_its_title() {
        assert_eq!(played("Answer: A -> C", unplay_titled_moves), [1]);
    }
}
