//! The words before a route decide what it is. `Move disk 4 from A to B` is a move, `Move 4 disks
//! from A to B` is a plan, and `stacked from largest to smallest` is prose. This file gathers the
//! words, and [`meaning`] decides.

mod meaning;

use crate::read::found::{Columns, Number};
use crate::read::phrases::disk;
use crate::read::written::Column;

use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;

/// How many words a negation reaches over, as in `cannot now simply move`.
const NEGATION_REACH: u8 = 4;

#[derive(Clone, Copy, Default)]
pub struct Clause<'a> {
    start: Option<usize>,
    verb: Option<Word>,
    /// The verb is a noun or an aim, and gives no order.
    is_verb_muted: bool,
    last_word: &'a [u8],
    has_noun: bool,
    disk: Option<Number>,
    /// A number comes before the noun, as in `Move 1 disk`.
    is_counted: bool,
    /// The last token, if it was a number. What follows tells whether it is the disk.
    number: Option<Token<'a>>,
    columns: Columns,
    /// It speaks of several disks, or of what not to do.
    is_plan: bool,
    /// It starts from a peg's noun, as `Move the tower` does.
    is_of_tower: bool,
    /// It holds an assignment such as `n=2`, so it is code and not English.
    is_code: bool,
    negation: u8,
    has_filler: bool,
    /// It has a word such as `from`, so a target alone would leave something unchecked.
    hints_at_source: bool,
    /// How many of its words no move needs, and a hash of them.
    other_words: usize,
    hash: u64,
    has_title_word: bool,
    /// Earlier words of the statement were not part of it.
    has_prefix: bool,
    /// Those words were a title, such as `Goal:`.
    follows_title: bool,
}

impl<'a> Clause<'a> {
    pub fn add(&mut self, token: Token<'a>, cursor: &mut Cursor<'a>) {
        let is_negated = self.negation > 0;
        self.hints_at_source |= matches!(token.kind, Kind::Word(Word::From | Word::On));
        self.negation = if token.is_atom() { self.negation.saturating_sub(1) } else { 0 };
        if token.kind == Kind::Word(Word::Disk) {
            self.add_noun(cursor);
        } else {
            self.leave_number();
            let may_start_move = self.add_other(token, is_negated, cursor);
            self.last_word = token.text;
            if !may_start_move {
                return;
            }
        }
        self.start.get_or_insert(token.start);
    }

    /// Whether these words are text, should no route follow. A verb may still lead to a tuple.
    pub fn is_prose(&self) -> bool {
        self.is_prefix() || self.number.is_some() || !self.columns.is_empty()
    }

    /// Whether these words can only be passed over, if a move follows.
    pub fn is_prefix(&self) -> bool {
        self.has_prefix || self.has_filler || self.has_weighty_words()
    }

    /// Whether a move or a plan has begun, so that a colon does not end it.
    pub fn has_begun(&self) -> bool {
        self.verb.is_some() || self.disk.is_some()
    }

    /// Whether these words are a title or a sign-off, which reaches past its stop: `Done! (A -> C)`.
    pub fn is_title(&self) -> bool {
        self.has_title_word && !self.has_begun()
    }

    pub fn is_mid_plan(&self) -> bool {
        self.verb.is_some() && (self.is_plan || self.is_of_tower)
    }

    /// Makes all the words so far a prefix, which leaves only its numbers to the move.
    fn restart(&mut self) {
        self.leave_number();
        // Words such as `Finally,` are no prefix, though without a move they are still text.
        let Self { follows_title, is_code, hints_at_source, has_filler, .. } = *self;
        // The numbers of a whole sentence are not the move's.
        let columns = if self.other_words > 3 { Columns::default() } else { self.columns };
        *self = Self {
            columns,
            follows_title,
            is_code,
            hints_at_source,
            has_filler,
            has_prefix: self.has_prefix || self.has_weighty_words(),
            ..Self::default()
        };
    }

    /// What has followed the last number shows that it is not said to be the disk.
    fn leave_number(&mut self) {
        if let Some(number) = self.number.take() {
            self.columns.push(Column::Unnamed, number);
        }
    }

    fn add_noun(&mut self, cursor: &mut Cursor) {
        let disk = disk::after_noun(cursor).or_else(|| {
            // In `Move 1 disk` the number is a count, but in `Move 3 disk` it can only be a name.
            let before = self.number.take()?;
            self.is_counted = true;
            (cursor.value(before.text) > Some(1)).then(|| before.into())
        });
        self.leave_number();
        self.name_disk(disk, cursor);
    }

