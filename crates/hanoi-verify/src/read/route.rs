//! The two pegs of a move in running text: `from A to C`, `A to C` or `A -> C`.

use super::cursor::Cursor;
use super::label::{Label, Labels};
use super::token::Kind;
use super::word::Word;

pub(super) struct Route {
    pub start: usize,
    pub says_from: bool,
    pub has_arrow: bool,
    pub from: Label,
    pub to: Label,
    /// `A -> B -> C` is not one move.
    pub is_chain: bool,
}

impl Route {
    pub fn read(labels: &Labels, cursor: &mut Cursor) -> Option<Self> {
        let start = cursor.peek().start;
        let says_from = cursor.attempt(preposition).is_some();
        // Without `from`, brackets are more likely a board: `A -> [3]`.
        let peg = |cursor: &mut Cursor| {
            let bracketed = |cursor: &mut Cursor| in_brackets(labels, cursor).filter(|_| says_from);
            cursor.attempt(bracketed).or_else(|| labels.peg(cursor))
        };
        let noun = cursor.attempt(|cursor| unknown_noun(labels, cursor).filter(|_| says_from));
        let from = peg(cursor)?;
        if says_from {
            // `from A (source), to…`, `from A back to…`
            cursor.attempt(|cursor| in_brackets(labels, cursor));
            cursor.take(&[Kind::Separator, Kind::Dash, Kind::Word(Word::Filler)]);
        }
        let has_arrow = cursor.take(&[Kind::Word(Word::To), Kind::Arrow])?.kind == Kind::Arrow;
        cursor.take(&[Kind::Colon]);
        if noun.is_some_and(|noun| !noun.eq_ignore_ascii_case(cursor.next().text)) {
            return None;
        }
        let first_word = cursor.peek().kind;
        let to = peg(cursor)?;
        // In `1 -> Move disk…`, the move is still to come.
        if !to.is_known() && matches!(first_word, Kind::Word(Word::Verb | Word::Disk | Word::From))
        {
            return None;
        }
        let onward = |cursor: &mut Cursor, link| {
            cursor.take(&[link])?;
            labels.peg(cursor).filter(|peg| peg.is_known())
        };
        // So it is in `Step 1 -> A to C`.
        if !says_from && has_arrow && onward(&mut { *cursor }, Kind::Word(Word::To)).is_some() {
            return None;
        }
        let is_chain = !says_from && cursor.attempt(|cursor| onward(cursor, Kind::Arrow)).is_some();
        Some(Self { start, says_from, has_arrow, from, to, is_chain })
    }
}

/// `from` or `from:`, unless it is a peg's name, as in `from -> to`.
fn preposition(cursor: &mut Cursor) -> Option<()> {
    cursor.take(&[Kind::Word(Word::From)])?;
    cursor.take(&[Kind::Colon]);
    (cursor.peek().kind != Kind::Arrow).then_some(())
}

/// Any word will do for `peg` if both pegs have it: `from stand A to stand C`.
fn unknown_noun<'a>(labels: &Labels, cursor: &mut Cursor<'a>) -> Option<&'a [u8]> {
    let noun = cursor.take(&[Kind::Word(Word::Other)])?;
    let is_label = labels.of(noun)?.is_known();
    (!is_label
        && labels.atom(&mut { *cursor })?.is_known()
        && cursor.peek().kind != Kind::Word(Word::To))
    .then_some(noun.text)
}

/// `[A]` or `rod (A)`.
fn in_brackets(labels: &Labels, cursor: &mut Cursor) -> Option<Label> {
    cursor.take(&[Kind::Word(Word::Peg)]);
    cursor.take(&[Kind::Open(b'('), Kind::Open(b'[')])?;
    let label = labels.peg(cursor)?;
    cursor.take(&[Kind::Close]).and(Some(label))
}
