//! The ways in which a text names a disk.

use crate::read::found::Number;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token, is_digits};
use crate::read::tokens::word::Word;

const CARDINALS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// What follows the noun in `disk 1`, `disk #1`, `disk no. 1`, `disk (1)`, `disk: 1` or `disk one`.
pub fn after_noun(cursor: &mut Cursor) -> Option<Number> {
    cursor.attempt(cardinal).or_else(|| {
        cursor.attempt(|cursor| {
            if cursor.take(&[Kind::Word(Word::Filler)]).is_some() {
                cursor.skip(&[Kind::Word(Word::Filler), Kind::Stop]);
            }
            let lead =
                cursor.take(&[Kind::NumberSign, Kind::Colon, Kind::Open(b'('), Kind::Open(b'[')]);
            let number = cursor.take(&[Kind::Number])?;
            let is_disk = match lead.map(|lead| lead.kind) {
                Some(Kind::Open(_)) => cursor.take(&[Kind::Close]).is_some(),
                // In `Move a disk: 1 -> 3` the number is a peg.
                Some(Kind::Colon) => !cursor.sees(&[Kind::Arrow, Kind::Word(Word::To)]),
                _ => true,
            };
            is_disk.then(|| number.into())
        })
    })
}

/// `disk1`, `Disk-1`, `d1`.
pub fn glued(word: Token) -> Option<Number> {
    word.text.last().filter(|last| last.is_ascii_digit())?;
    match (word.text, Word::split(word.text)) {
        (_, Some((Word::Disk, digits))) | ([b'd' | b'D', digits @ ..], _) if is_digits(digits) => {
            Some(Number::new(digits, word.end() - digits.len()))
        }
        _ => None,
    }
}

/// `1st`, `2nd`, `3th`.
pub fn ordinal(word: Token) -> Option<Number> {
    let (digits, ending) = word.text.split_last_chunk()?;
    (is_digits(digits) && [b"st", b"nd", b"rd", b"th"].contains(&ending))
        .then(|| Number::new(digits, word.start))
}

/// A cell or a member that should hold a disk. If it holds something else, that is no disk's
/// number.
pub fn in_field(cursor: &mut Cursor) -> Option<Number> {
    cursor.look_ahead(|cursor| {
        cursor.take(&[Kind::Word(Word::Disk)]);
        let word = cursor.peek();
        (word.kind != Kind::End)
            .then(|| after_noun(cursor).or_else(|| glued(word)).unwrap_or(Number::INVALID))
    })
}

/// The end of `A -> C (disk 1)`, or of `From A to C move disk 1`.
pub fn trailing(cursor: &mut Cursor) -> Option<Number> {
    cursor.take(&[Kind::Open(b'('), Kind::Open(b'['), Kind::Colon, Kind::Separator, Kind::Dash]);
    cursor.take(&[Kind::Word(Word::Verb), Kind::Word(Word::Participle)]);
    cursor.take(&[Kind::Word(Word::Disk)])?;
    let disk = after_noun(cursor)?;
    (cursor.take(&[Kind::Close]).is_some() || cursor.is_at_end_of_line()).then_some(disk)
}

fn cardinal(cursor: &mut Cursor) -> Option<Number> {
    let word = cursor.next().text;
    let index = CARDINALS.iter().position(|name| word.eq_ignore_ascii_case(name.as_bytes()))?;
    Some(Number::Fixed(index as u32 + 1))
}
