//! What every rule may consult.

use crate::Grader;
use crate::read::glossary::Glossary;
use crate::read::item::{Item, Written};
use crate::read::wording::Wording;
use crate::replay::key::Player;
use crate::text::{Quote, Window};

#[derive(Clone, Copy)]
pub struct Context<'a, 'text> {
    pub grader: &'a Grader,
    /// The text that the items were read from, and what their moves refer to.
    pub window: &'text Window,
    pub glossary: &'text Glossary,
}

impl<'a, 'text> Context<'a, 'text> {
    #[inline]
    pub fn wording(&self, written: Written) -> &'text Wording {
        self.glossary.wordings.get(written.wording)
    }

    /// Whether two moves are worded alike, with the same kind of bullet or step number.
    #[inline]
    pub fn are_alike(&self, one: Written, other: Written) -> bool {
        self.glossary.wordings.are_alike(one.wording, other.wording)
    }

    /// Whether two moves are worded alike, whatever their bullets and step numbers.
    #[inline]
    pub fn have_same_body(&self, one: Written, other: Written) -> bool {
        one.wording == other.wording || self.wording(one).has_body_of(self.wording(other))
    }

    /// The text from an item's start on.
    pub fn text(&self, item: &Item) -> &'text [u8] {
        self.window.sight(item.at())
    }

    /// The number before the move, as in `2.` or `Step 2:`.
    pub fn step_number(&self, written: Written) -> Option<u16> {
        self.wording(written).has_step_number().then_some(written.numbers[0])
    }

    /// The line that an item starts on.
    pub fn line(&self, item: &Item) -> u64 {
        self.window.line_of(item.at())
    }

    pub fn quote(&self, item: &Item) -> Quote {
        self.window.quote(item.at())
    }

    /// A player at the start, for a list that starts with these moves.
    pub fn player(&self, moves: impl Iterator<Item = Written>) -> Player<'a> {
        Player::new(moves, self.glossary, self.grader)
    }

    /// How many of these moves are legal from the start, as far as the rules look ahead.
    pub fn legal_from_start(&self, moves: impl Iterator<Item = Written> + Clone) -> usize {
        self.player(moves.clone()).legal_run(moves, self.glossary)
    }
}
