//! The moves of one family, as they are cut into pieces and joined into lists.

use std::mem;

use super::join;
use super::list::List;
use super::piece::{Gap, Piece};
use crate::grade::replay::held::{Held, OPENING_MOVES};
use crate::grade::setting::Setting;
use crate::read::{Excerpt, Family, Moves, Quote};

/// How many lone moves may wait to see what follows them.
const MOST_WAITING: usize = 3;

pub struct Track {
    pub family: Family,
    /// What has followed the last move.
    pub gap: Gap,
    /// The piece that is being read, until it ends or has filled an opening.
    piece: Option<Piece>,
    /// Lone moves in new words. Each may be a title, a gloss or a part of the list.
    waiting: Vec<Piece>,
    /// The gap before the lone moves that have been set aside since the list last grew.
    gap_before_aside: Option<(Gap, u64)>,
    list: Option<List>,
    /// The lists that have ended, and have not yet been collected.
    pub ended: Vec<List>,
}

impl Track {
    pub fn new(family: Family) -> Self {
        Self {
            family,
            gap: Gap::default(),
            piece: None,
            waiting: Vec::new(),
            gap_before_aside: None,
            list: None,
            ended: Vec::new(),
        }
    }

    pub fn start_piece(&mut self, order: u64, is_named: bool, bad_item: Option<Quote>) {
        let gap = mem::take(&mut self.gap);
        self.piece =
            Some(Piece { moves: Vec::new(), learnt: Vec::new(), gap, is_named, bad_item, order });
    }

    /// Adds moves to the piece that is being read.
    pub fn add(&mut self, mut moves: Moves, excerpt: &Excerpt, setting: Setting) {
        if let Some(piece) = &mut self.piece {
            let held;
            (held, moves.written) =
                moves.written.split_at(moves.written.len().min(OPENING_MOVES - piece.moves.len()));
            piece.moves.extend(Held::all(moves.form, held, excerpt));
            piece
                .learnt
                .extend(moves.learnt.filter(|&wording| !piece.learnt.contains(wording)).cloned());
            if piece.moves.len() == OPENING_MOVES {
                self.end_piece(setting);
            }
        }
        if let Some(list) = self.list.as_mut().filter(|_| !moves.written.is_empty()) {
            list.extend(moves, excerpt, setting);
        }
    }

    pub fn end_piece(&mut self, setting: Setting) {
        let Some(piece) = self.piece.take() else { return };
        if piece.is_lone() && !self.knows_wording(&piece) {
            self.waiting.push(piece);
            if self.waiting.len() > MOST_WAITING {
                let oldest = self.waiting.remove(0);
                self.settle(oldest, None, setting);
            }
        } else {
            mem::take(&mut self.waiting)
                .into_iter()
                .for_each(|lone| self.settle(lone, Some(&piece), setting));
            self.join(piece, setting);
        }
    }

    /// Ends the list, so that nothing continues it.
    pub fn end(&mut self, setting: Setting) {
        self.end_piece(setting);
        mem::take(&mut self.waiting).into_iter().for_each(|lone| self.settle(lone, None, setting));
        let gap = mem::take(&mut self.gap);
        let gap = self.whole(gap);
        self.ended.extend(self.list.take().map(|list| list.ended_by(gap)));
    }

    fn knows_wording(&self, lone: &Piece) -> bool {
        let form = lone.first().form;
        let listed = self.list.iter().flat_map(|list| &list.forms);
        let mut known = listed.chain(self.waiting.iter().map(|piece| &piece.first().form));
        known.any(|known| known.is_followed_by(&form))
    }

    /// Decides what a lone move in new words is, given the piece that comes `next`.
    fn settle(&mut self, lone: Piece, next: Option<&Piece>, setting: Setting) {
        let held = lone.first();
        let is_gloss =
            self.list.as_ref().is_some_and(|list| is_gloss(held, list, next.map(Piece::first)));
        // In a plan such as `Move 2 disks to B. Move the largest from A to C`, an order is no move.
        let is_in_plan = lone.gap.ends_with_plan && self.list.is_none();
        let is_move = held.form.names_disk
            || held.form.is_order && !is_in_plan
            || match next {
                Some(next) => join::leads(held, next, setting),
                None => self.list.as_ref().is_some_and(|list| join::closes(list, &lone, setting)),
            };
        if is_move && !is_gloss {
            return self.join(lone, setting);
        }
        if let Some(list) = &mut self.list {
            list.has_glosses |= is_gloss;
        }
        self.set_aside(lone, setting);
    }

    fn set_aside(&mut self, mut lone: Piece, setting: Setting) {
        let gap = self.whole(mem::take(&mut lone.gap));
        self.gap_before_aside = Some((gap, lone.first().line()));
        let mut aside = List::new(lone, setting);
        aside.is_aside = true;
        self.ended.push(aside);
    }

    fn join(&mut self, mut piece: Piece, setting: Setting) {
        if join::has_title(&piece, setting) {
            let title = Piece {
                moves: vec![piece.moves.remove(0)],
                learnt: Vec::new(),
                gap: mem::take(&mut piece.gap),
                bad_item: None,
                ..piece
            };
            self.set_aside(title, setting);
        }
        piece.gap = self.whole(piece.gap);
        match &mut self.list {
            Some(list) if join::continues(list, &piece, setting) => list.append(piece, setting),
            _ => {
                let gap = mem::take(&mut piece.gap);
                let old = self.list.replace(List::new(piece, setting));
                self.ended.extend(old.map(|list| list.ended_by(gap)));
            }
        }
    }

    /// The whole gap since the list's last move, of which this is the end.
    fn whole(&mut self, gap: Gap) -> Gap {
        match self.gap_before_aside.take() {
            Some((before, aside)) => before.joined(aside, gap),
            None => gap,
        }
    }
}

/// Whether this is a copy of one of the two numbered moves around it.
fn is_gloss(lone: &Held, list: &List, next: Option<&Held>) -> bool {
    let Some(step) = list.last.step_number() else { return false };
    match next.filter(|next| next.step_number() == step.checked_add(1)) {
        Some(next) => lone.is_copy_of(&list.last) || lone.is_copy_of(next),
        // A list that has glossed its earlier moves glosses its last one too.
        None => list.has_glosses && lone.is_copy_of(&list.last),
    }
}
