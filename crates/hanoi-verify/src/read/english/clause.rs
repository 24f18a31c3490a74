//! The words before a route decide what it is. `Move disk 4 from A to B` is a move, `Move 4 disks
//! from A to B` is a plan, and `stacked from largest to smallest` is prose.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::read::found::{Columns, Found, Number};
use crate::read::passage::{Column, Form, Likeness, Notation};
use crate::read::phrases::disk;
use crate::read::phrases::route::{Link, Route};
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;

/// How many words a negation reaches over, as in `cannot now simply move`.
const NEGATION_REACH: u8 = 4;

#[derive(Clone, Copy, Default)]
pub struct Clause<'a> {
    start: Option<usize>,
    verb: Option<Word>,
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
        match (token.kind, self.number.take()) {
            // In `Move 1 disk` the number is a count, but in `Move 3 disk` it can only be a name.
            (Kind::Word(Word::Disk), before) => {
                self.is_counted = before.is_some();
                let after = disk::after_noun(cursor);
                let is_name =
                    |number: &Token| after.is_none() && cursor.value(number.text) > Some(1);
                match before.filter(is_name) {
                    Some(name) => self.name_disk(Some(name.into()), cursor),
                    None => self.name_disk(after, cursor),
                }
                before
                    .filter(|_| after.is_some())
                    .inspect(|&number| self.columns.push(Column::Unnamed, number));
            }
            (_, before) => {
                before.inspect(|&number| self.columns.push(Column::Unnamed, number));
                if !self.add_other(token, is_negated, cursor) {
                    return;
                }
            }
        }
        self.start.get_or_insert(token.start);
    }

    /// Whether these words are text, should no route follow. A verb may still lead to a tuple.
    pub fn is_prose(&self) -> bool {
        self.has_prefix || self.has_words() || self.number.is_some() || !self.columns.is_empty()
    }

    /// Whether these words can only be passed over, if a move follows.
    pub fn is_prefix(&self) -> bool {
        self.has_prefix || self.has_words()
    }

    /// Whether a move or a plan has begun, so that a colon does not end it.
    pub fn has_begun(&self) -> bool {
        self.verb.is_some() || self.disk.is_some()
    }

    pub fn is_mid_plan(&self) -> bool {
        self.verb.is_some() && (self.is_plan || self.is_of_tower)
    }

    /// What these words are, when they have led to no move.
    pub fn likeness(&self, has_route: bool) -> Likeness {
        let is_plan = self.is_plan || self.negation > 0 || has_route && self.is_of_tower;
        match self.verb {
            _ if is_plan && (has_route || self.verb.is_some()) && !self.is_code => Likeness::Plan,
            Some(_) if self.disk.is_some() => Likeness::BrokenMove,
            _ => Likeness::Prose,
        }
    }

    /// The move that this clause makes along the route, if it is one.
    pub fn along(&self, route: &Route, follows_prose: bool, cursor: &mut Cursor) -> Option<Found> {
        let [from, to] = route.pegs.map(|peg| peg.is_known());
        let is_announced = self.verb.is_some() || self.has_noun;
        let is_terse = self.other_words == 0;
        let is_move = match route.link {
            _ if self.is_no_move() => false,
            Link::Chain => false,
            // `P to Q` is common in prose, so it has to stand almost alone.
            Link::To if is_announced => is_terse && (from || !to),
            Link::To => is_terse && !follows_prose && from && to,
            _ if is_terse || self.disk.is_some() => true,
            // One unknown word may be a verb, as in `Slide from A to C`, unless this is a heading.
            _ => {
                from && to
                    && (is_announced || self.other_words == 1 && !cursor.sees(&[Kind::Colon]))
            }
        };
        is_move.then(|| {
            let disk = self
                .disk
                .or(self.number.map(Into::into))
                .or_else(|| cursor.attempt(disk::trailing));
            let notation =
                if route.link == Link::Arrow { Notation::Arrow } else { Notation::Sentence };
            self.finish(Found::new(notation, self.start.unwrap_or(route.start), disk, route.pegs))
        })
    }

    /// The disk, if a target alone could finish the move, as in `Move disk 1 to C`.
    pub fn disk_for_target(&self, link: Kind) -> Option<(usize, Number)> {
        let is_link = matches!(link, Kind::Word(Word::To) | Kind::Arrow)
            || link == Kind::Word(Word::On) && self.verb.is_some();
        self.start.zip(self.disk).filter(|_| {
            is_link && self.other_words <= 1 && !self.hints_at_source && !self.is_no_move()
        })
    }

    /// Adds to a move what the words say of it.
    pub fn finish(&self, found: Found) -> Found {
        let is_terse = self.other_words == 0;
        let is_order = match self.verb {
            _ if self.follows_title => false,
            Some(Word::Participle) => false,
            _ if self.has_noun => true,
            _ if self.columns.ends_in_counter() => is_terse,
            _ => is_terse && !self.has_prefix,
        };
        // Words for the disk change from move to move, as `small` and `large` do.
        let words = if self.has_noun { is_terse.into() } else { self.hash };
        let has_number = found.disk.is_some() || self.is_counted;
        let form = Form {
            wording: FixedState::default().hash_one((
                words,
                self.verb,
                self.has_noun,
                has_number,
                self.follows_title,
            )) as u32,
            describes_disk: self.has_noun && !is_terse && found.disk.is_none(),
            is_order,
            has_prefix: self.has_prefix,
            ..found.form
        };
        Found { form, columns: self.columns, ..found }
    }

    /// Adds to a move in brackets what came before them.
    pub fn lead_up_to(&self, mut found: Found) -> Found {
        let mut before = *self;
        before.restart();
        if found.columns.is_empty() && found.form.notation() != Notation::Action {
            found.columns = before.columns;
        }
        (found.form.has_prefix, found.form.is_order) = (before.has_prefix, !before.has_prefix);
        found
    }

    /// Makes all the words so far a prefix, which leaves only its numbers to the move.
    fn restart(&mut self) {
        self.number.take().inspect(|&number| self.columns.push(Column::Unnamed, number));
        let Self { follows_title, is_code, hints_at_source, .. } = *self;
        // The numbers of a whole sentence are not the move's.
        let columns = if self.other_words > 3 { Columns::default() } else { self.columns };
        *self = Self {
            columns,
            follows_title,
            is_code,
            hints_at_source,
            has_prefix: self.is_prefix(),
            ..Self::default()
        };
    }

    /// Adds any token but the noun for a disk. Gives false if a move could not start with it.
    fn add_other(&mut self, token: Token<'a>, is_negated: bool, cursor: &mut Cursor<'a>) -> bool {
        match token.kind {
            Kind::Word(verb @ (Word::Verb | Word::Participle)) => {
                let is_plan = self.is_plan || self.is_of_tower;
                // An order starts afresh, but `Disk 1 gets moved` and `All disks moved` go on.
                if verb == Word::Verb && is_plan
                    || self.other_words > 0 && (verb == Word::Verb || !self.has_noun && !is_plan)
                {
                    self.restart();
                }
                self.verb = Some(verb);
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

    fn has_words(&self) -> bool {
        self.other_words > 0 || self.has_filler || self.has_noun || self.is_no_move()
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
