//! What the text at some place is. It is a move only if a whole item fits a notation, the template
//! or a learnt wording, and everything else is text.
//!
//! | File | Reads |
//! |---|---|
//! | [`notations`], from [`phrases`] | `Move disk 1 from A to C`, `A -> C`, `[1, 0, 2]` and their like |
//! | [`record`], [`table`] | Moves with named fields, and rows under a header |
//! | [`board`](mod@board), from [`stacks`] | Positions |
//! | [`lead`], [`whole`] | What may stand before a move, and after it |
//! | [`marks`] | Fences, brackets, counts and `Final answer` |
//! | [`prose`] | Any other line, up to the title or the list that it may hold |

pub mod board;
pub mod found;
pub mod lead;
mod marks;
pub mod notations;
mod outline;
mod parser;
mod phrases;
pub mod prose;
pub mod record;
pub mod stacks;
pub mod table;
pub mod whole;

use board::Board;
use found::Found;
use parser::Tokens;
use table::Table;
use whole::{Ending, whole_move};

use super::item::ItemKind;
use super::tokens::TokenKind::*;
use super::tokens::{Line, MOST_TOKENS, Tag, after_group, before, skip};
use crate::text::lines;

pub use whole::has_hedge;

/// What the answer so far has shown about the rest.
#[derive(Clone, Default, PartialEq)]
pub struct Knowledge {
    pub table: Option<Table>,
    /// Until it has drawn a board, lines such as `1 -> 3` are moves.
    pub draws_boards: bool,
}

/// What has come just before an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    LineEnd,
    /// A bracket, a board, or words that led up to this item.
    Mark,
    Title,
    /// The first part of a long line of text.
    Prose,
    /// A move, of which this is the gloss.
    Move,
    /// The first move of a run.
    OneMove,
    MoreMoves,
}

/// What the grammar makes of the text at one place.
pub struct Reading {
    pub meaning: Meaning,
    pub length: usize,
    /// What it is to the next item.
    pub after: After,
}

pub enum Meaning {
    Move(Found),
    /// A row of a table. Its line goes on, unread, from this byte.
    Row(Found, usize),
    Board(Board),
    Header(Table),
    Other(ItemKind),
    Blank,
}

/// Reads the item that starts the line.
pub fn read(line: &Line, after: After, knowledge: &Knowledge) -> Reading {
    if let Some((tag, length)) = Tag::starting(line.text) {
        return Reading::new(ItemKind::Tag(tag), length, After::LineEnd);
    }
    if marks::is_fence(line) {
        return Reading::line(line, ItemKind::Fence);
    }
    if marks::is_blank(line) {
        return Reading { meaning: Meaning::Blank, length: line.last().end, after: After::LineEnd };
    }
    let reading = match after {
        After::LineEnd => row(line, knowledge)
            .or_else(|| item(line, after, knowledge))
            .or_else(|| marks::final_answer(line))
            .or_else(|| header(line)),
        After::Move => board(line, knowledge).or_else(|| Some(gloss(line))),
        After::Prose => marks::named_list(line),
        _ => item(line, after, knowledge),
    };
    reading.unwrap_or_else(|| prose::read(line, after))
}

/// An item that may stand anywhere on its line.
fn item(line: &Line, after: After, knowledge: &Knowledge) -> Option<Reading> {
    let joined = joined(line);
    board(line, knowledge)
        .or_else(|| one_move(joined.as_ref()?, after))
        .or_else(|| one_move(line, after))
        .or_else(|| marks::named_list(joined.as_ref().unwrap_or(line)))
        .or_else(|| marks::bracket(line))
        .or_else(|| ellipsis(line))
        .or_else(|| marks::count(line))
}

/// The line with those after it, if it starts with a tuple or a record that goes on in them.
fn joined<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    let open = skip(&line.tokens, &[Dash, Comma]);
    let is_unclosed = open[0].kind.opens() && after_group(open).is_none();
    is_unclosed.then(|| Line::joined(line.scanner_at(0), open[0].kind))
}

fn one_move(line: &Line, after: After) -> Option<Reading> {
    let (found, ending) = whole_move(line, &line.tokens, after)?;
    let (length, after) = match ending {
        Ending::Line => (line.last().end, After::LineEnd),
        Ending::LikeMove(next) if after.is_in_run() => (next[0].start, After::MoreMoves),
        Ending::LikeMove(next) => (next[0].start, After::OneMove),
        Ending::OtherItem(next) => (next[0].start, After::Mark),
        Ending::Gloss(next) => (next[0].start, After::Move),
    };
    Some(Reading { meaning: Meaning::Move(found), length, after })
}

