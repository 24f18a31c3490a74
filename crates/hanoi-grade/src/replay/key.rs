//! What a list's labels and numbers mean.

use hanoi_core::{Board, Disk, Move, Peg};

use super::claim::{Claim, Objection, Place};
use super::naming::Naming;
use super::numbering::Numbering;
use crate::Grader;
use crate::read::glossary::Glossary;
use crate::read::item::{Item, ItemKind, Written};
use crate::read::labels::Label;
use crate::read::wording::{Column, Wording};

/// A list's key is settled by so many of its first moves, and each choice about lists looks as far.
pub const LOOKAHEAD: usize = 100;

#[derive(Clone)]
pub struct Key<'a> {
    pub naming: Naming<'a>,
    pub numbering: Numbering,
    /// Whether its moves say what each disk lies on. Otherwise `move d1 A C` only names two pegs.
    has_supports: bool,
}

/// A key with a board, to try moves out.
#[derive(Clone)]
pub struct Player<'a> {
    pub key: Key<'a>,
    pub board: Board,
}

impl<'a> Key<'a> {
    /// The key for a list that starts with these moves.
    pub fn settle(
        moves: impl Iterator<Item = Written>,
        glossary: &Glossary,
        grader: &'a Grader,
    ) -> Self {
        let mut opening = Vec::with_capacity(LOOKAHEAD);
        opening.extend(moves.take(LOOKAHEAD));
        let has_support = |written: &Written| glossary.wordings.get(written.wording).has_support();
        Self {
            naming: Naming::settle(&opening, &glossary.labels, grader.pegs()),
            numbering: Numbering::settle(&opening, &glossary.wordings, grader),
            has_supports: opening.iter().take(2).any(has_support),
        }
    }

    /// Plays moves of one wording, and logs those that are legal. Gives what stops them.
    pub fn play_run(
        &mut self,
        run: &[Item],
        board: &mut Board,
        log: &mut Vec<Move>,
        glossary: &Glossary,
    ) -> Option<Objection> {
        let wording = glossary.wordings.get(run.first()?.written()?.wording);
        let disk_place = self.numbering.disk_place(wording);
        let is_plain = !self.has_supports && !self.numbering.counts_from_zero;
        let mut rest = run;
        loop {
            if is_plain && rest.len() > 1 && rest[0].written()?.from.is_some() {
                let played = match disk_place {
                    Some(place) => self.play_named_disks(rest, place, board, log),
                    None => self.play_top_disks(rest, board, log),
                };
                rest = &rest[played..];
            }
            let (item, later) = rest.split_first()?;
            match self.claim(item.written()?, glossary).play(board) {
                Ok(step) => log.push(step),
                Err(objection) => return Some(objection),
            }
            rest = later;
        }
    }

    /// The quick way: plays legal moves between pegs that have been met, and says how many. Each has
    /// its disk at this place among its numbers.
    #[inline(never)]
    fn play_named_disks(
        &self,
        run: &[Item],
        place: usize,
        board: &mut Board,
        log: &mut Vec<Move>,
    ) -> usize {
        let convert = |item: &Item| {
            let ItemKind::Move(written) = &item.kind else { return None };
            let (from, to) = self.route(written)?;
            let disk = Disk::new(written.numbers[place].into())?;
            Some(Move { disk, from, to })
        };
        let before = log.len();
        log_each(run, log, convert);
        let played = board.play_all(&log[before..]);
        log.truncate(before + played);
        played
    }

    /// The same for moves that do not name their disks.
    #[inline(never)]
    fn play_top_disks(&self, run: &[Item], board: &mut Board, log: &mut Vec<Move>) -> usize {
        log_each(run, log, |item| {
            let (from, to) = self.route(&item.written()?)?;
            let step = Move { disk: board.top(from)?, from, to };
            board.try_play(step).then_some(step)
        })
    }

    #[inline]
    fn route(&self, written: &Written) -> Option<(Peg, Peg)> {
        Some((self.naming.peg(written.from)?, self.naming.peg(written.to)?))
    }

    /// What the move says, in pegs and disks.
    #[inline]
    pub fn claim(&mut self, written: Written, glossary: &Glossary) -> Claim {
        let wording = glossary.wordings.get(written.wording);
        let disk_at = |place: usize| self.numbering.disk(written.numbers[place]);
        let disk = self.numbering.disk_place(wording).map(disk_at);
        let from = match written.from {
            Some(label) => self.labelled(label, glossary),
            None => self.support(Column::Beneath, written, wording),
        };
        let to = match written.to {
            Some(label) => self.labelled(label, glossary),
            None => self.support(Column::Onto, written, wording),
        };
        Claim { disk, from, to }
    }

    /// The place that a label names.
    #[inline]
    fn labelled(&mut self, label: Label, glossary: &Glossary) -> Place {
        match self.naming.meet(label, &glossary.labels) {
            Some(peg) if self.has_supports => Place::OnBarePeg(peg),
            Some(peg) => Place::Peg(peg),
            None => Place::Stranger(label),
        }
    }

    /// The place on the disk that a planner's action has in this column.
    fn support(&self, column: Column, written: Written, wording: &Wording) -> Place {
        let Some(place) = wording.place_of(column) else { return Place::Unsaid };
        let disk = self.numbering.disk(written.numbers[place]);
        Place::OnDisk(Written::number(disk as u64))
    }
}

/// Logs the move of each item, up to one that has none. It says how many those are.
#[inline(always)]
fn log_each(
    run: &[Item],
    log: &mut Vec<Move>,
    mut move_of: impl FnMut(&Item) -> Option<Move>,
) -> usize {
    let before = log.len();
    // Making room first spares the loop a check for each move.
    log.resize(before + run.len(), Move { disk: Disk::SMALLEST, from: Peg::A, to: Peg::A });
    let mut logged = 0;
    for (item, room) in run.iter().zip(&mut log[before..]) {
        let Some(step) = move_of(item) else { break };
        *room = step;
        logged += 1;
    }
    log.truncate(before + logged);
    logged
}

impl<'a> Player<'a> {
    /// A player at the start, for a list that starts with these moves.
    pub fn new(
        moves: impl Iterator<Item = Written>,
        glossary: &Glossary,
        grader: &'a Grader,
    ) -> Self {
        Self { key: Key::settle(moves, glossary, grader), board: grader.puzzle.board() }
    }

    /// Makes the move, if it is legal.
    #[inline]
    pub fn play(&mut self, written: Written, glossary: &Glossary) -> Option<Move> {
        self.key.claim(written, glossary).play(&mut self.board).ok()
    }

    /// How many of the next moves are legal, as far as it looks ahead.
    pub fn legal_run(mut self, moves: impl Iterator<Item = Written>, glossary: &Glossary) -> usize {
        moves.take(LOOKAHEAD).map_while(|written| self.play(written, glossary)).count()
    }
}
