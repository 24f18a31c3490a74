//! Which part of an answer counts: thinking does not, and an answer block outranks the rest.

use std::mem;

use super::choice::{Choice, Standing};
use super::list::List;
use super::purity::Purity;
use super::spans::Spans;
use crate::grade::setting::Setting;
use crate::read::{Likeness, Mark, Notation, Quote, Tag};

/// What is known of an answer once it has been read.
pub struct Findings {
    pub judged: Option<List>,
    pub is_in_block: bool,
    pub is_claimed: bool,
    pub lists: u64,
    /// What looked like moves, and is no part of the judged list.
    pub unplayed: Spans,
    pub likest: Option<(Likeness, Quote)>,
    pub has_thinking: bool,
    pub whole: Purity,
    /// The purity of the answer block or, without one, of what follows the thinking.
    pub answer: Purity,
}

#[derive(Default)]
pub struct Sections {
    outside: Contest,
    block: Option<Block>,
    lists: u64,
    unplayed: Spans,
    has_thinking: bool,
    has_learnt: bool,
    whole: Purity,
    after_thinking: Purity,
}

/// An answer block that is still open.
#[derive(Default)]
struct Block {
    inside: Contest,
    purity: Purity,
    has_content: bool,
}

/// A row of sections, of which a later one may outrank all before it.
#[derive(Default)]
struct Contest {
    leader: Choice,
    /// Whether the leader was said to be the answer, so that plain text can no longer join it.
    is_claimed: bool,
    latest: Choice,
    /// Whether the latest section says that it is the answer.
    latest_claims: bool,
}

impl Sections {
    pub fn add_list(&mut self, list: List, setting: Setting) {
        self.purities().for_each(|purity| purity.add_list(list.order, || list.first().quote()));
        let Some(standing) = Standing::of(&list, setting) else {
            return self.latest().add_text(Likeness::Prose, || list.first().quote());
        };
        self.lists += u64::from(matches!(standing, Standing::Ordinary | Standing::Targets));
        if list.first().form.notation() != Notation::Position {
            self.unplayed.add(list.lines());
        }
        self.latest().add(list, standing, setting);
    }

    /// Notes that moves have come, whose list has yet to end.
    pub fn add_moves(&mut self, notation: Notation) {
        self.has_learnt |= notation == Notation::Learnt;
        self.fill_block();
    }

    /// Notes text that shares its line with a move.
    pub fn add_impurity(&mut self, quote: impl Fn() -> Quote) {
        self.purities().for_each(|purity| purity.add_mark(Mark::Text(Likeness::Prose), &quote));
    }

    pub fn add_mark(&mut self, mark: Mark, line: u64, quote: impl Fn() -> Quote) {
        if let Mark::Tag(tag) = mark {
            self.whole.add_mark(mark, &quote);
            return self.enter(tag, quote);
        }
        self.purities().for_each(|purity| purity.add_mark(mark, &quote));
        self.fill_block();
        match mark {
            Mark::FinalAnswer => self.contest().start_section(true),
            Mark::Text(likeness) => {
                // Two pegs make a line suspect only where moves are due that the grammar may not know.
                let expects_moves = self.has_learnt || self.contest().latest_claims;
                if likeness >= if expects_moves { Likeness::NamesPegs } else { Likeness::Plan } {
                    self.unplayed.add((line, line));
                }
                self.latest().add_text(likeness, quote);
            }
            Mark::Count(_) | Mark::Board | Mark::Ellipsis | Mark::Comment { .. } | Mark::Header => {
                self.latest().add_text(Likeness::Prose, quote);
            }
            _ => {}
        }
    }

    pub fn finish(mut self, setting: Setting) -> Findings {
        self.leave_block(false);
        self.outside.start_section(false);
        let Self {
            outside: Contest { mut leader, is_claimed, .. },
            mut lists,
            mut unplayed,
            has_thinking,
            whole,
            after_thinking,
            ..
        } = self;
        let judged = leader.take_judged(setting).map(|(list, standing)| {
            lists += u64::from(standing == Standing::LastResort || list.is_aside);
            if list.first().form.notation() != Notation::Position {
                unplayed.remove(list.lines());
            }
            list
        });
        let (is_in_block, answer) =
            (leader.block.is_some(), leader.block.unwrap_or(after_thinking));
        Findings {
            judged,
            is_in_block,
            is_claimed,
            lists,
            unplayed,
            likest: leader.likest,
            has_thinking,
            whole,
            answer,
        }
    }

    fn enter(&mut self, tag: Tag, quote: impl Fn() -> Quote) {
        match tag {
            Tag::Think => self
                .block
                .iter_mut()
                .for_each(|block| block.purity.add_mark(Mark::Tag(tag), &quote)),
            Tag::EndThink => (self.has_thinking, self.after_thinking) = (true, Purity::default()),
            Tag::Answer | Tag::EndAnswer => {
                self.after_thinking.add_mark(Mark::Tag(tag), quote);
                self.leave_block(tag == Tag::EndAnswer);
                self.block = (tag == Tag::Answer).then(Block::default);
            }
        }
        self.has_thinking |= tag == Tag::Think;
    }

    /// All so far has turned out to be thinking, as chat templates often put its opening tag in
    /// the prompt.
    pub fn forget(&mut self) {
        *self = Self { whole: mem::take(&mut self.whole), ..Self::default() };
    }

    fn leave_block(&mut self, is_closed: bool) {
        let Some(mut block) = self.block.take().filter(|block| block.has_content) else { return };
        block.inside.start_section(false);
        self.outside.start_section(true);
        self.outside.latest = block.inside.leader;
        self.outside.latest.block = Some(block.purity);
        // A closed block is the answer even if it holds no move.
        self.outside.latest.has_whole_list |= is_closed;
        self.outside.start_section(false);
    }

    fn fill_block(&mut self) {
        self.block.iter_mut().for_each(|block| block.has_content = true);
    }

    fn contest(&mut self) -> &mut Contest {
        self.block.as_mut().map_or(&mut self.outside, |block| &mut block.inside)
    }

    fn latest(&mut self) -> &mut Choice {
        &mut self.contest().latest
    }

    fn purities(&mut self) -> impl Iterator<Item = &mut Purity> {
        [&mut self.whole, &mut self.after_thinking]
            .into_iter()
            .chain(self.block.as_mut().map(|block| &mut block.purity))
    }
}

impl Contest {
    /// Ends the latest section, and starts one that `claims` to be the answer, or does not.
    fn start_section(&mut self, claims: bool) {
        let ended = mem::take(&mut self.latest);
        if mem::replace(&mut self.latest_claims, claims) && ended.has_whole_list {
            (self.leader, self.is_claimed) = (ended, true);
        } else if !self.is_claimed {
            self.leader.merge(ended);
        }
    }
}
