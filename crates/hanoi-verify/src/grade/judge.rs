//! Replaying written moves under the rules, up to the first illegal one.

use hanoi_core::{Board, Disk, IllegalMove, Move, Position, Puzzle};

use super::pegs::Naming;
use super::{Fault, FaultKind};
use crate::read::{Label, Line, Written};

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

/// Why a written move was not made.
enum Objection {
    Rule(IllegalMove),
    NoSuchPeg(Label),
    NoSuchDisk,
}

impl Judge {
    pub fn new(puzzle: &Puzzle, naming: Naming) -> Self {
        Self { board: puzzle.board(), naming, legal_moves: 0, fault: None }
    }

    #[inline]
    pub fn play(&mut self, step: &Written, line: Line, puzzle: &Puzzle) {
        if self.fault.is_none() {
            match self.make(step) {
                Ok(()) => self.legal_moves += 1,
                Err(objection) => self.object(objection, step, line, puzzle),
            }
        }
    }

    pub fn finish(self) -> Replay {
        let Self { board, naming, legal_moves, fault } = self;
        Replay { position: board.position(), legal_moves, fault, naming }
    }

    #[inline]
    fn make(&mut self, step: &Written) -> Result<(), Objection> {
        let peg = |label: Label| self.naming.peg(label.meaning).ok_or(Objection::NoSuchPeg(label));
        let (from, to) = (peg(step.from)?, peg(step.to)?);
        match step.disk {
            None => self.board.play_top(from, to).map(drop),
            Some(number) => {
                let disk = Disk::new(number.into()).ok_or(Objection::NoSuchDisk)?;
                self.board.play(Move { disk, from, to })
            }
        }
        .map_err(Objection::Rule)
    }

    #[cold]
    fn object(&mut self, objection: Objection, step: &Written, line: Line, puzzle: &Puzzle) {
        let fault = match objection {
            // The message quotes the label, since `3` may have been read as `D`.
            Objection::Rule(IllegalMove::NoSuchPeg { peg }) => {
                let is_from = self.naming.peg(step.from.meaning) == Some(peg);
                let label = if is_from { step.from } else { step.to };
                return self.object(Objection::NoSuchPeg(label), step, line, puzzle);
            }
            Objection::Rule(rule) => Fault::new(rule.into(), rule.describe(puzzle.names())),
            Objection::NoSuchPeg(label) => {
                Fault::new(FaultKind::NoSuchPeg, format!("there is no peg {}", label.shown(line)))
            }
            Objection::NoSuchDisk => Fault::new(
                FaultKind::WrongDisk,
                "there is no such disk: the smallest is disk 1".into(),
            ),
        };
        self.fault = Some(fault.in_move(self.legal_moves + 1).at(line.quote(step.start.into())));
    }
}
