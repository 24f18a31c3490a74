//! Lines with little or no wording: bare moves, counts, and what may come before a move.

use super::cursor::Cursor;
use super::grammar::Phrase;
use super::label::Labels;
use super::token::Kind;
use super::word::Word;
use super::written::{Mark, Notation, Written};

/// `A C`, `move A C`, `1,A,C`, `A-C`, or the first pair of `1 3, 1 2`.
pub(super) fn step(labels: &Labels, cursor: &mut Cursor) -> Option<Written> {
    // A spreadsheet may start its rows with empty cells.
    cursor.skip(&[Kind::Separator]);
    let start = cursor.peek().start;
    if !labels.is_name(cursor.peek()) {
        cursor.take(&[Kind::Word(Word::Verb)]);
    }
    let filling_line = |cursor: &mut Cursor| {
        let step = fields(labels, cursor, start)?;
        cursor.is_at_end_of_line().then_some(step)
    };
    cursor.attempt(filling_line).or_else(|| {
        let first = pair(labels, cursor)?;
        let is_alone = cursor.is_at_end_of_line();
        (is_alone || next_pair(labels, &mut { *cursor }).is_some()).then_some(first)
    })
}

/// Two labels, or a disk and two labels, with or without separators.
fn fields(labels: &Labels, cursor: &mut Cursor, start: usize) -> Option<Written> {
    let field = |cursor: &mut Cursor| {
        cursor.skip(&[Kind::Separator]);
        // `1 to 3` is a sentence.
        let is_to = cursor.peek().kind == Kind::Word(Word::To);
        labels.atom(cursor).filter(|label| label.is_known() || !is_to)
    };
    let triple = cursor.attempt(|cursor| Some((cursor.number()?, field(cursor)?, field(cursor)?)));
    Some(match triple {
        Some((disk, from, to)) => Written::new(Notation::Triple, start, Some(disk), from, to),
        None => Written::new(Notation::Pair, start, None, labels.atom(cursor)?, field(cursor)?),
    })
}

/// A further pair on the same line.
pub(super) fn next_pair(labels: &Labels, cursor: &mut Cursor) -> Option<Written> {
    cursor.take(&[Kind::Separator])?;
    let step = pair(labels, cursor)?;
    (cursor.peek().kind == Kind::Separator || cursor.is_at_end_of_line()).then_some(step)
}

/// Two known labels with only a space or a dash between them.
fn pair(labels: &Labels, cursor: &mut Cursor) -> Option<Written> {
    let first = cursor.peek();
    let from = labels.atom(cursor)?;
    let (from, to) = match memchr::memchr(b'-', first.text) {
        Some(dash) if !from.is_known() => {
            let (from, to) = (&first.text[..dash], &first.text[dash + 1..]);
            (labels.label(from, first.start), labels.label(to, first.start + dash + 1))
        }
        _ => {
            cursor.take(&[Kind::Dash]);
            (from, labels.atom(cursor)?)
        }
    };
    Some(Written::new(Notation::Pair, first.start, None, from, to))
        .filter(|step| !step.form.is_vague)
}

/// `15`, `Total: 15`, `15 moves`.
pub(super) fn count(cursor: &mut Cursor) -> Option<Phrase> {
    const AROUND: [Kind; 3] = [Kind::Word(Word::Total), Kind::Word(Word::Filler), Kind::Colon];
    cursor.skip(&AROUND);
    let count = cursor.number()?;
    cursor.skip(&AROUND[..2]);
    cursor.is_at_end_of_line().then_some(Phrase::Mark(Mark::Count(count)))
}

/// `Enter no. of disks:`, `How many disks?`
pub(super) fn prompt(cursor: &mut Cursor) -> Option<()> {
    cursor.take(&[Kind::Word(Word::Prompt)])?;
    let mut tokens = std::iter::repeat_with(|| cursor.next()).take(16);
    let end = tokens.find(|token| {
        token.text == b"?"
            || matches!(
                token.kind,
                Kind::Colon | Kind::EndOfLine | Kind::Tag(_) | Kind::Word(Word::From) | Kind::Arrow
            )
    })?;
    matches!(end.kind, Kind::Colon | Kind::Stop).then_some(())
}

/// Passes over bullets and a step number, such as `- Step 3:` or `(3)`. True if there were any.
pub(super) fn lead_in(cursor: &mut Cursor) -> bool {
    let start = cursor.at();
    cursor.skip(&[Kind::Dash]);
    cursor.attempt(|cursor| {
        let word = cursor.take(&[Kind::Word(Word::Step), Kind::Word(Word::Verb)]);
        let bracket = cursor.take(&[Kind::Open(b'('), Kind::Open(b'[')]);
        cursor.take(&[Kind::NumberSign]);
        cursor.number()?;
        let end = cursor.take(&[Kind::Stop, Kind::Colon, Kind::Close, Kind::Dash])?;
        // `1 - 3` is a pair, and `[1] [3, 2]` is the start of a board.
        let is_board =
            bracket.is_some_and(|bracket| bracket.text == b"[") && !cursor.peek().is_atom();
        (!is_board && (end.kind != Kind::Dash || word.is_some())).then_some(())
    });
    cursor.at() > start
}
