//! A planner's action: the disk, what it lies on, and what it will lie on. `(move d1 d2 peg3)`.

use crate::read::found::Found;
use crate::read::label::{Labels, Meaning};
use crate::read::phrases::{disk, peg};
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, is_digits};
use crate::read::tokens::word::Word;
use crate::read::written::{Column, Notation, Written};

pub fn read(labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
    let start = cursor.peek().start;
    let mut is_bracketed = cursor.take(&[Kind::Open(b'(')]).is_some();
    let verb = Some(cursor.next()).filter(|verb| verb.is_atom())?;
    Word::parts(verb.text).next().filter(|&word| word == Word::Verb)?;
    is_bracketed |= cursor.take(&[Kind::Open(b'(')]).is_some();

    let mut found = Found::of_disk(Notation::Action, start, disk::glued(cursor.next())?, None);
    for (support, peg) in Written::SUPPORTS.into_iter().zip([&mut found.from, &mut found.to]) {
        cursor.take(&[Kind::Separator]);
        let token = cursor.next();
        match (disk::glued(token), peg::of(labels, token)?, token.text) {
            (_, place, _) if place.meaning != Meaning::Unknown => *peg = Some(place),
            (Some(disk), ..) => found.columns.set(support, Column::Support, disk),
            (None, _, [_, digits @ ..]) if is_digits(digits) => {
                *peg = Some(peg::spelled(labels, digits, token.start + 1));
            }
            _ => return None,
        }
    }
    let is_whole = if is_bracketed {
        cursor.take(&[Kind::Close]).is_some()
    } else {
        cursor.is_at_end_of_line()
    };
    is_whole.then_some(found)
}
