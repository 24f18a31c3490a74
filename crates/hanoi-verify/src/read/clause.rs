//! The words before a route decide what it is. `Move disk 4 from A to B` is a move, `Move 4 disks
//! from A to B` is a plan, and `stacked from largest to smallest` is prose.

use super::cursor::Cursor;
use super::disk;
use super::grammar::Context;
use super::route::Route;
use super::token::{Kind, Token};
use super::word::Word;
use super::written::{Mark, Notation, Written};

#[derive(Clone, Copy, Default)]
pub(super) struct Clause {
    /// Earlier words of the statement were not part of it.
    pub follows_prose: bool,
    pub has_verb: bool,
    pub has_noun: bool,
    pub disk: Option<u64>,
    start: Option<usize>,
    /// The last token, if it was a number. What follows tells whether it is a disk or a step.
    number: Option<u64>,
    /// It speaks of several disks, or of what not to do.
    is_plan: bool,
    has_filler: bool,
    /// How many of its words no move needs.
    other_words: usize,
}

impl Clause {
    pub fn add(&mut self, token: Token, cursor: &mut Cursor) {
        let number = self.number.take();
        match token.kind {
            Kind::Word(Word::Verb) => {
                if self.is_plan || self.other_words > 0 {
                    *self = Self { follows_prose: true, ..Self::default() };
                }
                self.has_verb = true;
            }
            Kind::Word(Word::Negation) if cursor.take(&[Kind::Word(Word::Verb)]).is_some() => {
                (self.has_verb, self.is_plan) = (true, true);
            }
            // In `Move 1 disk` the number is a count, but in `Move 3 disk` it can only be a name.
            Kind::Word(Word::Disk) => {
                self.name_disk(disk::after_noun(cursor).or(number.filter(|&n| n > 1)));
            }
            Kind::Word(Word::Plural) => self.is_plan = true,
            Kind::Word(Word::Peg) if !self.has_noun => self.is_plan = true,
            Kind::Word(Word::Filler) => self.has_filler = true,
            // `Step 3` and `Move #3` only number the move.
            Kind::Word(Word::Step) | Kind::NumberSign => {
                cursor.take(&[Kind::NumberSign]);
                self.other_words += usize::from(cursor.number().is_none());
                return;
            }
            Kind::Word(_) => self.add_word(token.text, cursor),
            Kind::Number(next) => {
                self.other_words += usize::from(number.is_some());
                self.number = Some(next);
            }
            Kind::Other => self.other_words += 1,
            // Earlier cells or fields are text, unless they have begun a move.
            Kind::Separator if !self.has_verb && !self.has_noun && !self.is_plan => {
                *self =
                    Self { follows_prose: self.is_prose() || number.is_some(), ..Self::default() };
                return;
            }
            _ => return,
        }
        self.start.get_or_insert(token.start);
    }

    /// Whether these words are text, should no route follow. A verb may still lead to a tuple.
    pub fn is_prose(&self) -> bool {
        self.follows_prose
            || self.other_words > 0
            || self.has_filler
            || self.is_plan
            || self.has_noun
            || self.number.is_some()
    }

    /// What these words are, when they have led to no move.
    pub fn as_prose(&self) -> Option<Mark> {
        let is_broken_move = self.has_verb && self.disk.is_some() && !self.is_plan;
        self.is_prose().then_some(if is_broken_move { Mark::BrokenMove } else { Mark::Prose })
    }

    pub fn is_mid_plan(&self) -> bool {
        self.has_verb && self.is_plan
    }

    /// The move that this clause makes along the route, if it is one.
    pub fn step(&self, route: &Route, context: Context, cursor: &mut Cursor) -> Option<Written> {
        let Route { start, says_from, has_arrow, from, to, is_chain } = *route;
        let disk = self.disk.or(self.number).or_else(|| cursor.attempt(disk::trailing));
        let is_announced = self.has_verb || self.has_noun;
        let is_terse = self.other_words == 0;
        let is_move = match (says_from, has_arrow) {
            _ if self.is_plan || is_chain => false,
            // `P to Q` is common in prose, so it has to stand almost alone.
            (false, false) if is_announced => is_terse && (from.is_known() || !to.is_known()),
            (false, false) => {
                is_terse && context != Context::AfterProse && from.is_known() && to.is_known()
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
        let step = Written::new(notation, self.start.unwrap_or(start), disk, from, to);
        is_move.then_some(Written {
            describes_disk: self.has_noun && !is_terse && disk.is_none(),
            ..step
        })
    }

    fn add_word(&mut self, word: &[u8], cursor: &Cursor) {
        let ordinal = disk::ordinal(word).filter(|_| cursor.peek().kind == Kind::Word(Word::Disk));
        match disk::glued(word).or(ordinal) {
            Some(disk) => self.name_disk(Some(disk)),
            None if self.has_verb && word == b"a" => self.has_filler = true,
            None => self.other_words += 1,
        }
    }

    fn name_disk(&mut self, disk: Option<u64>) {
        self.is_plan |= self.disk.zip(disk).is_some_and(|(first, second)| first != second);
        self.has_noun = true;
        self.disk = self.disk.or(disk);
    }
}
