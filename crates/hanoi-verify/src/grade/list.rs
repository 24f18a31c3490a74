//! One list of moves, as it is read.

use hanoi_core::Puzzle;

use super::judge::{Judge, Replay};
use super::pegs::{self, Naming, OPENING_MOVES};
use super::skipped::Skipped;
use super::{Fault, ListChoice};
use crate::read::{Form, Kept, Line, Notation, Quote, Written};

pub(super) struct List {
    pub rank: Rank,
    pub moves: u64,
    /// The lines of its first and last move.
    pub lines: (u64, u64),
    pub skipped: Skipped,
    /// Where a named run met something else before its closing bracket.
    pub broken_at: Option<Quote>,
    /// The latest thing close behind a move, and its line.
    sequel: Option<(Sequel, u64)>,
    form: Form,
    /// Its place among the lists, by where they start.
    order: u64,
    /// The first moves, held back until they have shown how the pegs are numbered.
    opening: Vec<Kept>,
    judge: Option<Result<Box<Judge>, Fault>>,
}

/// A sign that the writer had more to say than was read.
#[derive(Clone, Copy)]
pub(super) enum Sequel {
    Ellipsis,
    BrokenMove,
}

/// What puts a list above others whatever their length, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    /// Its answer block. A later one is greater.
    pub block: Option<u64>,
    pub is_templated: bool,
    pub is_named: bool,
}

/// The list with the greatest merit is judged. Whether its moves are legal plays no part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    pub is_surely_a_list: bool,
    rank: Rank,
    by_choice: (u64, u64),
}

impl List {
    pub fn new(first: &Written, line: u64, rank: Rank, order: u64) -> Self {
        Self {
            rank,
            moves: 0,
            lines: (line, line),
            skipped: Skipped::default(),
            broken_at: None,
            sequel: None,
            form: first.form,
            order,
            opening: Vec::new(),
            judge: None,
        }
    }

    pub fn takes(&self, step: &Written) -> bool {
        self.form == step.form
    }

    /// A run of tuples ends at any other text, so that boards between sentences never add up.
    pub fn is_run(&self) -> bool {
        self.form.notation == Notation::Bracketed
    }

    pub fn push(&mut self, step: &Written, line: Line, puzzle: &Puzzle) {
        self.moves += 1;
        self.lines.1 = line.number;
        self.skipped.add_move(line.number);
        match &mut self.judge {
            Some(Ok(judge)) => judge.play(step, line, puzzle),
            Some(Err(_)) => {}
            None => self.hold_back(step, line, puzzle),
        }
    }

    /// The quick way through a long list: takes moves while they are its own and legal.
    pub fn push_legal(&mut self, steps: &[&Written], first_line: u64) -> usize {
        let Some(Ok(judge)) = &mut self.judge else { return 0 };
        let own = steps.iter().copied().take_while(|step| step.form == self.form);
        let taken = judge.play_legal(own);
        if taken > 0 {
            self.moves += taken;
            self.lines.1 = first_line + taken - 1;
            self.skipped.add_move(self.lines.1);
        }
        taken as usize
    }

    /// Notes that this line has text which is no move of the list.
    pub fn interrupt(&mut self, line: Line) {
        self.skipped.add(line.number);
        if self.is_run() && self.rank.is_named {
            self.broken_at = Some(line.quote(0));
        }
    }

    pub fn follow_with(&mut self, sequel: Sequel, line: u64) {
        if line <= self.lines.1 + 2 {
            self.sequel = Some((sequel, line));
        }
    }

    /// What closely follows the last move, and its line.
    pub fn sequel(&self) -> Option<(Sequel, u64)> {
        self.sequel.filter(|&(_, line)| line >= self.lines.1)
    }

    /// The first line of the opening that has only words for its disk.
    pub fn described_disk(&self) -> Option<u64> {
        self.opening.iter().find(|kept| kept.step.describes_disk).map(|kept| kept.line().number)
    }

    /// `None` if this is prose after all.
    pub fn merit(&self, choice: ListChoice, puzzle: &Puzzle) -> Option<Merit> {
        let is_worded =
            !matches!(self.form.notation, Notation::Pair | Notation::Triple | Notation::Bracketed);
        let is_surely_a_list = if self.form.is_vague {
            // Unknown labels are pegs if a few of them keep coming back.
            is_worded && self.rank.block.is_some()
                || self.moves >= 3 && pegs::labels(&self.opening).len() <= puzzle.pegs()
        } else {
            // `A -> 3` line after line is a board.
            2 * self.opening.iter().filter(|kept| kept.step.is_mixed()).count()
                <= self.opening.len()
        };
        let by_choice = match choice {
            ListChoice::First => (0, u64::MAX - self.order),
            ListChoice::Last => (0, self.order),
            ListChoice::Longest => (self.moves, self.order),
        };
        let may_be_a_list = is_surely_a_list || is_worded || !self.form.is_vague;
        may_be_a_list.then_some(Merit { is_surely_a_list, rank: self.rank, by_choice })
    }

    /// Where the moves lead, or why they cannot be read.
    pub fn replay(&mut self, puzzle: &Puzzle) -> Result<Replay, Fault> {
        let judge = self.judge.take().unwrap_or_else(|| self.start_judging(puzzle));
        judge.map(|judge| judge.finish())
    }

    fn hold_back(&mut self, step: &Written, line: Line, puzzle: &Puzzle) {
        self.opening.push(Kept::new(step, line));
        if self.opening.len() == OPENING_MOVES {
            self.judge = Some(self.start_judging(puzzle));
        }
    }

    fn start_judging(&self, puzzle: &Puzzle) -> Result<Box<Judge>, Fault> {
        let mut judge =
            Box::new(Judge::new(puzzle, Naming::settle(&self.opening, puzzle.names())?));
        self.opening.iter().for_each(|kept| judge.play(&kept.step, kept.line(), puzzle));
        Ok(judge)
    }
}
