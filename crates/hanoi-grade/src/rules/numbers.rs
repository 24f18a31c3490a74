//! Rule 5: bare or bracketed numbers may be a board, and so keep to a list of their own notation.

use std::ops::Range;

use crate::context::Context;
use crate::read::item::{Item, ItemKind, Run, Why, Written, moves, next_run, unplay_all};

/// Fewer rows of numbers are never a list beside one in another notation.
const FEWEST_MOVES: usize = 3;

/// Turns a few rows of numbers into text if they follow a move in another notation, as `3 2 1` may.
pub fn unplay_rows_of_boards(items: &mut [Item], context: Context) {
    let Some(first) = next_run(items, 0) else { return };
    let mut last = first.last;
    let mut from = first.end;
    while let Some(run) = next_run(items, from) {
        if let Some(board) = board_at(items, run, last, context) {
            from = board.end;
            unplay_all(&mut items[board], Why::Numbers);
        } else {
            from = run.end;
            last = run.last;
        }
    }
}

/// The items of the board that starts with this run, given the last move before it.
fn board_at(items: &[Item], run: Run, last: Written, context: Context) -> Option<Range<usize>> {
    if !context.wording(run.first).is_numbers || context.have_same_body(last, run.first) {
        return None;
    }
    let rows = like_rows(items, run, context);
    could_be_board(items, rows.clone(), context).then_some(rows)
}

/// The items from this run on, up to the next move in another notation.
fn like_rows(items: &[Item], run: Run, context: Context) -> Range<usize> {
    let is_like =
        |item: &&Item| item.written().is_none_or(|row| context.have_same_body(run.first, row));
    run.start..run.start + items[run.start..].iter().take_while(is_like).count()
}

fn could_be_board(items: &[Item], span: Range<usize>, context: Context) -> bool {
    let is_comment = |item: &Item| matches!(item.kind, ItemKind::Comment(_));
    let earlier = items[..span.start].iter().rfind(|item| !is_comment(item));
    if earlier.is_some_and(Item::opens) {
        return false;
    }
    let mut rows = moves(&items[span]);
    if rows.clone().all(|row| context.wording(row).has_step_number()) {
        return false;
    }
    let height = rows.clone().count();
    if height < FEWEST_MOVES {
        return true;
    }
    let puzzle = &context.grader.puzzle;
    let tallest_board = puzzle.disks().max(puzzle.pegs());
    height <= tallest_board && !rows.all(|row| is_route(row, context))
}

/// Whether the row names two different pegs.
fn is_route(row: Written, context: Context) -> bool {
    let is_peg = |label| context.grader.pegs().is_known(&context.glossary.labels.text(label));
    row.from != row.to && row.from.is_some_and(is_peg) && row.to.is_some_and(is_peg)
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