    /// Adds any token but the noun for a disk. Gives false if a move could not start with it.
    fn add_other(&mut self, token: Token<'a>, is_negated: bool, cursor: &mut Cursor<'a>) -> bool {
        match token.kind {
            Kind::Word(verb @ (Word::Verb | Word::Participle)) => {
                let (is_plan, is_muted) =
                    (self.is_plan || self.is_of_tower, Word::mutes_verb(self.last_word));
                // An order starts afresh, but `Disk 1 gets moved` and `All disks moved` go on.
                if verb == Word::Verb && is_plan
                    || self.other_words > 0 && (verb == Word::Verb || !self.has_noun && !is_plan)
                {
                    self.restart();
                }
                (self.verb, self.is_verb_muted) = (Some(verb), is_muted);
                // What stood before an order, as in `n = 3: Move`, was only a heading.
                self.is_code &= self.last_word != b":";
                self.is_plan |= is_negated;
            }
            Kind::Word(Word::Plural) if token.text == b"n" && cursor.sees(&[Kind::Colon]) => {
                self.is_code = true;
            }
            Kind::Word(Word::Remaining) if cursor.sees(&[Kind::Word(Word::Disk)]) => {
                self.add_word(token);
            }
            Kind::Word(Word::Plural | Word::Remaining) => self.is_plan = true,
            Kind::Word(Word::Peg) if !self.has_noun => self.is_of_tower = true,
            Kind::Word(Word::Filler | Word::On) => self.has_filler = true,
            // `Step 3` and `Move #3` only number the move.
            Kind::Word(Word::Step) | Kind::NumberSign => {
                let number = cursor.attempt(|cursor| {
                    cursor.take(&[Kind::NumberSign, Kind::Colon]);
                    cursor
                        .take(&[Kind::Number])
                        .filter(|_| !cursor.sees(&[Kind::Arrow, Kind::Word(Word::To)]))
                });
                match number.or_else(|| cursor.take(&[Kind::Number])) {
                    Some(number) => self.columns.push(Column::Counter, number),
                    None => self.add_word(token),
                }
                return false;
            }
            Kind::Word(word) => {
                let ordinal =
                    disk::ordinal(token).filter(|_| cursor.sees(&[Kind::Word(Word::Disk)]));
                match disk::glued(token).or(ordinal) {
                    Some(disk) => self.name_disk(Some(disk), cursor),
                    None if self.verb.is_some() && token.text == b"a" => self.has_filler = true,
                    None => self.add_word(token),
                }
                self.has_title_word |= word == Word::Title;
                if word == Word::Negation {
                    self.negation = NEGATION_REACH;
                }
            }
            Kind::Number => self.number = Some(token),
            Kind::Other => self.add_word(token),
            // `Move disk 1:` goes on, but `Solution:` is over.
            Kind::Colon if !self.has_begun() => {
                self.follows_title |= self.has_title_word || self.is_plan;
                self.restart();
                return false;
            }
            Kind::Stop => {
                self.restart();
                return false;
            }
            // Earlier cells or fields are text, unless they have begun a move.
            Kind::Separator if self.verb.is_none() && !self.has_noun && !self.is_no_move() => {
                self.restart();
                return false;
            }
            _ => return false,
        }
        true
    }

    fn is_no_move(&self) -> bool {
        self.is_plan || self.is_of_tower || self.is_code || self.negation > 0
    }

    fn has_weighty_words(&self) -> bool {
        self.other_words > 0 || self.has_noun || self.is_no_move()
    }

    fn add_word(&mut self, word: Token) {
        let letters = word.text.iter().filter(|byte| !byte.is_ascii_digit());
        self.hash = letters.fold(self.hash, |hash, letter| {
            hash.wrapping_mul(31) ^ u64::from(letter.to_ascii_lowercase())
        });
        self.other_words += 1;
        // Many scripts have no blanks, so a number may be inside a word: `1号盘`.
        let mut start = word.start;
        for run in word.text.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
            if run[0].is_ascii_digit() {
                self.columns.push(Column::Unnamed, Number::new(run, start));
            }
            start += run.len();
        }
    }

    fn name_disk(&mut self, disk: Option<Number>, cursor: &mut Cursor) {
        if let Some((first, second)) = self.disk.zip(disk) {
            let mut value = |number| match number {
                Number::Digits(span) => cursor.value(span.of(cursor.text())),
                Number::Fixed(value) => Some(value.into()),
            };
            self.is_plan |= value(first) != value(second);
        }
        self.has_noun = true;
        self.disk = self.disk.or(disk);
    }
}
