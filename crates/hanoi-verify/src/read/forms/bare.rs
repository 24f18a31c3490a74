//! Moves with no wording: `A C`, `move A C`, `1,A,C`, `A-C`, and pairs in a row, as in `1 3, 1 2`.

use crate::read::found::Found;
use crate::read::label::Labels;
use crate::read::phrases::peg;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::Kind;
use crate::read::tokens::word::Word;
use crate::read::written::Notation;

/// A bare move that fills its line, or the first of several pairs that do.
pub fn read(labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
    // A spreadsheet may start its rows with empty cells.
    cursor.skip(&[Kind::Separator]);
    let start = cursor.peek().start;
    if !peg::is_name(labels, cursor.peek()) {
        cursor.take(&[Kind::Word(Word::Verb), Kind::Word(Word::Participle)]);
    }
    let filling_line = |cursor: &mut Cursor| {
        let found = fields(labels, cursor, start)?;
        cursor.is_at_end_of_line().then_some(found)
    };
    cursor.attempt(filling_line).or_else(|| {
        let first = pair(labels, cursor)?;
        let has_more = |ahead: &mut Cursor| {
            ahead.take(&[Kind::Separator]).is_some() && next_pair(labels, ahead).is_some()
        };
        (cursor.is_at_end_of_line() || cursor.look_ahead(has_more)).then_some(first)
    })
}

/// A further pair on the same line.
pub fn next_pair(labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
    let found = pair(labels, cursor)?;
    (cursor.sees(&[Kind::Separator]) || cursor.is_at_end_of_line()).then_some(found)
}

/// Two labels, or a disk and two labels, with or without separators.
fn fields(labels: &Labels, cursor: &mut Cursor, start: usize) -> Option<Found> {
    let field = |cursor: &mut Cursor| {
        cursor.skip(&[Kind::Separator]);
        // `1 to 3` is a sentence.
        let is_to = cursor.sees(&[Kind::Word(Word::To)]);
        peg::bare(labels, cursor).filter(|place| place.is_known() || !is_to)
    };
    let triple = |cursor: &mut Cursor| {
        let disk = cursor.take(&[Kind::Number])?.into();
        Some(Found::new(Notation::Triple, start, Some(disk), [field(cursor)?, field(cursor)?]))
    };
    cursor.attempt(triple).or_else(|| {
        Some(Found::new(Notation::Pair, start, None, [peg::bare(labels, cursor)?, field(cursor)?]))
    })
}

/// Two known labels with only a space or a dash between them.
fn pair(labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
    let first = cursor.peek();
    let from = peg::bare(labels, cursor)?;
    let pegs = match memchr::memchr(b'-', first.text) {
        Some(dash) if !from.is_known() => [
            peg::spelled(labels, &first.text[..dash], first.start),
            peg::spelled(labels, &first.text[dash + 1..], first.start + dash + 1),
        ],
        _ => {
            cursor.take(&[Kind::Dash]);
            [from, peg::bare(labels, cursor)?]
        }
    };
    Some(Found::new(Notation::Pair, first.start, None, pegs)).filter(|found| !found.is_vague())
}
