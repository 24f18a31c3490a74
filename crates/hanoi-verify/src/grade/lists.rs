//! Finding the lists in an answer, and choosing the one to judge.
//!
//! Only the open lists and the best closed one are kept, so any number of lists fit in memory.

use hanoi_core::Puzzle;

use super::ListChoice;
use super::findings::{Findings, Hint};
use super::list::{List, Rank, Sequel};
use crate::read::{Line, Listener, Mark, Notation, Tag, Written};

pub(super) struct Lists<'a> {
    puzzle: &'a Puzzle,
    choice: ListChoice,
    open: Vec<List>,
    /// How many lists have been opened.
    opened: u64,
    is_thinking: bool,
    /// The open answer block, known by how many lists came before it.
    block: Option<u64>,
    /// The last thing read was `moves = [`.
    next_is_named: bool,
    findings: Findings,
}

impl<'a> Lists<'a> {
    pub fn new(puzzle: &'a Puzzle, choice: ListChoice) -> Self {
        Self {
            puzzle,
            choice,
            open: Vec::new(),
            opened: 0,
            is_thinking: false,
            block: None,
            next_is_named: false,
            findings: Findings::default(),
        }
    }

    pub fn finish(mut self) -> Findings {
        self.close(|_| true);
        self.findings
    }

    fn close(&mut self, ends: impl Fn(&List) -> bool) {
        for list in self.open.extract_if(.., |list| ends(list)) {
            if let Some(merit) = list.merit(self.choice, self.puzzle) {
                self.findings.consider(list, merit);
            }
        }
    }

    /// Something other than a move of theirs has come between the open lists' moves.
    fn interrupt(&mut self, is_affected: impl Fn(&List) -> bool, line: Line) {
        for list in self.open.iter_mut().filter(|list| is_affected(list)) {
            list.interrupt(line);
        }
        self.close(|list| is_affected(list) && list.is_run());
    }

    fn enter(&mut self, tag: Tag) {
        self.close(|_| true);
        match (tag, self.is_thinking) {
            (Tag::Think, _) => self.is_thinking = true,
            (Tag::EndThink, true) => self.is_thinking = false,
            // Chat templates often put the opening tag in the prompt.
            (Tag::EndThink, false) => self.findings.forget_as_thinking(),
            (_, true) => {}
            (Tag::Answer, false) => self.block = Some(self.opened),
            (Tag::EndAnswer, false) => self.block = None,
        }
    }
}

impl Listener for Lists<'_> {
    fn step(&mut self, step: &Written, line: Line) {
        if self.is_thinking {
            self.findings.hint = Some(Hint::Thinking);
            return;
        }
        let is_named = std::mem::take(&mut self.next_is_named);
        self.close(|list| is_named && list.takes(step));
        self.interrupt(|list| !list.takes(step), line);
        let index = self.open.iter().position(|list| list.takes(step)).unwrap_or_else(|| {
            if self.opened > 0 || step.form.is_vague {
                self.findings.note_stray(line);
            }
            let is_templated = step.form.notation == Notation::Template;
            let rank = Rank { block: self.block, is_templated, is_named };
            self.opened += 1;
            self.open.push(List::new(step, line.number, rank, self.opened));
            self.open.len() - 1
        });
        self.open[index].push(step, line, self.puzzle);
    }

    fn steps(&mut self, steps: &[&Written], first_line: u64) -> usize {
        match &mut self.open[..] {
            [list] if !self.next_is_named => list.push_legal(steps, first_line),
            _ => 0,
        }
    }

    fn mark(&mut self, mark: Mark, line: Line) {
        if !matches!(mark, Mark::Count(_) | Mark::Header | Mark::NamedList { .. } | Mark::Close) {
            self.findings.note_stray(line);
        }
        if !matches!(mark, Mark::Comment { .. }) {
            self.next_is_named = matches!(mark, Mark::NamedList { .. }) && !self.is_thinking;
        }
        match mark {
            Mark::Tag(tag) => return self.enter(tag),
            _ if self.is_thinking => return,
            Mark::Count(count) | Mark::NamedList { count: Some(count) } => {
                self.findings.note_count(count, line);
            }
            Mark::Board => self.findings.hint = Some(Hint::Boards),
            Mark::Ellipsis | Mark::Comment { trails_off: true } | Mark::BrokenMove => {
                let sequel =
                    if mark == Mark::BrokenMove { Sequel::BrokenMove } else { Sequel::Ellipsis };
                let lists = self.open.iter_mut().chain(&mut self.findings.judged);
                lists.for_each(|list| list.follow_with(sequel, line.number));
            }
            _ => {}
        }
        match mark {
            Mark::Fence => self.close(|_| true),
            Mark::Close => self.close(|list| list.is_run() || list.rank.is_named),
            Mark::Comment { .. } => {
                self.open.iter_mut().for_each(|list| list.skipped.add(line.number));
            }
            _ => self.interrupt(|_| true, line),
        }
    }
}
