//! A move with named members: `{"disk": 1, "from": "A", "to": "C"}`. It may span several lines.

use super::title::Title;
use super::tuple::{self, next_inside};
use crate::read::found::{Columns, Found, Said};
use crate::read::label::Labels;
use crate::read::phrases::{disk, peg};
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;
use crate::read::written::{Likeness, Mark, Notation};

/// The most tokens in one member of a record, which is enough for a board.
const LONGEST_VALUE: usize = 200;
const DEEPEST_VALUE: usize = 3;
const MOST_MEMBERS: usize = 12;

/// A move, or the start of an object that has a list of `moves`.
pub fn read(labels: &Labels, cursor: &mut Cursor) -> Option<Said> {
    object(labels, cursor, DEEPEST_VALUE)
}

/// Takes the rest of `moves = [` or `"moves": [`, short of the bracket. `Last moves: [` is prose.
pub fn opens_named_list(word: Token, cursor: &mut Cursor) -> bool {
    let rest = |cursor: &mut Cursor| {
        let sign = cursor.take(&[Kind::Colon])?;
        let is_code = sign.text == b"=" || matches!(cursor.text()[word.end()], b'"' | b'\'');
        let next = cursor.look_ahead(|ahead| {
            ahead.skip(&[Kind::EndOfLine]);
            ahead.next()
        });
        (is_code && matches!(next.kind, Kind::Open(_))).then_some(())
    };
    word.text.eq_ignore_ascii_case(b"moves") && cursor.attempt(rest).is_some()
}

fn object(labels: &Labels, cursor: &mut Cursor, depth: usize) -> Option<Said> {
    let open = cursor.take(&[Kind::Open(b'{')])?;
    let (mut disk, mut from, mut to, mut count) = (None, None, None, None);
    let mut inner: Option<Found> = None;
    let mut columns = Columns::default();
    for _ in 0..MOST_MEMBERS {
        let key = next_inside(cursor);
        if key.kind == Kind::Close {
            let found = match (inner, disk, from, to) {
                (.., Some(from), Some(to)) => {
                    Found::new(Notation::Bracketed, open.start, disk, [from, to])
                }
                // A tool call keeps its move one level down, among its `arguments`.
                (Some(inner), ..) => {
                    return Some(Said::Move(Found { disk: inner.disk.or(disk), ..inner }));
                }
                (_, Some(disk), None, Some(_)) => {
                    Found::of_disk(Notation::Target, open.start, disk, to)
                }
                (_, Some(_), Some(_), None) => {
                    return Some(Said::Mark(Mark::Text(Likeness::BrokenMove)));
                }
                _ => return None,
            };
            return Some(Said::Move(Found { columns, ..found }));
        }
        if opens_named_list(key, cursor) {
            let count = count.and_then(|count: Token| cursor.value(count.text));
            return Some(Said::Mark(Mark::NamedList { count }));
        }
        if !key.is_atom() || cursor.take(&[Kind::Colon]).is_none() {
            return None;
        }
        match Title::of([key].into_iter()) {
            Title::Disk => disk = disk::in_field(cursor),
            Title::From => from = cursor.attempt(|cursor| peg::phrase(labels, cursor)),
            Title::To => to = cursor.attempt(|cursor| peg::phrase(labels, cursor)),
            _ if key.text == b"count" => count = cursor.take(&[Kind::Number]),
            Title::Other(column) if cursor.sees(&[Kind::Number]) => {
                columns.push(column, cursor.next());
            }
            _ if key.kind == Kind::Word(Word::Verb) && cursor.sees(&[Kind::Open(b'[')]) => {
                inner = cursor.look_ahead(|ahead| tuple::read(labels, ahead));
            }
            _ if depth > 0 => {
                if let Some(Said::Move(found)) =
                    cursor.look_ahead(|ahead| object(labels, ahead, depth - 1))
                    && inner.replace(found).is_some()
                {
                    // An object that holds several moves is only a list of them.
                    return None;
                }
            }
            _ => {}
        }
        skip_value(cursor)?;
    }
    None
}

/// Goes to the end of a member's value, if that is a small one.
fn skip_value(cursor: &mut Cursor) -> Option<()> {
    let mut depth = 0;
    for _ in 0..LONGEST_VALUE {
        match cursor.peek().kind {
            Kind::Separator | Kind::Close if depth == 0 => return Some(()),
            Kind::Tag(_) | Kind::Fence | Kind::End => break,
            Kind::Open(_) if depth == DEEPEST_VALUE => break,
            Kind::Open(_) => depth += 1,
            Kind::Close => depth -= 1,
            _ => {}
        }
        cursor.next();
    }
    None
}