/// A position, or first the step number before it.
fn board(line: &Line, knowledge: &Knowledge) -> Option<Reading> {
    let first = skip(&line.tokens, &[Dash, Comma, Bar]);
    let is_board = |board: &Board| knowledge.draws_boards || !board.is_like_moves;
    let board_at = |tokens| board::starting(line, tokens).filter(is_board);
    if let Some(board) = board_at(first) {
        let length = board.end;
        return Some(Reading { meaning: Meaning::Board(board), length, after: After::Mark });
    }
    let mut after_steps = lead::starts(first).filter(|start| start.len() < first.len());
    let start = after_steps.find(|start| board_at(start).is_some())?;
    let step = outline::of(line, before(&line.tokens, start));
    Some(Reading::up_to(start, ItemKind::Gloss(step), After::Mark))
}

fn row(line: &Line, knowledge: &Knowledge) -> Option<Reading> {
    let table = knowledge.table.as_ref()?;
    if marks::is_rule(line) {
        return Some(Reading::line(line, ItemKind::Header));
    }
    let (found, end) = table.row(line)?;
    if !found.is_complete() {
        return Some(prose::as_text(line, line.content().len()));
    }
    let length = end + lines::length_before_tag(&line.text[end..]);
    Some(Reading { meaning: Meaning::Row(found, end), length, after: After::LineEnd })
}

fn header(line: &Line) -> Option<Reading> {
    let meaning = Meaning::Header(Table::of_header(line, 0, &line.tokens)?);
    Some(Reading { meaning, length: line.last().end, after: After::LineEnd })
}

/// An ellipsis is an item of its own, since moves may follow it.
fn ellipsis(line: &Line) -> Option<Reading> {
    let [first, rest @ ..] = skip(&line.tokens, &[Comma]) else { return None };
    if first.kind != Ellipsis {
        return None;
    }
    let kind = ItemKind::Text(outline::of(line, &[*first]));
    Some(Reading::up_to(skip(rest, &[Stop, Comma]), kind, After::Mark))
}

/// What follows a move: its bracket, the words up to a board, or else the rest of the line.
fn gloss(line: &Line) -> Reading {
    let tokens = &line.tokens[..];
    let gloss = |rest| ItemKind::Gloss(outline::of(line, before(tokens, rest)));
    let board = board::first_in(line, tokens).map(|(_, rest)| rest);
    let later_board = board.filter(|rest| rest.len() < tokens.len());
    // The longer rest starts sooner.
    let ends = [after_bracket(tokens), later_board];
    if let Some(rest) = ends.into_iter().flatten().max_by_key(|rest| rest.len()) {
        return Reading::up_to(rest, gloss(rest), After::Mark);
    }
    let last = &tokens[tokens.len() - 1..];
    Reading::up_to(last, gloss(last), After::Prose)
}

/// The tokens after the round or square bracket that these start with.
fn after_bracket(tokens: Tokens) -> Option<Tokens> {
    let first = skip(tokens, &[Stop, Comma]);
    if !matches!(first[0].kind, OpenRound | OpenSquare) {
        return None;
    }
    Some(skip(after_group(first)?, &[Stop, Comma]))
}

impl After {
    /// Whether the next item is a further move of a run.
    pub fn is_in_run(self) -> bool {
        matches!(self, Self::OneMove | Self::MoreMoves)
    }

    /// How many tokens it takes to read the next item. In a run that is known to be a move.
    pub fn tokens_needed(self) -> usize {
        if self.is_in_run() { MOST_TOKENS / 3 } else { MOST_TOKENS }
    }
}

impl Reading {
    fn new(kind: ItemKind, length: usize, after: After) -> Self {
        Self { meaning: Meaning::Other(kind), length, after }
    }

    /// All of a whole line.
    fn line(line: &Line, kind: ItemKind) -> Self {
        Self::new(kind, line.last().end, After::LineEnd)
    }

    /// The text before these tokens. If they are only the line's end, it takes that too.
    fn up_to(rest: Tokens, kind: ItemKind, after: After) -> Self {
        match rest[0] {
            end if end.kind == End => Self::new(kind, end.end, After::LineEnd),
            next => Self::new(kind, next.start, after),
        }
    }
}
