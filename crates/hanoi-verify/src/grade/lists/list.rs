//! One list of moves, made of pieces, and replayed as it grows.

use std::sync::Arc;

use super::piece::{Follower, Follows, Gap, Piece};
use super::spans::{Span, Spans};
use crate::grade::fault::Fault;
use crate::grade::replay::Replay;
use crate::grade::replay::held::{Held, OPENING_MOVES};
use crate::grade::replay::numbering::Numbering;
use crate::grade::replay::player::Player;
use crate::grade::setting::Setting;
use crate::read::{Excerpt, Form, Moves, Notation, Quote, Sequel, Wording};

const MOST_WORDINGS: usize = 8;

pub struct List {
    pub moves: u64,
    pub opening: Vec<Held>,
    pub last: Held,
    /// It starts once the opening is full.
    replay: Option<Result<Box<Replay>, Fault>>,
    /// The forms that its pieces start with, and the learnt wordings among them.
    pub forms: Vec<Form>,
    pub learnt: Vec<Arc<Wording>>,
    pub order: u64,
    pub is_named: bool,
    /// It is a lone move that stands apart from the moves around it.
    pub is_aside: bool,
    /// Whether its last piece is all of it, or has several moves.
    pub ends_in_run: bool,
    pub has_glosses: bool,
    pub skipped: Spans,
    pub bad_item: Option<Quote>,
    /// What follows its last move, once it has ended.
    pub after: Gap,
}

impl List {
    pub fn new(piece: Piece, setting: Setting) -> Self {
        let mut list = Self {
            moves: 0,
            opening: Vec::new(),
            last: piece.first().clone(),
            replay: None,
            forms: Vec::new(),
            learnt: Vec::new(),
            order: piece.order,
            is_named: piece.is_named,
            is_aside: false,
            ends_in_run: true,
            has_glosses: false,
            skipped: Spans::default(),
            bad_item: None,
            after: Gap::default(),
        };
        list.take_moves(piece, setting);
        list
    }

    pub fn append(&mut self, mut piece: Piece, setting: Setting) {
        if let Some((first, last)) = piece.gap.text {
            let between = (first.max(self.last.line() + 1), last.min(piece.first().line() - 1));
            if between.0 <= between.1 {
                self.skipped.add(between);
            }
        }
        // Text between moves is mostly a heading, unless it has taken a step's number or is worded
        // like moves that were learnt.
        let skips_step = self.last.steps_to(piece.first()) == Some(2);
        let follower =
            piece.gap.sequel.take().filter(|follower| {
                follower.kind != Follows::Plan && follower.kind != Follows::Order
            });
        let follower =
            follower.filter(|_| skips_step || self.last.form.notation() == Notation::Learnt);
        let broken = follower
            .filter(|follower| self.is_like_its_moves(follower, setting))
            .map(|follower| follower.quote);
        self.bad_item = self.bad_item.take().or(piece.gap.bad_item.take()).or(broken);
        self.ends_in_run = !piece.is_lone();
        self.take_moves(piece, setting);
    }

    /// Plays more moves of a piece that has filled the opening.
    pub fn extend(&mut self, moves: Moves, excerpt: &Excerpt, setting: Setting) {
        self.moves += moves.written.len() as u64;
        if let Some(last) = Held::last(moves, excerpt) {
            self.last = last;
        }
        if let Some(Ok(replay)) = &mut self.replay {
            replay.play(&moves.form, moves.written, excerpt, setting);
        }
    }

    pub fn ended_by(mut self, mut after: Gap) -> Self {
        self.bad_item = self.bad_item.or(after.bad_item.take());
        Self { after, ..self }
    }

    pub fn first(&self) -> &Held {
        &self.opening[0]
    }

    pub fn lines(&self) -> Span {
        (self.first().line(), self.last.line())
    }

    /// Text that goes on with the list, and cannot be read as one of its moves.
    pub fn unread_move(&self, setting: Setting) -> Option<&Quote> {
        let follower =
            self.after.sequel.as_ref().filter(|follower| self.is_like_its_moves(follower, setting));
        self.bad_item.as_ref().or(follower.map(|follower| &follower.quote))
    }

