//! What is known of an answer once it has been read.

use super::list::{List, Merit};
use crate::read::{Line, Quote};

#[derive(Default)]
pub(super) struct Findings {
    pub judged: Option<List>,
    pub lists: u64,
    /// What the answer holds in place of moves.
    pub hint: Option<Hint>,
    best_merit: Option<Merit>,
    /// The first count, and the first that differs from it. One of them is wrong if any is.
    counts: Vec<(u64, Quote)>,
    first_stray: Option<Quote>,
}

#[derive(Clone, Copy)]
pub(super) enum Hint {
    Boards,
    Thinking,
}

impl Findings {
    pub fn consider(&mut self, list: List, merit: Merit) {
        self.lists += u64::from(merit.is_surely_a_list);
        if Some(merit) > self.best_merit {
            (self.judged, self.best_merit) = (Some(list), Some(merit));
        }
    }

    pub fn note_stray(&mut self, line: Line) {
        self.first_stray.get_or_insert_with(|| line.quote(0));
    }

    pub fn note_count(&mut self, count: u64, line: Line) {
        if self.counts.len() < 2 && self.counts.iter().all(|(known, _)| *known != count) {
            self.counts.push((count, line.quote(0)));
        }
    }

    /// All so far has turned out to be thinking.
    pub fn forget_as_thinking(&mut self) {
        let hint = self.judged.as_ref().map(|_| Hint::Thinking);
        *self = Self { hint, first_stray: self.first_stray.take(), ..Self::default() };
    }

    /// The first count line that does not give this number of moves.
    pub fn wrong_count(&self, moves: u64) -> Option<&(u64, Quote)> {
        self.counts.iter().find(|(count, _)| *count != moves)
    }

    /// The first text other than one list of so many moves and its count.
    pub fn stray_text(&self, moves: u64) -> Option<Quote> {
        let wrong_count = self.wrong_count(moves).map(|(_, quote)| quote);
        self.first_stray.iter().chain(wrong_count).min_by_key(|quote| quote.line).cloned()
    }
}
