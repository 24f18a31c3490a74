//! CSV, TSV and Markdown, with a header that names the columns.

use std::ops::Range;

use super::After;
use super::found::Found;
use super::parser::Tokens;
use super::record::{Field, add_field};
use super::whole::{Ending, whole_move};
use crate::read::tokens::TokenKind::*;
use crate::read::tokens::{LONGEST_ITEM, Line, Scanner, Token, has};
use crate::read::wording::{BoardCells, Notation};
use crate::text::{lines, span_of};

/// The first of these that a header has parts its cells. A blank stands for any run of them.
const SEPARATORS: &[u8] = b"|\t;, ";

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    separator: u8,
    /// The columns up to the last that a move needs.
    fields: Vec<Field>,
    /// Whether the next column shows the position.
    shows_board: bool,
}

impl Table {
    /// The table that the line starts, if it is a header from this place and these tokens on.
    pub fn of_header(line: &Line, start: usize, tokens: Tokens) -> Option<Self> {
        if !line.is_whole() || !may_be_header(tokens) {
            return None;
        }
        let header = lines::first(&line.text[start..]);
        let separator = *SEPARATORS.iter().find(|separator| header.contains(separator))?;
        let names = cells(line.text, start, separator).map(|cell| cell_of(line, cell));
        let names: Vec<_> = names.collect();
        if !names.iter().all(|name| can_name_column(name, separator)) {
            return None;
        }
        let mut fields = fields_named(&names)?;
        if !describes_moves(&fields, separator) {
            return None;
        }
        let has_disk = fields.contains(&Field::Disk);
        let is_needed = |field: &Field| match field {
            Field::Board => false,
            Field::Other => !has_disk,
            _ => true,
        };
        let last_needed = fields.iter().rposition(is_needed)?;
        let shows_board = fields.get(last_needed + 1) == Some(&Field::Board);
        fields.truncate(last_needed + 1);
        Some(Self { separator, fields, shows_board })
    }

    /// The row that the line is, and where the cells that it needs end. The move may be incomplete.
    pub fn row(&self, line: &Line) -> Option<(Found, usize)> {
        let board = BoardCells { separator: self.separator, cells_before: self.fields.len() };
        let mut found = Found::new(Notation::Row { board: self.shows_board.then_some(board) });
        let mut cells = cells(line.text, 0, self.separator);
        let mut end = 0;
        for &field in &self.fields {
            let place = cells.next()?;
            end = place.end;
            let cell = cell_of(line, place);
            // `hanoi(3, A, C, B)` is code.
            let is_call = has(&cell.tokens, OpenRound) || has(&cell.tokens, OpenSquare);
            match field {
                Field::Disk | Field::Step if is_call && self.separator != b'|' => return None,
                Field::Route => add_route(&mut found, &cell)?,
                _ => add_field(&mut found, field, cell.content(), &cell)?,
            }
        }
        found.add_lead(&[], line.text);
        Some((found, end))
    }
}

/// What the columns with these names hold, if any holds a peg.
fn fields_named(names: &[Line]) -> Option<Vec<Field>> {
    let mut fields: Vec<_> = names.iter().map(|name| Field::named(name, name.content())).collect();
    if fields.iter().any(|field| matches!(field, Field::From | Field::To | Field::Route)) {
        return Some(fields);
    }
    // Beside a column for the disk, the last `Move` holds both pegs.
    let is_move = |name: &Line| matches!(name.content(), [word] if word.kind.is_verb());
    let route = names.iter().rposition(is_move)?;
    fields[route] = Field::Route;
    fields.contains(&Field::Disk).then_some(fields)
}

/// A quick test that spares most prose being cut into cells.
fn may_be_header(tokens: Tokens) -> bool {
    let count = |kinds: &[_]| tokens.iter().filter(|token| kinds.contains(&token.kind)).count();
    let [first, .., last, _] = tokens else { return false };
    if first.kind.opens() || last.kind.closes() || last.kind == Stop {
        return false;
    }
    if count(&[From, Source, Disk]) == 0 {
        return false;
    }
    let separators = count(&[Comma, Bar]);
    let has_few_words = count(&[Word]) <= 1 + 2 * separators;
    let is_numbered_peg = |pair: &&[Token]| pair[0].kind == Rod && pair[1].kind == Number;
    has_few_words && count(&[Number]) == tokens.windows(2).filter(is_numbered_peg).count()
}

fn can_name_column(name: &Line, separator: u8) -> bool {
    let has_any = |kinds: &[_]| name.tokens.iter().any(|token| kinds.contains(&token.kind));
    // With only blanks between its cells, a sentence would be a header too.
    let is_prose = separator == b' ' && has_any(&[Word, Name]);
    !is_prose && !has_any(&[Colon, OpenCurly, CloseCurly])
}

/// Whether the columns hold a route, or two of a disk and its pegs, and none of those twice.
fn describes_moves(fields: &[Field], separator: u8) -> bool {
    let count = |field| fields.iter().filter(|&&own| own == field).count();
    let counts = [Field::From, Field::To, Field::Disk].map(count);
    let [from, to, disk] = counts;
    if counts.iter().any(|&count| count > 1) {
        return false;
    }
    if separator == b' ' {
        return from + to == 2;
    }
    count(Field::Route) > 0 || from + to + disk >= 2
}

/// Adds a cell that holds a whole move, such as `A → C`.
fn add_route(found: &mut Found, cell: &Line) -> Option<()> {
    let (route, Ending::Line) = whole_move(cell, &cell.tokens, After::LineEnd)? else {
        return None;
    };
    found.from = route.from;
    found.to = route.to;
    found.wording.is_last_resort |= route.wording.is_last_resort;
    for (&column, number) in route.wording.columns.iter().zip(route.numbers) {
        found.add(column, number);
    }
    Some(())
}

fn cell_of<'a>(line: &Line<'a>, cell: Range<usize>) -> Line<'a> {
    Line::new(Scanner { text: &line.text[..cell.end], pegs: line.pegs, at: cell.start })
}

/// The cells of the row that starts at this place. One in quotation marks may hold separators and
/// line ends.
pub fn cells(text: &[u8], start: usize, separator: u8) -> impl Iterator<Item = Range<usize>> {
    let text = &text[..text.len().min(start + LONGEST_ITEM)];
    let mut next = Some(start);
    std::iter::from_fn(move || {
        let mut start = next?;
        if separator == b' ' {
            start += span_of(&text[start..], |&byte| byte == b' ');
        }
        let end = start + cell_length(&text[start..], separator);
        next = (text.get(end) == Some(&separator)).then_some(end + 1);
        Some(start..end)
    })
}

fn cell_length(text: &[u8], separator: u8) -> usize {
    let mut is_quoted = false;
    for (index, &byte) in text.iter().enumerate() {
        if byte == b'"' {
            is_quoted = !is_quoted;
        }
        if !is_quoted && (byte == separator || b"\n\r<".contains(&byte)) {
            return index;
        }
    }
    text.len()
}
