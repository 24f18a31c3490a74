//! Rule 5: a lone move amid text, in a wording that no move near it has, is text too.

use super::gaps::{follows_text, is_prose};
use crate::context::Context;
use crate::read::item::{Item, Run, Why, Written, next_run};
use crate::replay::key::LOOKAHEAD;

/// Turns a move into text if it only stands in an explanation, as `2. Move the largest disk` may.
pub fn unplay_strays(items: &mut [Item], context: Context) {
    // The last move of each earlier run.
    let mut earlier: Vec<Written> = Vec::new();
    let mut from = 0;
    while let Some(run) = next_run(items, from) {
        if is_stray(items, run, &earlier, context) {
            items[run.start].unplay(Why::Stray);
        } else {
            earlier.push(run.last);
        }
        from = run.end;
    }
}

fn is_stray(items: &[Item], run: Run, earlier: &[Written], context: Context) -> bool {
    let Some(&last) = earlier.last() else { return false };
    let is_alike = |other: &Written| context.are_alike(run.first, *other);
    if run.len() > 1 || earlier.iter().rev().take(LOOKAHEAD).any(is_alike) {
        return false;
    }
    if !follows_text(items, run.start, context) || is_current_step(last, run.first, context) {
        return false;
    }
    match next_run(items, run.end) {
        Some(next) => items[run.end..next.start].iter().any(is_prose) && !is_alike(&next.first),
        None => true,
    }
}

/// Whether it has the next step number, or does the last step again.
fn is_current_step(last: Written, written: Written, context: Context) -> bool {
    let Some(last_step) = context.step_number(last) else { return false };
    let Some(step) = context.step_number(written) else { return false };
    matches!(step.checked_sub(last_step), Some(0 | 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::played;

    #[test]
    fn a_lone_move_in_new_words_is_text() {
        assert_eq!(played("A -> C\nThe key step:\nMove A to B\nThat is all.", unplay_strays), [1]);
    }

    #[test]
    fn it_is_played_in_known_words_with_a_current_step_number_or_beside_another() {
        assert_eq!(played("A -> C\nAnd on:\nA -> B", unplay_strays), [1, 3]);
        assert_eq!(played("1. A -> C\nAnd on:\n2. Move A to B", unplay_strays), [1, 3]);
        assert_eq!(played("1. A -> C\nOr rather:\nStep 1: A -> B", unplay_strays), [1, 3]);
        assert_eq!(played("A -> C\nAnd on:\nMove A to B\nC -> B", unplay_strays), [1, 3, 4]);
    }
}
