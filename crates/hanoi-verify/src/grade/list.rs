//! One list of moves, as it is read.

use hanoi_core::Puzzle;

use super::judge::{Judge, Replay};
use super::pegs::{self, Naming, OPENING_MOVES};
use super::{Fault, ListChoice};
use crate::read::{Form, Kept, Line, Notation, Written};

/// How many skipped lines a note names.
const MOST_NAMED_LINES: usize = 10;

pub(super) struct List {
    pub rank: Rank,
    pub moves: u64,
    /// The lines of its first and last move.
    pub lines: (u64, u64),
    /// The lines with other text between its moves.
    pub skipped: Skipped,
    /// The line of the last `...` close behind a move.
    trail: u64,
    /// The lines with other text since its last move, which may yet turn out to be its end.
    since_last_move: Skipped,
    form: Form,
    /// Its place among the lists, by where they start.
    order: u64,
    /// The first moves, held back until they have shown how the pegs are numbered.
    opening: Vec<Kept>,
    judge: Option<Result<Box<Judge>, Fault>>,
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
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    pub is_surely_a_list: bool,
    rank: Rank,
    by_choice: (u64, u64),
}

#[derive(Default)]
pub(super) struct Skipped {
    pub count: u64,
    /// The first few.
    pub lines: Vec<u64>,
    last: u64,
}

impl List {
    pub fn new(first: &Written, line: u64, rank: Rank, order: u64) -> Self {
        Self {
            rank,
            moves: 0,
            lines: (line, line),
            skipped: Skipped::default(),
            trail: 0,
            since_last_move: Skipped::default(),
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
        if self.since_last_move.count > 0 {
            self.close_gap();
        }
        match &mut self.judge {
            Some(Ok(judge)) => judge.play(step, line, puzzle),
            Some(Err(_)) => {}
            None => self.hold_back(step, line, puzzle),
        }
    }

    /// The quick way through a long list: takes moves while they are its own and legal.
    pub fn push_legal(&mut self, steps: &[&Written], first_line: u64) -> usize {
        let (Some(Ok(judge)), 0) = (&mut self.judge, self.since_last_move.count) else { return 0 };
        let own = steps.iter().copied().take_while(|step| step.form == self.form);
        let taken = judge.play_legal(own);
        if taken > 0 {
            self.moves += taken;
            self.lines.1 = first_line + taken - 1;
        }
        taken as usize
    }

    /// Notes that this line has text which is no move of the list.
    pub fn skip(&mut self, line: u64) {
        let gap = &mut self.since_last_move;
        if line != self.lines.1 && line != gap.last {
            (gap.count, gap.last) = (gap.count + 1, line);
            gap.lines.extend((gap.lines.len() < MOST_NAMED_LINES).then_some(line));
        }
    }

    /// Notes a `...` on this line.
    pub fn trail_off(&mut self, line: u64) {
        if line <= self.lines.1 + 2 {
            self.trail = line;
        }
    }

    /// The line of the `...` that follows the last move.
    pub fn trails_off_at(&self) -> Option<u64> {
        (self.trail >= self.lines.1).then_some(self.trail)
    }

    /// `None` if this is prose after all.
    pub fn merit(&self, choice: ListChoice, puzzle: &Puzzle) -> Option<Merit> {
        // Unknown labels are pegs if a few of them keep coming back.
        let is_surely_a_list = !self.form.is_vague
            || self.moves >= 3 && pegs::labels(&self.opening).len() <= puzzle.pegs();
        let by_choice = match choice {
            ListChoice::First => (0, u64::MAX - self.order),
            ListChoice::Last => (0, self.order),
            ListChoice::Longest => (self.moves, self.order),
        };
        let may_be_a_list = is_surely_a_list
            || matches!(
                self.form.notation,
                Notation::Sentence | Notation::Arrow | Notation::Template | Notation::Row
            );
        may_be_a_list.then_some(Merit { is_surely_a_list, rank: self.rank, by_choice })
    }

    /// Where the moves lead, or why they cannot be read.
    pub fn replay(&mut self, puzzle: &Puzzle) -> Result<Replay, Fault> {
        let judge = self.judge.take().unwrap_or_else(|| self.start_judging(puzzle));
        judge.map(|judge| judge.finish())
    }

    fn close_gap(&mut self) {
        let mut gap = std::mem::take(&mut self.since_last_move);
        // Text before a move does not make that move's line a skipped one.
        gap.count -= u64::from(gap.last == self.lines.1);
        gap.lines.retain(|&line| line != self.lines.1);
        self.skipped.count += gap.count;
        self.skipped.lines.extend(gap.lines);
        self.skipped.lines.truncate(MOST_NAMED_LINES);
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
