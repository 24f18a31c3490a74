//! A move with named fields in any order: `{"to": "C", "from": "A"}` or `move(src=A, dst=C)`.

use std::ops::Range;

use super::found::{Found, NO_DISK, Number};
use super::notations::whole_peg;
use crate::read::item::{Column, Notation};
use crate::read::tokens::Tokens;
use crate::read::tokens::labels::Labels;

/// What the name of a record's field, or of a table's column, says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Peg(usize),
    /// Both pegs, as under `From → To`.
    Route,
    Disk,
    Step,
    Board,
    Other,
}

impl Field {
    /// The field that these tokens name.
    pub fn named(tokens: &Tokens, name: Range<usize>) -> Self {
        let is_disk = |index: usize| {
            tokens.list[index].is(b'd') || matches!(tokens.text(index), b"d" | b"n" | b"D" | b"N")
        };
        let classes = tokens.classes[name.clone()].iter().map(u8::to_ascii_lowercase);
        let telling: Vec<_> = classes.filter(|class| !b"r-#.()".contains(class)).collect();
        match telling[..] {
            [b'f' | b'o'] | [b'v', b'f'] => Self::Peg(0),
            [b't' | b'g'] | [b'v', b't'] => Self::Peg(1),
            [b'f' | b'o', b'>', b't' | b'g'] | [b'f', b't'] => Self::Route,
            _ if { name.clone() }.any(is_disk) => Self::Disk,
            [b's' | b'v' | b'c'] => Self::Step,
            [b'n' | b'k'] | [b'k', b'v'] => Self::Board,
            _ if telling.contains(&b'm')
                || name.len() <= 2 && tokens.list[name].iter().any(|token| token.is_label()) =>
            {
                Self::Board
            }
            _ => Self::Other,
        }
    }
}

/// The record that starts with this token. It may be wrapped in others, as a tool's call is.
pub fn find(tokens: &Tokens, start: usize, labels: &Labels) -> Option<Found> {
    let opener = match [tokens.class(start), tokens.class(start + 1)] {
        [b'{', _] => start,
        [b'v', b'('] => start + 1,
        _ => return None,
    };
    let mut found = Found::new(Notation::Plain, tokens.after_group(opener)?);
    let is_edge = |index: &usize| b",{}():".contains(&tokens.class(*index));
    for colon in (opener..found.end).filter(|&index| tokens.class(index) == b':') {
        let name = (opener..colon).rfind(is_edge)? + 1..colon;
        let value = colon + 1..(colon + 1..found.end).find(is_edge)?;
        let number = (tokens.classes[value.clone()] == *b"n")
            .then(|| Number::Digits(tokens.list[value.start].span()));
        match (Field::named(tokens, name), number) {
            (Field::Peg(which), _) if found.pegs[which].is_some() => return None,
            (Field::Peg(which), _) => found.set_peg(which, tokens, whole_peg(tokens, value)?),
            (Field::Disk, _) if found.add_disk(tokens, value, labels.puzzle.disks()) => {}
            (Field::Disk, _) => found.numbers.push((Column::Disk, NO_DISK)),
            // It holds a list of moves, and is none itself.
            (Field::Step, None) if tokens.class(colon + 1) == b'(' => return None,
            (Field::Step, Some(number)) => found.numbers.insert(0, (Column::Step, number)),
            (Field::Other, Some(number)) => found.numbers.push((Column::Unnamed, number)),
            (Field::Board, None) if found.pegs[1].is_some() => {
                found.form.board_offset = Some(tokens.list[colon].end);
            }
            _ => {}
        }
    }
    found.form.is_last_resort &= !labels.takes_any;
    let has_disk = found.numbers.iter().any(|(column, _)| *column == Column::Disk);
    (found.pegs[1].is_some() && (found.pegs[0].is_some() || has_disk)).then_some(found)
}
