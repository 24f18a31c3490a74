//! Holding the positions that an answer states against those that its moves reach.

use hanoi_core::Board;

use crate::context::Context;
use crate::document::Document;
use crate::read::grammar::board::{self, Stacks};
use crate::read::item::{Item, ItemKind, in_runs, moves};
use crate::read::trail::stacks_of;
use crate::read::wording::Notation;
use crate::rules::gaps::is_prose;
use crate::rules::list::List;

/// A board after more lines of text than this is no longer the position after the move.
const FURTHEST_BOARD: usize = 4;

/// Compares stated positions with a board.
#[derive(Default)]
pub struct BoardCheck {
    /// Whether the answer lists each stack from the top, once a position has shown it.
    is_top_first: Option<bool>,
}

/// The number of the first legal move after which the answer states a position, and only wrong ones.
pub fn first_false_board(list: &List, document: &Document) -> Option<u64> {
    let context = document.context();
    let section = &document.sections[document.section_of(list)];
    let items = &document.items[list.span.start..section.items.end];
    if !in_runs(items).any(|run| may_state_board(&run[0], context)) {
        return None;
    }
    let mut player = context.player(moves(list.items(&document.items)));
    if player.key.numbering.counts_from_zero {
        return None;
    }
    let takes_any_pegs = context.grader.options.takes_any_pegs;
    let mut check = BoardCheck::default();
    let with_what_follows = items.chunk_by(|_, next| !next.is_move()).take(list.length);
    for (number, step) in (1..).zip(with_what_follows) {
        player.play(step[0].written()?, context.glossary)?;
        let stated = stated_boards(step, context);
        // A wrong one may be a look back or the goal, so a right one clears it.
        let is_right = |stacks: &Stacks| check.is_right(stacks, &player.board, takes_any_pegs);
        if !stated.is_empty() && !stated.iter().any(is_right) {
            return Some(number);
        }
    }
    None
}

#[inline]
fn may_state_board(item: &Item, context: Context) -> bool {
    let Some(written) = item.written() else { return item.kind == ItemKind::Board };
    match context.wording(written).notation {
        Notation::Row { board } => board.is_some(),
        Notation::Record { shows_board } => shows_board,
        _ => false,
    }
}

/// The positions that a move and the items after it state, unless the first is too far on.
fn stated_boards(step: &[Item], context: Context) -> Vec<Stacks> {
    let Some(first) = step.iter().position(|item| may_state_board(item, context)) else {
        return Vec::new();
    };
    if step[..first].iter().filter(|item| is_prose(item)).count() > FURTHEST_BOARD {
        return Vec::new();
    }
    let stating = step.iter().filter(|item| may_state_board(item, context));
    stating.filter_map(|item| stated_board(item, context)).collect()
}

fn stated_board(item: &Item, context: Context) -> Option<Stacks> {
    let pegs = context.grader.pegs();
    if let Some(written) = item.written()
        && let Notation::Row { board: Some(cells) } = context.wording(written).notation
    {
        return board::in_row(context.text(item), cells, &pegs);
    }
    board::first_in_text(context.text(item), &pegs)
}

impl BoardCheck {
    /// Whether the stacks show the board. Where the pegs are the list's own choice, so is their order.
    pub fn is_right(&mut self, stated: &Stacks, board: &Board, takes_any_pegs: bool) -> bool {
        if self.is_top_first.is_none() && stated.iter().any(|stack| stack.len() > 1) {
            self.is_top_first = Some(stated.iter().all(|stack| stack.is_sorted()));
        }
        let mut actual = stacks_of(&board.position());
        if self.is_top_first == Some(true) {
            for stack in &mut actual {
                stack.reverse();
            }
        }
        if takes_any_pegs {
            actual.iter().all(|stack| stated.contains(stack))
        } else {
            actual == *stated
        }
    }
}
