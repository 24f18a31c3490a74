//! Replaying one list under the rules, up to its first illegal move.
//!
//! A list holds back its first moves. They settle its [`naming`] of pegs and its [`numbering`] of
//! disks, and from then on the [`player`] takes moves as they come.

pub mod detour;
pub mod held;
pub mod naming;
pub mod numbering;
pub mod player;

use std::rc::Rc;

use detour::Way;
use held::Held;
use numbering::Numbering;
use player::{Objection, Player};

use super::fault::Fault;
use super::setting::Setting;
use crate::read::{Excerpt, Form, Quote, Written};

pub struct Replay {
    pub player: Player,
    pub legal_moves: u64,
    /// What stopped the moves, and where that is written.
    pub objection: Option<(Objection, Quote)>,
    pub way: Way,
}

impl Replay {
    /// Plays a list's first moves, if they can be read without guessing.
    pub fn of_opening(opening: &[Held], setting: Setting) -> Result<Self, Fault> {
        let player = Player::new(opening, Numbering::settle(opening, setting), setting)?;
        let mut replay =
            Self { player, legal_moves: 0, objection: None, way: Way::new(setting.puzzle) };
        replay.play_held(opening, setting);
        Ok(replay)
    }

    pub fn play_held(&mut self, moves: &[Held], setting: Setting) {
        for passage in moves.chunk_by(|one, next| Rc::ptr_eq(&one.excerpt, &next.excerpt)) {
            let written: Vec<_> = passage.iter().map(|held| held.written).collect();
            self.play(&passage[0].form, &written, &passage[0].excerpt, setting);
        }
    }

    pub fn play(&mut self, form: &Form, moves: &[Written], excerpt: &Excerpt, setting: Setting) {
        if self.objection.is_some() {
            return;
        }
        let logged = self.way.log.len();
        let outcome = self.player.play(form, moves, setting, &mut self.way.log);
        let played = self.way.log.len() - logged;
        self.legal_moves += played as u64;
        self.objection =
            outcome.err().map(|objection| (objection, excerpt.quote(moves[played].at as usize)));
        self.way.catch_up(&self.player.board, setting);
    }
}
