//! Replaying one list under the rules, up to its first illegal move.
//!
//! A list's first moves settle its [`naming`] of pegs and its [`numbering`] of disks, and then the
//! [`player`] takes moves as they come.

pub mod detour;
pub mod naming;
pub mod numbering;
pub mod player;

use detour::Way;
use hanoi_core::{Disk, Move, Peg, Position};
use player::{Objection, Player};

use super::report::verdict::Verdict;
use super::setting::Setting;
use crate::read::{Form, Quote, Stacks, Written};

/// How many of a list's first moves are kept, to find its cause and to know a recap of it.
const KEPT_MOVES: usize = 4096;

/// A move as far as it was written: its disk and its two pegs.
pub type Said = (Option<u32>, [Option<Peg>; 2]);

#[derive(Clone)]
pub struct Replay {
    pub player: Player,
    pub moves: u64,
    pub legal_moves: u64,
    /// What stopped the moves, and where that is written.
    pub objection: Option<(Objection, Option<Quote>)>,
    /// The first moves, legal or not.
    pub opening: Vec<Said>,
    pub way: Way,
    last: Option<Move>,
    /// The first move after which the answer states a wrong position.
    pub false_board: Option<u64>,
    /// Whether its boards list each stack from the top, once one has shown it.
    draws_top_first: Option<bool>,
}

impl Replay {
    pub fn new(player: Player, setting: Setting) -> Self {
        let (opening, way) = (Vec::new(), Way::new(setting.puzzle));
        Self {
            player,
            moves: 0,
            legal_moves: 0,
            objection: None,
            opening,
            way,
            last: None,
            false_board: None,
            draws_top_first: None,
        }
    }

    /// A replay of moves that use the puzzle's own names.
    pub fn of_names(setting: Setting) -> Self {
        Self::new(Player::new(std::iter::empty(), setting), setting)
    }

    /// Plays these moves, and asks for the place of one that is illegal.
    #[inline]
    pub fn play(
        &mut self,
        form: &Form,
        moves: &[Written],
        setting: Setting,
        place: impl FnOnce(&Written) -> Option<Quote>,
    ) {
        if self.opening.len() < KEPT_MOVES {
            let kept = moves.iter().take(KEPT_MOVES - self.opening.len());
            self.opening.extend(kept.map(|written| self.player.said(form, written, setting)));
        }
        self.moves += moves.len() as u64;
        if self.is_illegal() {
            return;
        }
        let logged = self.way.log.len();
        let outcome = self.player.play(form, moves, setting, &mut self.way.log);
        let played = self.way.log.len() - logged;
        (self.legal_moves, self.last) =
            (self.legal_moves + played as u64, self.way.log.last().copied());
        self.objection = outcome.err().map(|objection| (objection, place(&moves[played])));
        self.way.catch_up(&self.player.board, setting);
    }

    #[inline]
    pub fn is_illegal(&self) -> bool {
        self.objection.is_some()
    }

    /// The last move, if all are legal.
    pub fn last_move(&self) -> Option<Move> {
        self.last.filter(|_| !self.is_illegal())
    }

    pub fn watches_boards(&self) -> bool {
        !self.is_illegal() && self.false_board.is_none() && !self.player.numbering.counts_from_zero
    }

    /// Whether a wrong position has been stated since the last move. It may have been a look back or
    /// the goal, so a right one can still clear it.
    pub fn doubts_board(&self) -> bool {
        self.false_board == Some(self.moves)
    }

    /// Holds a position that the answer states against the one that its moves have reached.
    pub fn hold_against(&mut self, stated: &Stacks, setting: Setting) {
        if !self.watches_boards() && !self.doubts_board() {
            return;
        }
        let tall = stated.iter().find(|stack| stack.len() > 1);
        self.draws_top_first =
            self.draws_top_first.or(tall.map(|_| stated.iter().all(|stack| stack.is_sorted())));
        let position = self.player.board.position();
        let is_true = |stack: &Vec<u32>, peg: Peg| {
            let disks = (1..=position.disks())
                .filter_map(Disk::new)
                .filter(|&disk| position.peg_of(disk) == Some(peg));
            let disks = disks.map(|disk| disk.number() as u32);
            if self.draws_top_first == Some(true) {
                disks.eq(stack.iter().copied())
            } else {
                disks.eq(stack.iter().rev().copied())
            }
        };
        let mut pegs = Peg::ALL.into_iter().take(stated.len());
        // Where the pegs are the list's own choice, so is their order.
        let is_right = if setting.labels.takes_any {
            pegs.all(|peg| stated.iter().any(|stack| is_true(stack, peg)))
        } else {
            pegs.zip(stated).all(|(peg, stack)| is_true(stack, peg))
        };
        self.false_board = (!is_right).then_some(self.legal_moves);
    }

    pub fn verdict(&self, setting: Setting) -> Verdict {
        match setting.optimum {
            _ if self.is_illegal() => Verdict::Illegal,
            _ if !is_goal(&self.player.board.position(), setting) => Verdict::Unfinished,
            Some(fewest) if *fewest >= self.legal_moves.into() => Verdict::Optimal,
            _ => Verdict::Solved,
        }
    }
}

/// Where any pegs will do, a tower on any but the first is the goal.
fn is_goal(position: &Position, Setting { puzzle, options, labels, .. }: Setting) -> bool {
    let is_free = labels.takes_any && options.goal_label.is_none();
    position == puzzle.goal()
        || is_free && position.tower_peg().is_some() && position != puzzle.start()
}
