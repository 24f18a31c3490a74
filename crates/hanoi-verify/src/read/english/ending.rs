//! What may follow a move in running text, and still belong to it.

use crate::read::found::Found;
use crate::read::label::Labels;
use crate::read::phrases::peg;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;
use crate::read::written::{COLUMNS, Column};

const LONGEST_REMARK: usize = 24;

/// The end of `Moving disk 2 from A to C is not allowed`.
pub fn denial(cursor: &mut Cursor) -> bool {
    cursor.look_ahead(|ahead| {
        let verb = ahead.next().text;
        [&b"is"[..], b"isn", b"was", b"would", b"does", b"doesn"].contains(&verb)
            && ahead.sees(&[Kind::Word(Word::Negation)])
    })
}

/// Whether English anywhere in the line says `not`.
pub fn has_negation(line: &[u8]) -> bool {
    // A `t` alone is a word in other languages, but it ends `can't`.
    let is_english = |word: &Token| {
        word.text.len() > 1
            || [&b"n'"[..], "n’".as_bytes()].iter().any(|start| line[..word.start].ends_with(start))
    };
    Token::all(line, 0).any(|token| token.kind == Kind::Word(Word::Negation) && is_english(&token))
}

/// Takes a number or a remark that follows the move.
pub fn read(found: &mut Found, labels: &Labels, cursor: &mut Cursor) {
    if let Some(number) = cursor.attempt(number) {
        found.columns.set(COLUMNS - 1, Column::Unnamed, number);
    }
    let Some(remark) = cursor.attempt(|cursor| remark(labels, cursor)) else { return };
    let count = |test: fn(&Kind) -> bool| remark.iter().filter(|token| test(&token.kind)).count();
    let number = remark.iter().find(|token| token.kind == Kind::Number);
    found.form.has_remark = count(|kind| *kind != Kind::Colon) > 0;
    // A word from another language, as in `A -> C (disco 1)`, may well mean the disk.
    if let Some(&number) = number
        && count(|kind| matches!(kind, Kind::Word(_))) == 1
        && count(|kind| *kind == Kind::Word(Word::Other)) == 1
    {
        found.columns.set(COLUMNS - 1, Column::Unnamed, number);
    }
    // `Move from A to C using B:` is a title, even above moves in the same words.
    let starts_board = matches!(remark[..], [label, _] if peg::of(labels, label).is_some_and(|peg| peg.is_known()));
    let ends_in_colon = remark.last().is_some_and(|last| last.kind == Kind::Colon) && !starts_board;
    // `A to C complete` is a sign-off, but `A to C, done` is a move and then a sign-off.
    let is_apart = remark[0].kind == Kind::Separator || remark[0].text == b"and";
    let is_sign_off = !is_apart && count(|kind| *kind == Kind::Word(Word::Title)) > 0;
    if found.disk.is_none() && (ends_in_colon || is_sign_off) {
        (found.form.is_titled, found.form.is_order) = (true, false);
    }
}

/// The end of `A -> C (3)` or of `A -> C: 3`.
fn number<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let lead = cursor.take(&[
        Kind::Open(b'('),
        Kind::Open(b'['),
        Kind::Colon,
        Kind::Separator,
        Kind::Dash,
    ]);
    cursor.take(&[Kind::NumberSign]);
    let number = cursor.take(&[Kind::Number])?;
    let is_whole = match lead.map(|lead| lead.kind) {
        // In `(1) A -> C (2) A -> B` the number leads the next move in.
        Some(Kind::Open(_)) => {
            cursor.take(&[Kind::Close]).is_some()
                && (cursor.sees(&[Kind::Separator]) || cursor.is_at_end_of_line())
        }
        _ => cursor.is_at_end_of_line(),
    };
    is_whole.then_some(number)
}

/// The rest of the line, if it is one short phrase that could hold no move and no board.
fn remark<'a>(labels: &Labels, cursor: &mut Cursor<'a>) -> Option<Vec<Token<'a>>> {
    use Word::{From, Participle, To, Verb};
    let (mut tokens, mut depth, mut pegs) = (Vec::new(), 0_u32, 0);
    while !cursor.is_at_end_of_line() {
        let token = cursor.next();
        pegs += usize::from(peg::of(labels, token).is_some_and(|place| place.is_known()));
        match token.kind {
            _ if pegs == 2 || tokens.len() == LONGEST_REMARK => return None,
            Kind::Word(From | To | Verb | Participle) => return None,
            Kind::Open(b'(') => depth += 1,
            Kind::Close => depth = depth.checked_sub(1)?,
            Kind::Word(_)
            | Kind::Number
            | Kind::Separator
            | Kind::Colon
            | Kind::Dash
            | Kind::Other => {}
            _ => return None,
        }
        tokens.push(token);
    }
    (!tokens.is_empty()).then_some(tokens)
}
