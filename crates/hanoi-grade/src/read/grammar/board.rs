//! A whole position: `[3, 2] [] [1]`, or `A: 3 2`, `B:` and `C: 1`.
//!
//! Only here does the grammar look at values, since `[6, 5] [4, 3] [2, 1]` could also be three moves.

use winnow::Parser;

use super::parser::Tokens;
use super::stacks::{Heading, Stack, may_start, position, stack};
use super::table::cells;
use crate::read::pegs::{LabelSet, Pegs};
use crate::read::tokens::TokenKind::*;
use crate::read::tokens::{Line, Scanner, before, has};
use crate::read::wording::BoardCells;
use crate::text::{number, numbers};

/// Each peg's disks, as they are written.
pub type Stacks = Vec<Vec<u64>>;

pub struct Board {
    pub stacks: Stacks,
    /// The byte after its last token.
    pub end: usize,
    /// Each of its lines is also a move, as `1 -> 3`, `2 -> 2` and `3 -> 1` are.
    pub is_like_moves: bool,
}

/// The position that starts with these tokens of the line. It may go on in later lines.
pub fn starting(line: &Line, tokens: Tokens) -> Option<Board> {
    if !may_start(line, tokens) {
        return None;
    }
    // A move such as `[1, 0, 2]` shows at once that it is no stack.
    if let Ok((_, first)) = stack.parse_peek(tokens) {
        disks_of(&first, line)?;
    }
    let puzzle = line.pegs.puzzle;
    let mut rest = tokens;
    if let Ok(stacks) = position(&mut rest, puzzle.pegs()) {
        return checked(&stacks, before(tokens, rest), line);
    }
    // This is enough for each disk to have a line, and each peg a long heading.
    let most_tokens = 3 * puzzle.disks() + 12 * puzzle.pegs();
    // A line that has as many has shown all that later lines could.
    if tokens.len() > most_tokens {
        return None;
    }
    let lines = Line::with_later_lines(line.scanner_at(tokens[0].start), most_tokens);
    let mut rest = &lines.tokens[..];
    let stacks = position(&mut rest, puzzle.pegs()).ok()?;
    checked(&stacks, before(&lines.tokens, rest), &lines)
}

/// The first position among these tokens of the line, with the tokens from its start on.
pub fn first_in<'a>(line: &Line, tokens: Tokens<'a>) -> Option<(Board, Tokens<'a>)> {
    (0..tokens.len()).find_map(|index| {
        let rest = &tokens[index..];
        Some((starting(line, rest)?, rest))
    })
}

/// The position that the rest of a table's row states, perhaps with a cell for each peg.
pub fn in_row(row: &[u8], place: BoardCells, pegs: &Pegs) -> Option<Stacks> {
    let mut cells: Vec<_> = cells(row, 0, place.separator).skip(place.cells_before).collect();
    // In Markdown, a bar also ends the row.
    if place.separator == b'|' {
        cells.pop_if(|last| row[last.clone()].trim_ascii().is_empty());
    }
    let text = &row[cells.first()?.start..cells.last()?.end];
    let is_plain = |byte: &u8| byte.is_ascii_digit() || b" ,;|\t-[]\"".contains(byte);
    if cells.len() == pegs.puzzle.pegs() && text.iter().all(is_plain) {
        return Some(cells.into_iter().map(|cell| numbers(&row[cell]).collect()).collect());
    }
    first_in_text(text, pegs)
}

/// The first position in some text.
pub fn first_in_text(text: &[u8], pegs: &Pegs) -> Option<Stacks> {
    let scanner = Scanner { text, pegs, at: 0 };
    let mut line = Line::new(scanner.clone());
    // A record may take several lines.
    if line.tokens[0].kind == OpenCurly {
        line = Line::joined(scanner, OpenCurly);
    }
    first_in(&line, &line.tokens).map(|(board, _)| board.stacks)
}

/// The stacks as a position, unless their values say that they are something else.
fn checked(stacks: &[Stack], tokens: Tokens, line: &Line) -> Option<Board> {
    let disks: Stacks = stacks.iter().map(|stack| disks_of(stack, line)).collect::<Option<_>>()?;
    if disks.iter().all(Vec::is_empty) {
        return None;
    }
    let headings = stacks.iter().filter_map(|stack| stack.heading);
    let labels: Vec<_> = headings.map(|heading| line.text_of(heading.label)).collect();
    let slips = slips(&disks, line.pegs.puzzle.disks());
    let is_position = match stacks[0].heading {
        Some(heading) if heading.label.kind != Number => true,
        Some(Heading { has_noun: true, link: Some(Colon), .. }) => true,
        None | Some(Heading { link: Some(Colon), .. }) => slips <= 1,
        // `1 -> 3` may well be a move.
        Some(_) => slips == 0 && labels.is_sorted_by_key(|label| number(label)),
    };
    if !is_position {
        return None;
    }
    let is_like_moves = is_like_moves(&stacks[0], &disks, tokens);
    let stacks = in_order(disks, &labels, line.pegs)?;
    Some(Board { stacks, end: tokens.last()?.end, is_like_moves })
}

/// The stack's disks, unless one of its numbers can be none.
fn disks_of(stack: &Stack, line: &Line) -> Option<Vec<u64>> {
    let numbers = stack.content.iter().filter(|token| token.kind == Number);
    numbers.map(|&disk| number(line.text_of(disk)).filter(|&disk| disk > 0)).collect()
}

/// Whether each stack is a number, an arrow and a number.
fn is_like_moves(first: &Stack, disks: &Stacks, tokens: Tokens) -> bool {
    let Some(heading) = first.heading else { return false };
    let is_bare_number = heading.label.kind == Number && !heading.has_noun;
    is_bare_number && has(tokens, Arrow) && disks.iter().all(|stack| stack.len() == 1)
}

/// By how many disks the stacks are off from holding each disk once.
fn slips(stacks: &Stacks, disks: usize) -> usize {
    let mut distinct = stacks.concat();
    let written = distinct.len();
    distinct.sort_unstable();
    distinct.dedup();
    distinct.retain(|&disk| disk <= disks as u64);
    written.max(disks) - distinct.len()
}

/// The stacks from the left peg to the right. Labels of no set are taken in the order of the text.
pub fn in_order(stacks: Stacks, labels: &[&[u8]], pegs: &Pegs) -> Option<Stacks> {
    if (0..labels.len()).any(|index| labels[..index].contains(&labels[index])) {
        return None;
    }
    let pegs_in = |set| labels.iter().map(|label| pegs.peg(set, label)).collect::<Option<Vec<_>>>();
    let order = LabelSet::ALL.into_iter().find_map(pegs_in).unwrap_or_default();
    if order.is_empty() {
        return Some(stacks);
    }
    let mut placed: Vec<_> = order.into_iter().zip(stacks).collect();
    placed.sort();
    Some(placed.into_iter().map(|(_, stack)| stack).collect())
}
