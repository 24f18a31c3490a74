//! The ways in which a text names a disk.

use super::cursor::Cursor;
use super::token::{self, Kind};
use super::word::Word;

const CARDINALS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// What follows the noun in `disk 1`, `disk #1`, `disk no. 1`, `disk (1)`, `disk: 1` or `disk one`.
pub(super) fn after_noun(cursor: &mut Cursor) -> Option<u64> {
    cursor.attempt(cardinal).or_else(|| {
        cursor.attempt(|cursor| {
            if cursor.take(&[Kind::Word(Word::Filler)]).is_some() {
                cursor.skip(&[Kind::Word(Word::Filler), Kind::Stop]);
            }
            let lead =
                cursor.take(&[Kind::NumberSign, Kind::Colon, Kind::Open(b'('), Kind::Open(b'[')]);
            let number = cursor.number()?;
            let is_disk = match lead.map(|lead| lead.kind) {
                Some(Kind::Open(_)) => cursor.take(&[Kind::Close]).is_some(),
                // In `Move a disk: 1 -> 3` the number is a peg.
                Some(Kind::Colon) => cursor.take(&[Kind::Arrow, Kind::Word(Word::To)]).is_none(),
                _ => true,
            };
            is_disk.then_some(number)
        })
    })
}

/// `disk1`, `Disk-1`, `d1`.
pub(super) fn glued(word: &[u8]) -> Option<u64> {
    match (word, Word::split(word)) {
        (_, Some((Word::Disk, digits))) | ([b'd' | b'D', digits @ ..], _) => token::number(digits),
        _ => None,
    }
}

/// `1st`, `2nd`, `3th`.
pub(super) fn ordinal(word: &[u8]) -> Option<u64> {
    let (digits, ending) = word.split_last_chunk()?;
    token::number(digits).filter(|_| [b"st", b"nd", b"rd", b"th"].contains(&ending))
}

/// A cell or a member that should hold a disk. If it holds something else, that is no disk's
/// number.
pub(super) fn in_field(cursor: &Cursor) -> Option<u64> {
    let mut cursor = *cursor;
    cursor.take(&[Kind::Word(Word::Disk)]);
    let word = cursor.peek();
    (word.kind != Kind::End)
        .then(|| after_noun(&mut cursor).or_else(|| glued(word.text)).unwrap_or(u64::MAX))
}

/// The end of `A -> C (disk 1)`, or of `From A to C move disk 1`.
pub(super) fn trailing(cursor: &mut Cursor) -> Option<u64> {
    cursor.take(&[Kind::Open(b'('), Kind::Open(b'['), Kind::Colon, Kind::Separator, Kind::Dash]);
    cursor.take(&[Kind::Word(Word::Verb)]);
    cursor.take(&[Kind::Word(Word::Disk)])?;
    let disk = after_noun(cursor)?;
    (cursor.take(&[Kind::Close]).is_some() || cursor.is_at_end_of_line()).then_some(disk)
}

fn cardinal(cursor: &mut Cursor) -> Option<u64> {
    let word = cursor.next().text;
    (1..)
        .zip(CARDINALS)
        .find_map(|(number, name)| word.eq_ignore_ascii_case(name.as_bytes()).then_some(number))
}
