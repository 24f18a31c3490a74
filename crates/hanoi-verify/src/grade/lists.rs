//! Finding the lists in an answer, and choosing the one to judge.
//!
//! Only the open lists and the best closed one are kept, so any number of lists fit in memory.

use hanoi_core::Puzzle;

use super::ListChoice;
use super::list::{List, Rank};
use crate::read::{Line, Listener, Mark, Notation, Quote, Tag, Written};

pub(super) struct Lists<'a> {
    puzzle: &'a Puzzle,
    choice: ListChoice,
    open: Vec<List>,
    /// How many lists have been opened.
    opened: u64,
    region: Region,
    /// The last thing read was `moves = [`.
    next_is_named: bool,
    findings: Findings,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Region {
    Open,
    Think,
    /// An answer block, known by how many lists came before it.
    Answer(u64),
}

#[derive(Default)]
pub(super) struct Findings {
    pub judged: Option<List>,
    pub lists: u64,
    /// The first count line, and the first with another count. One of them disagrees if any does.
    pub counts: Vec<(u64, Quote)>,
    /// What the answer holds in place of moves.
    pub hint: Option<Hint>,
    first_stray: Option<Quote>,
}

#[derive(Clone, Copy)]
pub(super) enum Hint {
    Boards,
    Thinking,
}

impl Findings {
    /// The first count line that does not give this number of moves.
    pub fn wrong_count(&self, moves: u64) -> Option<&(u64, Quote)> {
        self.counts.iter().find(|(count, _)| *count != moves)
    }

    /// The first text other than one list of so many moves and its count.
    pub fn stray_text(&self, moves: u64) -> Option<Quote> {
        let wrong_count = self.wrong_count(moves).map(|(_, quote)| quote);
        self.first_stray.iter().chain(wrong_count).min_by_key(|quote| quote.line).cloned()
    }

    fn note_stray(&mut self, line: Line, offset: usize) {
        self.first_stray.get_or_insert_with(|| line.quote(offset));
    }
}

impl<'a> Lists<'a> {
    pub fn new(puzzle: &'a Puzzle, choice: ListChoice) -> Self {
        let (open, findings) = (Vec::new(), Findings::default());
        Self {
            puzzle,
            choice,
            open,
            opened: 0,
            region: Region::Open,
            next_is_named: false,
            findings,
        }
    }

    pub fn finish(mut self) -> Findings {
        self.close(|_| true);
        self.findings
    }

    fn close(&mut self, ends: impl Fn(&List) -> bool) {
        for list in self.open.extract_if(.., |list| ends(list)) {
            let Some(merit) = list.merit(self.choice, self.puzzle) else { continue };
            self.findings.lists += u64::from(merit.is_surely_a_list);
            let rival =
                self.findings.judged.as_ref().and_then(|best| best.merit(self.choice, self.puzzle));
            if Some(merit) > rival {
                self.findings.judged = Some(list);
            }
        }
    }

    fn enter(&mut self, tag: Tag) {
        self.close(|_| true);
        self.region = match (self.region, tag) {
            (Region::Think, Tag::EndThink) => Region::Open,
            (Region::Think, _) | (_, Tag::Think) => Region::Think,
            (_, Tag::Answer) => Region::Answer(self.opened),
            (_, Tag::EndAnswer) => Region::Open,
            // Chat templates often put the opening tag in the prompt.
            (_, Tag::EndThink) => {
                let hint = self.findings.judged.as_ref().map(|_| Hint::Thinking);
                let first_stray = self.findings.first_stray.take();
                self.findings = Findings { hint, first_stray, ..Findings::default() };
                Region::Open
            }
        };
    }
}

impl Listener for Lists<'_> {
    fn step(&mut self, step: &Written, line: Line) {
        if self.region == Region::Think {
            self.findings.hint = Some(Hint::Thinking);
            return;
        }
        let is_named = std::mem::take(&mut self.next_is_named);
        self.close(|list| if list.takes(step) { is_named } else { list.is_run() });
        self.open
            .iter_mut()
            .filter(|list| !list.takes(step))
            .for_each(|list| list.skip(line.number));
        let index = self.open.iter().position(|list| list.takes(step)).unwrap_or_else(|| {
            if self.opened > 0 || step.form.is_vague {
                self.findings.note_stray(line, step.start.into());
            }
            let block = if let Region::Answer(block) = self.region { Some(block) } else { None };
            let rank =
                Rank { block, is_templated: step.form.notation == Notation::Template, is_named };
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
        let is_comment = matches!(mark, Mark::Comment { .. });
        if !matches!(mark, Mark::Count(_) | Mark::Header | Mark::NamedList | Mark::Close) {
            self.findings.note_stray(line, 0);
        }
        if !is_comment {
            self.next_is_named = mark == Mark::NamedList && self.region != Region::Think;
        }
        match mark {
            Mark::Tag(tag) => return self.enter(tag),
            _ if self.region == Region::Think => return,
            Mark::Fence => return self.close(|_| true),
            Mark::Close => return self.close(|list| list.is_run() || list.rank.is_named),
            Mark::Ellipsis | Mark::Comment { trails_off: true } => {
                let lists = self.open.iter_mut().chain(&mut self.findings.judged);
                lists.for_each(|list| list.trail_off(line.number));
            }
            Mark::Count(count) => {
                let counts = &mut self.findings.counts;
                if counts.len() < 2 && counts.iter().all(|(known, _)| *known != count) {
                    counts.push((count, line.quote(0)));
                }
            }
            Mark::Board => self.findings.hint = Some(Hint::Boards),
            Mark::Prose | Mark::Comment { .. } | Mark::Header | Mark::NamedList => {}
        }
        if !is_comment {
            self.close(List::is_run);
        }
        self.open.iter_mut().for_each(|list| list.skip(line.number));
    }
}
