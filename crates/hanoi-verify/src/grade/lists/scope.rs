//! Which part of the text is the answer: thinking, answer blocks and `Final answer`.

use std::mem;

use super::ahead::Ahead;
use super::drafts::Drafts;
use super::section::{Findings, Section};
use crate::grade::setting::Setting;
use crate::read::{Kind, Quote, Tag};

/// Where a section stands.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Standing {
    #[default]
    Outside,
    Final,
    Block,
}

pub struct Scope {
    section: Section,
    standing: Standing,
    /// The thinking that is going on. It has entries only if drafts are wanted.
    thinking: Option<Section>,
    /// The best of what stands outside answer blocks, and of the blocks.
    outside: (Findings, Standing),
    block: Option<Findings>,
    answer: Answer,
}

/// What the whole text holds.
#[derive(Default)]
pub struct Answer {
    pub findings: Findings,
    pub standing: Standing,
    pub lists: u64,
    pub drafts: Drafts,
    /// The first tag, fence or `Final answer`.
    pub markup: Option<Quote>,
    /// Whether answer tags or `Final answer` have parted the text.
    pub is_parted: bool,
    pub has_thinking: bool,
    pub ends_in_thinking: bool,
}

impl Scope {
    pub fn new() -> Self {
        let (outside, answer) = Default::default();
        Self {
            section: Section::new(),
            standing: Standing::Outside,
            thinking: None,
            outside,
            block: None,
            answer,
        }
    }

    #[inline]
    pub fn add(&mut self, ahead: Ahead, setting: Setting) {
        self.thinking.as_mut().unwrap_or(&mut self.section).add(ahead, setting);
        let kind = &ahead.entry().item.kind;
        if matches!(kind, Kind::Tag(_) | Kind::Fence | Kind::FinalAnswer) {
            self.answer.markup.get_or_insert_with(|| ahead.quote(0));
            self.add_markup(kind, ahead, setting);
        }
    }

    pub fn finish(mut self, setting: Setting) -> Answer {
        self.answer.ends_in_thinking = self.thinking.is_some();
        self.end_thinking(setting);
        // A block that was never closed counts only if it holds a move.
        let (findings, standing) = self.next_section(Standing::Outside, setting);
        match standing {
            Standing::Block if findings.judged.is_some() => self.block = Some(findings),
            _ => self.add_outside(findings, standing, setting),
        }
        let (findings, standing) =
            self.block.map_or(self.outside, |block| (block, Standing::Block));
        Answer { findings, standing, ..self.answer }
    }

    fn add_markup(&mut self, kind: &Kind, ahead: Ahead, setting: Setting) {
        let standing = match (kind, self.standing) {
            (Kind::Tag(Tag::EndThink), _) if self.thinking.is_some() => {
                self.end_thinking(setting);
                return self.section.forgive_text(|| ahead.quote(0));
            }
            _ if self.thinking.is_some() => return,
            (Kind::Tag(Tag::Think), _) => {
                (self.thinking, self.answer.has_thinking) = (Some(Section::new()), true);
                return;
            }
            // The opening tag was part of the prompt, so all the text so far is thinking.
            (Kind::Tag(Tag::EndThink), _) => {
                self.next_section(Standing::Outside, setting);
                let Answer { drafts, markup, .. } = mem::take(&mut self.answer);
                let answer = Answer {
                    drafts: drafts.in_thinking(),
                    markup,
                    has_thinking: true,
                    ..Answer::default()
                };
                return *self = Self { answer, ..Self::new() };
            }
            (Kind::Tag(Tag::Answer), _) => Standing::Block,
            (Kind::Tag(Tag::EndAnswer), _) => Standing::Outside,
            (Kind::FinalAnswer, Standing::Outside | Standing::Final) => Standing::Final,
            _ => return,
        };
        self.answer.is_parted = true;
        match self.next_section(standing, setting) {
            (block, Standing::Block) if standing == Standing::Outside => {
                let is_first = self.block.as_ref().is_none_or(|earlier| earlier.judged.is_none());
                if block.judged.is_some() || is_first && block.nearest.is_some() {
                    self.block = Some(block);
                }
            }
            (findings, standing) => self.add_outside(findings, standing, setting),
        }
    }

    /// Starts a section of this standing, and gives the one that has ended.
    fn next_section(&mut self, standing: Standing, setting: Setting) -> (Findings, Standing) {
        let mut findings = mem::replace(&mut self.section, Section::new()).finish(setting);
        self.answer.lists += findings.lists;
        self.answer.drafts.merge(mem::take(&mut findings.drafts));
        (findings, mem::replace(&mut self.standing, standing))
    }

    fn add_outside(&mut self, later: Findings, standing: Standing, setting: Setting) {
        let (earlier, earlier_standing) = &mut self.outside;
        let nearness =
            |findings: &Findings| findings.nearest.as_ref().map(|(nearness, _)| *nearness);
        let is_better = match (&later.judged, &earlier.judged) {
            // An answer that stops short is no recap, unless it says so.
            (Some(list), Some(before)) if standing == Standing::Final => {
                !(list.recaps(before, setting) && (list.trails_off() || list.len() == 1))
            }
            (Some(list), Some(before)) => {
                *earlier_standing != Standing::Final && list.outranks(before, setting)
            }
            (None, None) => nearness(&later) >= nearness(earlier),
            (list, _) => list.is_some(),
        };
        if is_better {
            self.outside =
                (later, if standing == Standing::Final { standing } else { Standing::Outside });
        } else if let Some((kept, passed)) = earlier.judged.as_mut().zip(later.judged) {
            kept.unplayed.add(passed.lines);
        }
    }

    fn end_thinking(&mut self, setting: Setting) {
        if let Some(thinking) = self.thinking.take() {
            self.answer.drafts.merge(thinking.finish(setting).drafts.in_thinking());
        }
    }
}
