//! What a clause means, once a route, a target or brackets have ended it.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::Clause;
use crate::read::found::{Found, Number};
use crate::read::phrases::disk;
use crate::read::phrases::route::{Link, Route};
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::Kind;
use crate::read::tokens::word::Word;
use crate::read::written::{Form, Likeness, Notation};

impl Clause<'_> {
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
            Some(_) => is_terse && !self.is_verb_muted,
            _ if self.columns.ends_in_counter() => is_terse,
            _ => is_terse && !self.has_prefix,
        };
        // Words for the disk change from move to move, as `small` and `large` do.
        let words = if self.has_noun { is_terse.into() } else { self.hash };
        let has_number = found.disk.is_some() || self.is_counted;
        let form = Form {
            wording: FixedState::default().hash_one((words, self.verb, self.has_noun, has_number))
                as u32,
            is_titled: self.follows_title,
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
        // Even numbers alone are a prefix here, as they may be an item that is no move.
        (found.form.has_prefix, found.form.is_order) = (self.is_prose(), !self.is_prose());
        found
    }
}
