//! Playing a list under the rules of the puzzle, up to its first illegal move.
//!
//! ```text
//! a written move ──► key ──► a claim ──► the board ──► a move, or an objection
//! ```
//!
//! A list's first moves settle its [`key`]: its [`naming`] of pegs and its [`numbering`] of disks.
//! Moves that are already values need no key, and are [`claim`]s from the start.

pub mod claim;
pub mod detour;
pub mod key;
pub mod naming;
mod numbering;

use claim::{Claim, Objection};
use detour::Way;
use hanoi_core::Board;
use key::Key;

use crate::read::glossary::Glossary;
use crate::read::item::{Item, moves};
use crate::{Grader, Verdict};

/// So many of a list's first moves are kept, to find the slip that wrote them.
const KEPT_MOVES: usize = 100;

pub struct Replay<'a> {
    pub grader: &'a Grader,
    pub board: Board,
    pub moves: u64,
    pub legal_moves: u64,
    /// What stopped the moves.
    pub objection: Option<Objection>,
    /// The first moves, legal or not.
    pub opening: Vec<Claim>,
    pub way: Way,
}

impl<'a> Replay<'a> {
    pub fn new(grader: &'a Grader) -> Self {
        Self {
            grader,
            board: grader.puzzle.board(),
            moves: 0,
            legal_moves: 0,
            objection: None,
            opening: Vec::new(),
            way: Way::new(&grader.puzzle),
        }
    }

    /// Counts the move, and plays it unless an earlier one was illegal.
    #[inline]
    pub fn play(&mut self, claim: Claim) {
        self.moves += 1;
        if self.opening.len() < KEPT_MOVES {
            self.opening.push(claim);
        }
        if self.is_illegal() {
            return;
        }
        match claim.play(&mut self.board) {
            Ok(step) => {
                self.legal_moves += 1;
                self.way.log.push(step);
                self.way.catch_up(&self.board, self.grader);
            }
            Err(objection) => self.objection = Some(objection),
        }
    }

    /// The same for written moves that all have one wording.
    pub fn play_run(&mut self, run: &[Item], key: &mut Key, glossary: &Glossary) {
        self.moves += run.len() as u64;
        let kept = moves(run).take(KEPT_MOVES - self.opening.len());
        self.opening.extend(kept.map(|written| key.claim(written, glossary)));
        if self.is_illegal() {
            return;
        }
        let logged = self.way.log.len();
        self.objection = key.play_run(run, &mut self.board, &mut self.way.log, glossary);
        self.legal_moves += (self.way.log.len() - logged) as u64;
        self.way.catch_up(&self.board, self.grader);
    }

    #[inline]
    pub fn is_illegal(&self) -> bool {
        self.objection.is_some()
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict_for(self.grader.is_goal(&self.board.position()))
    }

    /// The verdict, given whether the legal moves end on the goal.
    pub fn verdict_for(&self, is_on_goal: bool) -> Verdict {
        match self.grader.optimal_moves() {
            _ if self.is_illegal() => Verdict::Illegal,
            _ if !is_on_goal => Verdict::Unfinished,
            Some(fewest) if *fewest >= self.legal_moves.into() => Verdict::Optimal,
            _ => Verdict::Solved,
        }
    }
}
