//! Replaying written moves under the rules, up to the first illegal one.

use hanoi_core::{Board, Disk, Move, Position, Puzzle};

use super::pegs::Naming;
use super::{Fault, FaultKind};
use crate::read::{Line, Written};

pub(super) struct Judge {
    board: Board,
    naming: Naming,
    legal_moves: u64,
    fault: Option<Fault>,
}

/// Where a list's legal moves lead, and what stopped them.
pub(super) struct Replay {
    pub position: Position,
    pub legal_moves: u64,
    pub fault: Option<Fault>,
    pub naming: Naming,
}

impl Replay {
    pub fn of_nothing(puzzle: &Puzzle) -> Self {
        Judge::new(puzzle, Naming::default()).finish()
    }
}

impl Judge {
    pub fn new(puzzle: &Puzzle, naming: Naming) -> Self {
        Self { board: puzzle.board(), naming, legal_moves: 0, fault: None }
    }

    pub fn play(&mut self, written: &Written, line: Line, puzzle: &Puzzle) {
        if self.fault.is_none() && self.play_legal([written]) == 0 {
            self.object(written, line, puzzle);
        }
    }

    /// Plays moves up to the first illegal one, and says how many.
    pub fn play_legal<'a>(&mut self, moves: impl IntoIterator<Item = &'a Written>) -> u64 {
        if self.fault.is_some() {
            return 0;
        }
        let is_legal = |written: &&Written| {
            self.resolve(written).is_some_and(|step| self.board.try_play(step))
        };
        let played = moves.into_iter().take_while(is_legal).count() as u64;
        self.legal_moves += played;
        played
    }

    pub fn finish(self) -> Replay {
        let Self { board, naming, legal_moves, fault } = self;
        Replay { position: board.position(), legal_moves, fault, naming }
    }

    /// The move that the text means, if its pegs and its disk can exist.
    #[inline]
    fn resolve(&self, written: &Written) -> Option<Move> {
        let (from, to) =
            (self.naming.peg(written.from.meaning)?, self.naming.peg(written.to.meaning)?);
        let disk = match written.disk {
            Some(number) => Disk::new(number.into())?,
            // On an empty peg, any disk gets the same refusal.
            None => self.board.top(from).unwrap_or(Disk::SMALLEST),
        };
        Some(Move { disk, from, to })
    }

    fn object(&mut self, written: &Written, line: Line, puzzle: &Puzzle) {
        // The message quotes the label as written, since `4` may have been read as `D`.
        let stranger = [written.from, written.to]
            .into_iter()
            .find(|label| !self.naming.is_peg(label.meaning, puzzle.pegs()));
        let fault = match (stranger, self.resolve(written)) {
            (Some(label), _) => {
                Fault::new(FaultKind::NoSuchPeg, format!("there is no peg {}", label.shown(line)))
            }
            (None, None) => {
                let message =
                    format!("the disk is not a plain whole number from 1 to {}", puzzle.disks());
                Fault::new(FaultKind::WrongDisk, message)
            }
            (None, Some(step)) => {
                let rule = self.board.play(step).expect_err("the board has just refused this move");
                Fault::illegal(rule, puzzle.names())
            }
        };
        self.fault = Some(fault.in_move(self.legal_moves + 1).at(line.quote(written.start.into())));
    }
}
