//! The ways in which a text names a peg.

use crate::read::found::{Place, Span};
use crate::read::label::{Labels, Meaning};
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;

/// The label that is exactly this text, found at `start`: `A`, `2`, `left`, `Peg2`, `tower-a`.
pub fn spelled(labels: &Labels, text: &[u8], start: usize) -> Place {
    let end = start + text.len();
    let place = |label: &[u8]| Place {
        span: Span { start: end - label.len(), end },
        meaning: labels.read(label),
    };
    let whole = place(text);
    let glued = || match Word::split(text)? {
        (Word::Peg, label) => Some(place(label)).filter(|place| place.meaning != Meaning::Unknown),
        _ => None,
    };
    if whole.meaning == Meaning::Unknown { glued().unwrap_or(whole) } else { whole }
}

/// The token as a label, if it is a word or a number.
pub fn of(labels: &Labels, token: Token) -> Option<Place> {
    match token.kind {
        // The tokenizer has already ruled most words out.
        Kind::Word(word) if !labels.could_be(word, token.text) => {
            Some(Place { span: token.into(), meaning: Meaning::Unknown })
        }
        _ => token.is_atom().then(|| spelled(labels, token.text, token.start)),
    }
}

/// The next token as a label.
pub fn bare(labels: &Labels, cursor: &mut Cursor) -> Option<Place> {
    of(labels, cursor.next())
}

pub fn is_name(labels: &Labels, token: Token) -> bool {
    matches!(labels.read(token.text), Meaning::Named(_))
}

/// A label with the words around it: `A`, `peg #2`, `the left rod`, `source peg A`.
pub fn phrase(labels: &Labels, cursor: &mut Cursor) -> Option<Place> {
    let place = cursor.attempt(|cursor| qualified(labels, cursor)).or_else(|| {
        cursor.take(&[Kind::Word(Word::Filler)]);
        cursor.take(&[Kind::Word(Word::Peg)]);
        bare(labels, cursor)
    })?;
    // The noun ends `left peg to`, but it starts the next move in `A -> C peg B -> A`.
    cursor.attempt(|cursor| {
        cursor.take(&[Kind::Word(Word::Peg)])?;
        let next = cursor.peek();
        let goes_on = matches!(next.kind, Kind::Word(Word::To | Word::From | Word::Filler));
        (goes_on || !next.is_atom()).then_some(())
    });
    Some(place)
}

/// Qualifiers up to a known label. A name comes first, so a peg may be called `tower`.
fn qualified(labels: &Labels, cursor: &mut Cursor) -> Option<Place> {
    use Word::{Filler, Peg, Source, Spare, Target};
    for _ in 0..5 {
        let token = cursor.next();
        let place = of(labels, token);
        match token.kind {
            _ if place.is_some_and(Place::is_known) => return place,
            Kind::Word(Peg) => cursor.skip(&[Kind::Colon]),
            Kind::Word(Filler | Source | Spare | Target) | Kind::NumberSign => {}
            _ => break,
        }
    }
    None
}
