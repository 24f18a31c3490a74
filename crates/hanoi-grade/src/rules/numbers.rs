//! Rule 5: bare or bracketed numbers may be a board, and so keep to a list of their own notation.

use std::ops::Range;

use crate::context::Context;
use crate::read::item::{Item, ItemKind, Why, Written, moves, next_run};

/// Fewer rows of numbers are never a list beside one in another notation.
const FEWEST_MOVES: usize = 3;

/// Makes a few rows of numbers text if they follow a move in another notation, as `3 2 1` may.
pub fn unplay_rows_of_boards(items: &mut [Item], context: Context) {
    let Some(first) = next_run(items, 0) else { return };
    let mut last = first.last;
    let mut from = first.end;
    while let Some(run) = next_run(items, from) {
        if context.wording(run.first).is_numbers && !context.share_body(last, run.first) {
            let rows = like_rows(items, run.start, run.first, context);
            if could_be_board(items, rows.clone(), context) {
                from = rows.end;
                items[rows].iter_mut().for_each(|row| row.unplay(Why::Numbers));
                continue;
            }
        }
        last = run.last;
        from = run.end;
    }
}

/// The items from this move on, up to the next move in another notation.
fn like_rows(items: &[Item], start: usize, first: Written, context: Context) -> Range<usize> {
    let is_like = |item: &&Item| item.written().is_none_or(|row| context.share_body(first, row));
    start..start + items[start..].iter().take_while(is_like).count()
}

fn could_be_board(items: &[Item], rows: Range<usize>, context: Context) -> bool {
    let earlier =
        items[..rows.start].iter().rfind(|item| !matches!(item.kind, ItemKind::Comment(_)));
    let is_in_brackets = earlier.is_some_and(|item| matches!(item.kind, ItemKind::Open { .. }));
    let rows = moves(&items[rows]);
    let is_numbered = rows.clone().all(|row| context.wording(row).has_step_number());
    if is_in_brackets || is_numbered {
        return false;
    }
    let puzzle = &context.grader.puzzle;
    let height = rows.clone().count();
    let is_route = |row: Written| {
        let is_peg = |label| context.grader.pegs().is_known(&context.glossary.labels.text(label));
        row.from != row.to && row.from.is_some_and(is_peg) && row.to.is_some_and(is_peg)
    };
    height < FEWEST_MOVES
        || height <= puzzle.disks().max(puzzle.pegs()) && !rows.clone().all(is_route)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::played;

    #[test]
    fn a_row_or_an_upright_board_after_a_move_is_text() {
        assert_eq!(played("1 -> 3\n3 2 1\n1 -> 2", unplay_rows_of_boards), [1, 3]);
        assert_eq!(played("1 -> 3\n0 0 0\n2 0 0\n3 0 1\n1 -> 2", unplay_rows_of_boards), [1, 5]);
    }

    #[test]
    fn three_moves_or_a_list_in_brackets_are_no_board() {
        assert_eq!(played("1 -> 3\n1 3\n1 2\n3 2", unplay_rows_of_boards), [1, 2, 3, 4]);
        assert_eq!(played("1 -> 3\n[[1, 1, 3]]", unplay_rows_of_boards), [1, 2]);
    }
}
