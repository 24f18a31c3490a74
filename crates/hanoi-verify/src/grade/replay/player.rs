//! From a written move to a move on the board.

use hanoi_core::{Board, Disk, IllegalMove, Move, Peg};

use super::Said;
use super::naming::Naming;
use super::numbering::Numbering;
use crate::grade::fault::{Fault, FaultKind};
use crate::grade::setting::Setting;
use crate::read::{Column, Form, Label, Notation, Written};

/// Why a written move cannot be played.
#[derive(Clone)]
pub enum Objection {
    NoSuchPeg(Label),
    NoSuchDisk,
    Covered(Disk),
    /// What a planner's action says of the board is false.
    DoesNotLieThere(Disk),
    CannotLieThere(Disk),
    NoStep,
    Rule(IllegalMove),
}

#[derive(Clone)]
pub struct Player {
    pub board: Board,
    pub naming: Naming,
    pub numbering: Numbering,
    /// Without one disk among them, the operands of `move d1 A C` are just its two pegs.
    checks_supports: bool,
}

impl Player {
    /// A player at the start, for a list that opens with these moves.
    pub fn new<'a>(
        opening: impl Iterator<Item = (&'a Form, &'a Written)> + Clone,
        setting: Setting,
    ) -> Self {
        let labels = opening.clone().flat_map(|(_, written)| [written.from, written.to]);
        let has_sources = labels.clone().next() != Some(Label::ABSENT);
        let mut actions = opening.clone().take_while(|(form, _)| form.notation == Notation::Action);
        Self {
            board: setting.puzzle.board(),
            naming: Naming::settle(
                labels.filter(|&label| label != Label::ABSENT),
                has_sources,
                setting,
            ),
            checks_supports: actions.any(|(form, _)| form.columns.contains(&Column::Support)),
            numbering: Numbering::settle(opening, setting),
        }
    }

    #[inline]
    pub fn said(&mut self, form: &Form, written: &Written, setting: Setting) -> Said {
        let disk = self.numbering.disk_place(form).map(|place| written.numbers[place]);
        (disk, [written.from, written.to].map(|label| self.naming.meet(label, setting)))
    }

    /// Whether all that is written is true of this move.
    pub fn describes(
        &mut self,
        form: &Form,
        written: &Written,
        step: Move,
        setting: Setting,
    ) -> bool {
        let (disk, [from, to]) = self.said(form, written, setting);
        let number = step.disk.number() - usize::from(self.numbering.counts_from_zero);
        disk.is_none_or(|disk| disk as usize == number)
            && (written.from == Label::ABSENT || from == Some(step.from))
            && to == Some(step.to)
    }

    /// Plays moves up to the first illegal one, and adds those that it has played to `log`.
    pub fn play(
        &mut self,
        form: &Form,
        moves: &[Written],
        setting: Setting,
        log: &mut Vec<Move>,
    ) -> Result<(), Objection> {
        let mut rest = moves;
        loop {
            if rest.len() > 1 && form.notation != Notation::Action && rest[0].from != Label::ABSENT
            {
                rest = &rest[self.play_plain(form, rest, log)..];
            }
            let Some((written, later)) = rest.split_first() else { return Ok(()) };
            log.push(self.play_one(form, written, setting)?);
            rest = later;
        }
    }

    /// The quick way: plays legal moves between pegs that have been met, and says how many.
    fn play_plain(&mut self, form: &Form, moves: &[Written], log: &mut Vec<Move>) -> usize {
        let shift = usize::from(self.numbering.counts_from_zero);
        let disk = move |number: u32| Disk::new(number as usize + shift);
        // Each kind of move gets a loop of its own, so that the loop need not ask which it is.
        match self.numbering.disk_place(form) {
            Some(Form::DISK) => {
                self.play_by(moves, log, move |written, _| disk(written.numbers[Form::DISK]))
            }
            Some(place) => {
                self.play_by(moves, log, move |written, _| disk(written.numbers[place & 1]))
            }
            None => self.play_by(moves, log, |_, top| top),
        }
    }

    #[inline(never)]
    fn play_by(
        &mut self,
        moves: &[Written],
        log: &mut Vec<Move>,
        disk: impl Fn(&Written, Option<Disk>) -> Option<Disk>,
    ) -> usize {
        let before = log.len();
        log.resize(before + moves.len(), Move { disk: Disk::SMALLEST, from: Peg::A, to: Peg::A });
        let play = |(written, logged): (&Written, &mut Move)| {
            let (from, to) = (self.naming.peg(written.from)?, self.naming.peg(written.to)?);
            let step = Move { disk: disk(written, self.board.top(from))?, from, to };
            *logged = step;
            self.board.try_play(step).then_some(())
        };
        let played = moves.iter().zip(&mut log[before..]).map_while(play).count();
        log.truncate(before + played);
        played
    }

    #[inline]
    pub fn play_one(
        &mut self,
        form: &Form,
        written: &Written,
        setting: Setting,
    ) -> Result<Move, Objection> {
        let mut meet = |label| match label {
            Label::ABSENT => Ok(None),
            _ => self.naming.meet(label, setting).map(Some).ok_or(Objection::NoSuchPeg(label)),
        };
        let (from, to) = (meet(written.from)?, meet(written.to)?);
        if form.notation == Notation::Position && to.is_none() {
            return Err(Objection::NoStep);
        }
        let disk_at = |place: usize| {
            let number = (written.numbers[place] as usize)
                .wrapping_add(self.numbering.counts_from_zero.into());
            Disk::new(number).ok_or(Objection::NoSuchDisk)
        };
        // On an empty peg, any disk gets the same refusal.
        let top = from.and_then(|from| self.board.top(from)).unwrap_or(Disk::SMALLEST);
        let disk = self.numbering.disk_place(form).map_or(Ok(top), disk_at)?;
        let support = |place: usize| {
            (form.columns[place] == Column::Support).then(|| disk_at(place)).transpose()
        };
        let [beneath, onto] = [support(0)?, support(1)?];

        let peg_under =
            |disk: Disk| Peg::ALL.into_iter().find(|&peg| self.board.top(peg) == Some(disk));
        let is_in_puzzle = disk.number() <= setting.puzzle.disks();
        let missing = if is_in_puzzle { Objection::Covered(disk) } else { Objection::NoSuchDisk };
        let from = from.or_else(|| peg_under(disk)).ok_or(missing)?;
        let to = to.or_else(|| peg_under(onto?)).ok_or(Objection::CannotLieThere(disk))?;
        let step = Move { disk, from, to };
        if self.checks_supports && form.notation == Notation::Action {
            self.check_supports(step, beneath, onto)?;
        }
        self.board.play(step).map(|()| step).map_err(Objection::Rule)
    }

    /// Whether the disk lies directly on `beneath`, and will on `onto`. `None` is the bare peg.
    fn check_supports(
        &mut self,
        step: Move,
        beneath: Option<Disk>,
        onto: Option<Disk>,
    ) -> Result<(), Objection> {
        if self.board.top(step.from) != Some(step.disk) {
            return Err(Objection::DoesNotLieThere(step.disk));
        }
        if self.board.top(step.to) != onto {
            return Err(Objection::CannotLieThere(step.disk));
        }
        self.board.play(step).map_err(Objection::Rule)?;
        let was_beneath = self.board.top(step.from);
        self.board.undo(step).map_err(Objection::Rule)?;
        if was_beneath == beneath { Ok(()) } else { Err(Objection::DoesNotLieThere(step.disk)) }
    }
}

impl Objection {
    pub fn into_fault(self, names: &hanoi_core::PegNames, setting: Setting) -> Fault {
        let (kind, message) = match self {
            Self::Rule(rule) => return Fault::illegal(rule, names),
            // The label is quoted as written, since `4` may have been read as `D`.
            Self::NoSuchPeg(label) => {
                (FaultKind::NoSuchPeg, format!("there is no peg {}", setting.labels.shown(label)))
            }
            Self::NoSuchDisk => (
                FaultKind::WrongDisk,
                format!(
                    "the disk is not a plain whole number from 1 to {}",
                    setting.puzzle.disks()
                ),
            ),
            Self::Covered(disk) => {
                (FaultKind::WrongDisk, format!("disk {disk} is not on top of its peg"))
            }
            Self::DoesNotLieThere(disk) => (
                FaultKind::NotAMove,
                format!("disk {disk} does not lie on what the action takes it from"),
            ),
            Self::CannotLieThere(disk) => {
                (FaultKind::NotAMove, format!("what the action puts disk {disk} on is covered"))
            }
            Self::NoStep => (
                FaultKind::NotAMove,
                "this position is not one disk's move from the one before it".into(),
            ),
        };
        Fault::new(kind, message)
    }
}
