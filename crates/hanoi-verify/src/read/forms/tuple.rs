//! A move in brackets: `[1, 0, 2]` or `("A", "C")`. It may span several lines.

use crate::read::found::Found;
use crate::read::label::Labels;
use crate::read::phrases::peg;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::written::Notation;

pub fn read(labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
    let open = Some(cursor.next()).filter(|open| matches!(open.kind, Kind::Open(_)))?;
    let first = Some(next_inside(cursor)).filter(|token| token.is_atom())?;
    let (second, third) = (next_inside(cursor), next_inside(cursor));
    let (disk, from, to) = match (first.kind, third.kind) {
        (_, Kind::Close) => (None, first, second),
        (Kind::Number, _) if next_inside(cursor).kind == Kind::Close => {
            (Some(first.into()), second, third)
        }
        _ => return None,
    };
    let pegs = [peg::of(labels, from)?, peg::of(labels, to)?];
    Some(Found::new(Notation::Bracketed, open.start, disk, pegs))
}

/// The next token that is more than a comma or a line end.
pub fn next_inside<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    cursor.skip(&[Kind::Separator, Kind::EndOfLine]);
    cursor.next()
}
