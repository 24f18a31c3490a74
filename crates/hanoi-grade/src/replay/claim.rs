//! A move as far as an answer gives it, and what the board makes of that.

use hanoi_core::{Board, Disk, IllegalMove, Move, Peg, Puzzle};

use crate::read::labels::{Label, Labels};
use crate::{Fault, FaultKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The disk's number, if it is given. It may be no disk's.
    pub disk: Option<usize>,
    pub from: Place,
    pub to: Place,
}

/// Where a move says that its disk comes from, or goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Peg(Peg),
    /// A label that names no peg.
    Stranger(Label),
    Unsaid,
    /// In a planner's action, directly on this disk.
    OnDisk(u16),
    /// In a planner's action, on this peg and on no disk.
    OnBarePeg(Peg),
}

/// Why a claim cannot be played.
#[derive(Clone, Copy, Debug)]
pub enum Objection {
    Rule(IllegalMove),
    NoSuchPeg(Label),
    NoSuchDisk,
    Covered(Disk),
    /// What a planner's action says of the board is false.
    DoesNotLieThere(Disk),
    CannotLieThere(Disk),
    /// Two positions are not one move apart.
    NoStep,
}

impl From<Move> for Claim {
    fn from(step: Move) -> Self {
        Self {
            disk: Some(step.disk.number()),
            from: Place::Peg(step.from),
            to: Place::Peg(step.to),
        }
    }
}

impl Claim {
    /// Makes the move. After an objection the board is unchanged.
    #[inline]
    pub fn play(self, board: &mut Board) -> Result<Move, Objection> {
        let (Place::Peg(from), Place::Peg(to)) = (self.from, self.to) else {
            return self.play_by_board(board);
        };
        let Some(number) = self.disk else {
            return board.play_top(from, to).map_err(Objection::Rule);
        };
        let step = Move { disk: Disk::new(number).ok_or(Objection::NoSuchDisk)?, from, to };
        board.play(step).map_err(Objection::Rule)?;
        Ok(step)
    }

    /// The same for a claim that leaves it to the board to show a peg.
    fn play_by_board(self, board: &mut Board) -> Result<Move, Objection> {
        match (self.from, self.to) {
            (Place::Stranger(label), _) | (_, Place::Stranger(label)) => {
                return Err(Objection::NoSuchPeg(label));
            }
            (_, Place::Unsaid) => return Err(Objection::NoStep),
            _ => {}
        }
        let disk = self.disk.and_then(Disk::new).ok_or(Objection::NoSuchDisk)?;
        let from = self.from.peg().or_else(|| peg_under(board, disk.number()));
        let from = from.ok_or(Objection::Covered(disk))?;
        let to = match self.to {
            Place::OnDisk(number) => peg_under(board, number.into()),
            place => place.peg(),
        };
        let to = to.filter(|&to| self.to.allows(board.top(to)));
        let to = to.ok_or(Objection::CannotLieThere(disk))?;
        if board.top(from) != Some(disk) {
            return Err(Objection::DoesNotLieThere(disk));
        }
        let step = Move { disk, from, to };
        board.play(step).map_err(Objection::Rule)?;
        if !self.from.allows(board.top(from)) {
            board.undo(step).map_err(Objection::Rule)?;
            return Err(Objection::DoesNotLieThere(disk));
        }
        Ok(step)
    }

    /// Whether nothing that the two say tells them apart.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let disks_agree = self.disk.is_none() || other.disk.is_none() || self.disk == other.disk;
        let is_unsaid = self.from == Place::Unsaid || other.from == Place::Unsaid;
        self.to == other.to && disks_agree && (is_unsaid || self.from == other.from)
    }
}

impl Place {
    pub fn peg(self) -> Option<Peg> {
        match self {
            Self::Peg(peg) | Self::OnBarePeg(peg) => Some(peg),
            _ => None,
        }
    }

    /// Whether a disk in this place may have that one directly beneath it.
    fn allows(self, beneath: Option<Disk>) -> bool {
        match self {
            Self::OnDisk(number) => beneath.map(Disk::number) == Some(number.into()),
            Self::OnBarePeg(_) => beneath.is_none(),
            _ => true,
        }
    }
}

/// The peg that has this disk on top.
fn peg_under(board: &Board, disk: usize) -> Option<Peg> {
    Peg::ALL.into_iter().find(|&peg| board.top(peg).is_some_and(|top| top.number() == disk))
}

impl Objection {
    pub fn into_fault(self, puzzle: &Puzzle, labels: &Labels) -> Fault {
        use FaultKind::{NoSuchPeg, NotAMove, WrongDisk};
        let disks = puzzle.disks();
        let (kind, message) = match self {
            Self::Rule(rule) => return Fault::illegal(rule, puzzle.names()),
            // The label is quoted as written, since `4` may have been read as `D`.
            Self::NoSuchPeg(label) => {
                (NoSuchPeg, format!("there is no peg {}", labels.shown(label)))
            }
            Self::Covered(disk) if disk.number() <= disks => {
                (WrongDisk, format!("disk {disk} is not on top of its peg"))
            }
            Self::NoSuchDisk | Self::Covered(_) => {
                (WrongDisk, format!("the disk is not a plain whole number from 1 to {disks}"))
            }
            Self::DoesNotLieThere(disk) => {
                (NotAMove, format!("disk {disk} does not lie on what the action takes it from"))
            }
            Self::CannotLieThere(disk) => {
                (NotAMove, format!("what the action puts disk {disk} on is covered"))
            }
            Self::NoStep => {
                (NotAMove, "this position is not one disk's move from the one before it".into())
            }
        };
        Fault::new(kind, message)
    }
}
