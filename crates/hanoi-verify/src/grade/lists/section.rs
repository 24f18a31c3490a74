//! A stretch of the text between tags. Its learnt lists and its positions are a last resort.

use super::ahead::{Ahead, Sight};
use super::drafts::Drafts;
use super::list::List;
use super::track::Track;
use crate::grade::setting::Setting;
use crate::read::{Kind, Quote};

/// A plain list of so many moves needs no last resort.
const ENOUGH_MOVES: u64 = 3;

/// Once a plain list has so many legal moves, it is no part of a learnt one either.
const SETTLING_MOVES: u64 = 8;

pub struct Section {
    plain: Box<Track>,
    /// Each starts with the first item that only it can read.
    learnt: Option<Box<Track>>,
    positions: Option<Box<Track>>,
    is_settled: bool,
    nearest: Option<(Nearness, Quote)>,
}

/// How near an item comes to being a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    Text,
    NamesPegs,
    Ambiguous,
}

/// What a section holds.
#[derive(Default)]
pub struct Findings {
    pub judged: Option<Box<List>>,
    pub lists: u64,
    pub drafts: Drafts,
    /// The first thing that is not a move of the judged list, or a count.
    pub stray: Option<Quote>,
    pub counts: Vec<(u64, Quote)>,
    /// The item that comes nearest to being a move. An empty section has none.
    pub nearest: Option<(Nearness, Quote)>,
}

impl Section {
    pub fn new() -> Self {
        Self {
            plain: Track::new().into(),
            learnt: None,
            positions: None,
            is_settled: false,
            nearest: None,
        }
    }

    #[inline]
    pub fn add(&mut self, ahead: Ahead, setting: Setting) {
        if !self.is_settled {
            self.add_to_last_resorts(ahead, setting);
        }
        self.plain.add(ahead, setting);
    }

    /// Forgets the text so far, unless it has a list.
    pub fn forgive_text(&mut self, quote: impl Fn() -> Quote) {
        for track in [Some(&mut self.plain), self.learnt.as_mut(), self.positions.as_mut()]
            .into_iter()
            .flatten()
        {
            track.stray = (track.lists > 0).then(&quote);
        }
    }

    pub fn finish(self, setting: Setting) -> Findings {
        let close = |mut track: Box<Track>| {
            track.close(setting);
            track
        };
        let (plain, learnt, positions) =
            (close(self.plain), self.learnt.map(close), self.positions.map(close));
        let is_enough = plain.longest >= setting.at_most_needed(ENOUGH_MOVES)
            || plain.best.as_ref().is_some_and(|list| list.is_named || list.is_templated)
                && learnt.as_ref().is_none_or(|learnt| learnt.longest <= plain.longest);
        // A program may word its base case plainly, and its other moves in a way that was learnt.
        let completes_plain = |learnt: &Track| {
            learnt.best.as_ref().zip(plain.best.as_ref()).is_some_and(|(whole, part)| {
                let overlaps = whole.lines.0 <= part.lines.1 && part.lines.0 <= whole.lines.1;
                overlaps && !whole.has_guess && whole.is_solved(setting) && !part.is_solved(setting)
            })
        };
        let learnt = learnt.filter(|learnt| {
            !is_enough && learnt.longest > plain.longest || completes_plain(learnt)
        });
        let longest = learnt.as_ref().unwrap_or(&plain).longest;
        let is_ambiguous = matches!(self.nearest, Some((Nearness::Ambiguous, _)));
        let positions = positions.filter(|positions| {
            !is_enough && !is_ambiguous && longest < ENOUGH_MOVES && positions.longest > longest
        });
        let Track { best, lists, drafts, stray, counts, .. } =
            *positions.or(learnt).unwrap_or(plain);
        Findings { judged: best, lists, drafts, stray, counts, nearest: self.nearest }
    }

    fn add_to_last_resorts(&mut self, ahead: Ahead, setting: Setting) {
        if self.plain.legal_moves() >= SETTLING_MOVES {
            (self.is_settled, self.learnt, self.positions) = (true, None, None);
            return;
        }
        let item = &ahead.entry().item;
        let nearness = match &item.kind {
            Kind::Tag(_) | Kind::Fence => None,
            Kind::Ambiguous => Some(Nearness::Ambiguous),
            _ if item.outline.names_pegs(true) => Some(Nearness::NamesPegs),
            _ => Some(Nearness::Text),
        };
        if nearness > self.nearest.as_ref().map(|(nearest, _)| *nearest) {
            self.nearest = nearness.map(|nearness| (nearness, ahead.quote(0)));
        }
        match &item.kind {
            Kind::Move(form) if form.is_last_resort && self.learnt.is_none() => {
                self.learnt = Some(self.plain.branch(Sight::Learnt, ahead).into());
            }
            Kind::Board(..) if self.positions.is_none() => {
                self.positions = Some(self.plain.branch(Sight::Positions, ahead).into());
            }
            _ => {}
        }
        self.learnt
            .iter_mut()
            .chain(&mut self.positions)
            .for_each(|track| track.add(ahead, setting));
    }
}
