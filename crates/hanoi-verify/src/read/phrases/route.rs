//! The two pegs of a move in running text.

use super::{disk, peg};
use crate::read::found::Place;
use crate::read::label::Labels;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;

const FROM: Kind = Kind::Word(Word::From);
const TO: Kind = Kind::Word(Word::To);
const ON: Kind = Kind::Word(Word::On);
const FILLER: Kind = Kind::Word(Word::Filler);

pub struct Route {
    pub start: usize,
    pub link: Link,
    pub pegs: [Place; 2],
}

/// What joins the pegs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Link {
    /// `from A to C`, `off A and put it on C`, `to C from A`.
    FromTo,
    /// `A to C`.
    To,
    /// `A -> C`, `C <- A`.
    Arrow,
    /// `A -> B -> C`, which is not one move.
    Chain,
}

/// A quick test that spares most words the cost of trying a route.
pub fn may_start(cursor: &mut Cursor) -> bool {
    use Word::{Filler, From, On, Peg, Source, Spare, Target, To};
    cursor.look_ahead(|ahead| {
        let mut token = ahead.next();
        if matches!(token.kind, Kind::Word(From | To | On)) {
            return true;
        }
        // A filler can start a route only by leading up to its first peg.
        let is_link = |kind| matches!(kind, Kind::Word(To | Peg) | Kind::Arrow | Kind::BackArrow);
        if token.kind == FILLER && !is_link(ahead.peek().kind) {
            token = ahead.next();
        }
        matches!(token.kind, Kind::Word(Peg | Filler | Source | Spare | Target) | Kind::NumberSign)
            || token.is_atom() && is_link(ahead.peek().kind)
    })
}

pub fn read(labels: &Labels, cursor: &mut Cursor) -> Option<Route> {
    let start = cursor.peek().start;
    let (link, pegs) = cursor
        .attempt(|cursor| from_to(labels, cursor))
        .or_else(|| cursor.attempt(|cursor| to_from(labels, cursor)))
        .or_else(|| cursor.attempt(|cursor| unannounced(labels, cursor)))?;
    Some(Route { start, link, pegs })
}

fn from_to(labels: &Labels, cursor: &mut Cursor) -> Option<(Link, [Place; 2])> {
    cursor.take(&[FROM])?;
    cursor.take(&[Kind::Colon]);
    let noun = cursor.attempt(|cursor| unknown_noun(labels, cursor));
    let from = announced_peg(labels, cursor)?;
    // This passes over the remark in `from A (source) to C`.
    cursor.attempt(|cursor| in_brackets(labels, cursor));
    if cursor.attempt(second_verb).is_none() {
        cursor.take(&[Kind::Separator, Kind::Dash, FILLER]);
        cursor.take(&[TO, Kind::Arrow])?;
    }
    cursor.take(&[Kind::Colon]);
    cursor.attempt(covered_disk);
    if noun.is_some_and(|noun| !noun.text.eq_ignore_ascii_case(cursor.next().text)) {
        return None;
    }
    Some((Link::FromTo, [from, destination(cursor, |cursor| announced_peg(labels, cursor))?]))
}

fn to_from(labels: &Labels, cursor: &mut Cursor) -> Option<(Link, [Place; 2])> {
    cursor.take(&[TO, ON])?;
    cursor.take(&[Kind::Colon]);
    let to = announced_peg(labels, cursor).filter(|to| to.is_known())?;
    cursor.take(&[Kind::Separator, Kind::Open(b'(')]);
    // In `to B from A to C`, the move is still to come.
    if cursor.look_ahead(|ahead| from_to(labels, ahead)).is_some() {
        return None;
    }
    cursor.take(&[FROM])?;
    cursor.take(&[Kind::Colon]);
    Some((Link::FromTo, [announced_peg(labels, cursor)?, to]))
}

fn unannounced(labels: &Labels, cursor: &mut Cursor) -> Option<(Link, [Place; 2])> {
    let first = peg::phrase(labels, cursor)?;
    let link = cursor.take(&[TO, Kind::Arrow, Kind::BackArrow])?.kind;
    cursor.take(&[Kind::Colon]);
    let second = destination(cursor, |cursor| peg::phrase(labels, cursor))?;
    let onward = |cursor: &mut Cursor, link| {
        cursor.take(&[link])?;
        peg::phrase(labels, cursor).filter(|peg| peg.is_known())
    };
    match link {
        // In `Step 1 -> A to C` and `Move 1 to C from A`, the move is still to come.
        Kind::Arrow if cursor.look_ahead(|ahead| onward(ahead, TO)).is_some() => None,
        TO if cursor.look_ahead(|ahead| onward(ahead, FROM).is_some() && !ahead.sees(&[TO])) => {
            None
        }
        _ if cursor.attempt(|cursor| onward(cursor, Kind::Arrow)).is_some() => {
            Some((Link::Chain, [first, second]))
        }
        Kind::BackArrow => Some((Link::Arrow, [second, first])),
        Kind::Arrow => Some((Link::Arrow, [first, second])),
        _ => Some((Link::To, [first, second])),
    }
}

/// The second peg, unless its first word starts a move, as in `1 -> Move disk 1`.
fn destination(
    cursor: &mut Cursor,
    peg: impl FnOnce(&mut Cursor) -> Option<Place>,
) -> Option<Place> {
    use Word::{Disk, From, Participle, Verb};
    let starts_move = matches!(cursor.peek().kind, Kind::Word(Verb | Participle | Disk | From));
    peg(cursor).filter(|to| to.is_known() || !starts_move)
}

/// After a preposition a peg may be in brackets. Elsewhere, those are more likely a board.
fn announced_peg(labels: &Labels, cursor: &mut Cursor) -> Option<Place> {
    cursor.attempt(|cursor| in_brackets(labels, cursor)).or_else(|| peg::phrase(labels, cursor))
}

/// `[A]` or `rod (A)`.
fn in_brackets(labels: &Labels, cursor: &mut Cursor) -> Option<Place> {
    cursor.take(&[Kind::Word(Word::Peg)]);
    cursor.take(&[Kind::Open(b'('), Kind::Open(b'[')])?;
    let place = peg::phrase(labels, cursor)?;
    cursor.take(&[Kind::Close]).and(Some(place))
}

/// `and put it on`.
fn second_verb(cursor: &mut Cursor) -> Option<()> {
    cursor.skip(&[Kind::Separator, Kind::Stop, FILLER]);
    cursor.take(&[Kind::Word(Word::Verb)])?;
    cursor.skip(&[FILLER]);
    cursor.take(&[TO, ON]).map(drop)
}

/// The middle of `onto disk 2 on C`.
fn covered_disk(cursor: &mut Cursor) -> Option<()> {
    cursor.skip(&[FILLER]);
    cursor.take(&[Kind::Word(Word::Disk)])?;
    disk::after_noun(cursor)?;
    let word = cursor.next();
    (word.kind == ON || matches!(word.text, b"at" | b"in" | b"of")).then_some(())
}

/// Any word will do for `peg` if both pegs have it: `from stand A to stand C`.
fn unknown_noun<'a>(labels: &Labels, cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let noun = cursor.take(&[Kind::Word(Word::Other)])?;
    let is_noun = !peg::of(labels, noun)?.is_known()
        && !cursor.sees(&[TO])
        && peg::of(labels, cursor.peek())?.is_known();
    is_noun.then_some(noun)
}
