//! The words before a route decide what it is. `Move disk 4 from A to B` is a move, `Move 4 disks
//! from A to B` is a plan, and `stacked from largest to smallest` is prose.

use super::cursor::Cursor;
use super::grammar::Place;
use super::route::Route;
use super::token::{self, Kind, Token};
use super::word::Word;
use super::written::{Notation, Written};

#[derive(Clone, Copy, Default)]
pub(super) struct Subject {
    /// Earlier words of the statement were not part of it.
    pub follows_prose: bool,
    pub has_verb: bool,
    pub has_noun: bool,
    pub disk: Option<u64>,
    start: Option<usize>,
    /// The last token, if it was a number. What follows tells whether it is a disk or a step.
    number: Option<u64>,
    is_plural: bool,
    has_filler: bool,
    /// How many of its words no move needs.
    other_words: usize,
}

impl Subject {
    pub fn add(&mut self, token: Token, cursor: &mut Cursor) {
        let number = self.number.take();
        match token.kind {
            Kind::Word(Word::Verb) => {
                if self.is_plural || self.other_words > 0 {
                    *self = Self { follows_prose: true, ..Self::default() };
                }
                self.has_verb = true;
            }
            // In `Move 1 disk` the number is a count, but in `Move 3 disk` it can only be a name.
            Kind::Word(Word::Disk) => {
                self.name_disk(disk_number(cursor).or(number.filter(|&n| n > 1)))
            }
            Kind::Word(Word::Plural) => self.is_plural = true,
            Kind::Word(Word::Peg) if !self.has_noun => self.is_plural = true,
            Kind::Word(Word::Filler) => self.has_filler = true,
            Kind::Word(Word::Step) => {
                cursor.take(&[Kind::NumberSign]);
                self.other_words += usize::from(cursor.number().is_none());
                return;
            }
            // `Move #3` is a step.
            Kind::NumberSign if cursor.number().is_some() => return,
            Kind::Word(_) => match glued_disk(token.text) {
                Some(disk) => self.name_disk(Some(disk)),
                None if self.has_verb && token.text == b"a" => self.has_filler = true,
                None => self.other_words += 1,
            },
            Kind::Number(next) => {
                self.is_plural |= self.disk.is_some_and(|disk| disk != next) && self.has_verb;
                self.other_words += usize::from(number.is_some());
                self.number = Some(next);
            }
            Kind::Other => self.other_words += 1,
            // In `| 1, 2 |` the numbers are text; in `1.` or `1:` the number is a step.
            Kind::Separator => return self.other_words += usize::from(number.is_some()),
            _ => return,
        }
        self.start.get_or_insert(token.start);
    }

    /// Whether these words are text, should no route follow. A verb may still lead to a tuple.
    pub fn is_prose(&self) -> bool {
        self.follows_prose
            || self.other_words > 0
            || self.has_filler
            || self.is_plural
            || self.has_noun
            || self.number.is_some()
    }

    pub fn is_plan(&self) -> bool {
        self.has_verb && self.is_plural
    }

    /// The move that this subject makes along the route, if it is one.
    pub fn step(&self, route: &Route, place: Place, cursor: &mut Cursor) -> Option<Written> {
        let Route { start, says_from, has_arrow, from, to, is_chain } = *route;
        let disk = self.disk.or(self.number).or_else(|| cursor.attempt(trailing_disk));
        let is_announced = self.has_verb || self.has_noun;
        let is_terse = self.other_words == 0;
        let is_move = match (says_from, has_arrow) {
            _ if self.is_plural || is_chain => false,
            // `P to Q` is common in prose, so it has to stand almost alone.
            (false, false) if is_announced => is_terse && (from.is_known() || !to.is_known()),
            (false, false) => {
                is_terse && place != Place::AfterProse && from.is_known() && to.is_known()
            }
            _ if is_terse || self.disk.is_some() => true,
            // One unknown word may be a verb, as in `Slide from A to C`, unless this is a heading.
            _ => {
                let is_heading = cursor.peek().kind == Kind::Colon;
                from.is_known()
                    && to.is_known()
                    && (is_announced || self.other_words == 1 && !is_heading)
            }
        };
        let notation = if has_arrow && !says_from { Notation::Arrow } else { Notation::Sentence };
        is_move.then(|| Written::new(notation, self.start.unwrap_or(start), disk, from, to))
    }

    fn name_disk(&mut self, disk: Option<u64>) {
        self.is_plural |= self.disk.zip(disk).is_some_and(|(first, second)| first != second);
        self.has_noun = true;
        self.disk = self.disk.or(disk);
    }
}

/// What follows the noun in `disk 1`, `disk #1`, `disk no. 1`, `disk (1)` or `disk: 1`.
fn disk_number(cursor: &mut Cursor) -> Option<u64> {
    cursor.attempt(|cursor| {
        if cursor.take(&[Kind::Word(Word::Filler)]).is_some() {
            cursor.skip(&[Kind::Word(Word::Filler), Kind::Stop]);
        }
        let lead =
            cursor.take(&[Kind::NumberSign, Kind::Colon, Kind::Open(b'('), Kind::Open(b'[')]);
        let number = cursor.number()?;
        match lead.map(|lead| lead.kind) {
            Some(Kind::Open(_)) => cursor.take(&[Kind::Close]).and(Some(number)),
            // In `Move a disk: 1 -> 3` the number is a peg.
            Some(Kind::Colon) if cursor.take(&[Kind::Arrow, Kind::Word(Word::To)]).is_some() => {
                None
            }
            _ => Some(number),
        }
    })
}

/// `disk1`, `Disk-1`, `d1`.
fn glued_disk(word: &[u8]) -> Option<u64> {
    match (word, Word::split(word)) {
        (_, Some((Word::Disk, digits))) | ([b'd' | b'D', digits @ ..], _) => token::number(digits),
        _ => None,
    }
}

/// A disk named on its own: `1`, `disk 1` or `disk1`.
pub(super) fn disk(cursor: &mut Cursor) -> Option<u64> {
    let token = cursor.next();
    match token.kind {
        Kind::Number(number) => Some(number),
        Kind::Word(Word::Disk) => disk_number(cursor),
        _ => glued_disk(token.text),
    }
}

/// The end of `A -> C (disk 1)`.
fn trailing_disk(cursor: &mut Cursor) -> Option<u64> {
    cursor.take(&[Kind::Open(b'('), Kind::Open(b'['), Kind::Colon, Kind::Separator, Kind::Dash]);
    cursor.take(&[Kind::Word(Word::Disk)])?;
    let disk = disk_number(cursor)?;
    (cursor.take(&[Kind::Close]).is_some() || cursor.is_at_end_of_line()).then_some(disk)
}