    /// Whether the list trails off in an ellipsis, or breaks off inside a move.
    pub fn is_cut_short(&self, setting: Setting) -> bool {
        let is_cut = |follower: &Follower| {
            let sequel = self.sequel(follower, setting);
            // A position may take a line for each peg.
            let is_position = self.last.form.notation() == Notation::Position;
            let lines = if is_position { setting.puzzle.pegs() as u64 } else { 1 };
            self.after.text.is_none_or(|(_, last_line)| last_line < follower.quote.line + lines)
                && match follower.kind {
                    Follows::Count => sequel.is_only_step_after(self.last.step_number()),
                    Follows::Other => {
                        sequel.is_cut_off() || self.is_like_its_moves(follower, setting)
                    }
                    Follows::Order | Follows::Plan => false,
                }
        };
        self.after.ellipsis.is_some()
            || self.after.is_unclosed
            || self.after.sequel.as_ref().is_some_and(is_cut)
    }

    /// A player that has made all the list's moves, if they are legal. The moves that may come
    /// `next` help to show how the pegs are numbered.
    pub fn player(&self, next: &[Held], setting: Setting) -> Option<Player> {
        if let Some(replay) = &self.replay {
            let replay = replay.as_ref().ok().filter(|replay| replay.objection.is_none())?;
            return Some(replay.player.clone());
        }
        let both = [&self.opening, next].concat();
        let mut player = Player::new(&both, Numbering::of_named(&both, setting), setting).ok()?;
        (player.count_legal(&self.opening, setting) == self.opening.len()).then_some(player)
    }

    /// Where the moves lead, or why they cannot be read.
    pub fn take_replay(&mut self, setting: Setting) -> Result<Replay, Fault> {
        match self.replay.take() {
            Some(replay) => replay.map(|replay| *replay),
            None => Replay::of_opening(&self.opening, setting),
        }
    }

    /// Whether the text after its last move is an attempt at one more.
    fn is_like_its_moves(&self, follower: &Follower, setting: Setting) -> bool {
        let sequel = self.sequel(follower, setting);
        // A 1 that ends several moves is the smallest disk, and no step.
        let step = self.last.step_number().filter(|&step| step > 1 || self.moves == 1);
        match (self.last.form.notation(), follower.kind) {
            (_, Follows::Count) => false,
            // In the list's own notation, the order would have been played.
            (Notation::Learnt | Notation::Target, Follows::Order) => true,
            (Notation::Pair | Notation::Learnt, _) if sequel.starts_with_bare_move(2) => true,
            (Notation::Triple | Notation::Learnt, _) if sequel.starts_with_bare_move(3) => true,
            (Notation::Position, _) => sequel.is_like_a_position(),
            (Notation::Row, _) => sequel.is_like_a_row(step),
            _ => sequel.is_like_a_move(step),
        }
    }

    fn sequel<'a>(&'a self, follower: &'a Follower, setting: Setting<'a>) -> Sequel<'a> {
        Sequel { last_move: self.last.text(), next: &follower.text, labels: setting.labels }
    }

    fn take_moves(&mut self, mut piece: Piece, setting: Setting) {
        self.bad_item = self.bad_item.take().or(piece.bad_item.take());
        let last = &piece.moves[piece.moves.len() - 1];
        for form in [piece.first().form, last.form] {
            if self.forms.len() < MOST_WORDINGS && !self.forms.contains(&form) {
                self.forms.push(form);
            }
        }
        for wording in piece.learnt {
            if self.learnt.len() < MOST_WORDINGS && !self.learnt.contains(&wording) {
                self.learnt.push(wording);
            }
        }
        (self.moves, self.last) = (self.moves + piece.moves.len() as u64, last.clone());
        let later =
            piece.moves.split_off(piece.moves.len().min(OPENING_MOVES - self.opening.len()));
        self.opening.append(&mut piece.moves);
        if self.opening.len() == OPENING_MOVES {
            let replay = self
                .replay
                .get_or_insert_with(|| Replay::of_opening(&self.opening, setting).map(Box::new));
            replay.iter_mut().for_each(|replay| replay.play_held(&later, setting));
        }
    }
}
