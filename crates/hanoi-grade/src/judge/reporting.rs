//! The report on a judged list.

use super::outcome::Outcome;
use super::{End, Judged, boards, notes};
use crate::context::Context;
use crate::document::{Document, Place};
use crate::read::wording::Notation;
use crate::text::Quote;
use crate::{Fault, Report, Verdict};

impl Judged<'_> {
    /// The report on the document. A model may have given thinking apart from that.
    pub fn report(&self, document: &Document, has_own_thinking: bool) -> Report {
        let mut report = match self.why_unreadable(document, has_own_thinking) {
            Some(fault) => Report::unreadable(document.grader, Some(fault)),
            None => self.readable_report(document),
        };
        let said = document.sections.iter().filter(|section| section.place != Place::Thinking);
        report.lists = said.map(|section| section.lists.len() as u64).sum();
        report.moves = self.replay.moves;
        report.lines = self.lines;
        report.wording = self.learnt_wording(document.context());
        report.is_truncated = ends_in_thinking(document, has_own_thinking);
        if report.verdict == Verdict::Unfinished && self.is_cut_short(document) {
            report.is_truncated = true;
        }
        report.notes.extend(notes::notes(self, &report, document));
        report
    }

    /// The first thing in its section that is no move of the list and no right count, fences aside.
    pub fn first_leftover(&self) -> Option<&Quote> {
        let wrong_count = self.leftovers.wrong_count(self.replay.moves).map(|(_, quote)| quote);
        earliest([self.leftovers.stray.as_ref(), wrong_count])
    }

    fn why_unreadable(&self, document: &Document, has_own_thinking: bool) -> Option<Fault> {
        let grader = document.grader;
        if self.doubt.is_some() {
            return self.doubt.clone();
        }
        if self.list.is_none() && grader.puzzle.start() != grader.puzzle.goal() {
            return Some(notes::no_moves(document, self.section, has_own_thinking));
        }
        if !grader.options.is_strict {
            return None;
        }
        let tag = document.sections[0].end.map(|tag| document.context().quote(&tag));
        let stray = earliest([self.first_leftover(), self.leftovers.fence.as_ref(), tag.as_ref()]);
        stray.cloned().map(Fault::stray_text)
    }

    fn readable_report(&self, document: &Document) -> Report {
        let outcome = Outcome {
            replay: &self.replay,
            key: Some(&self.key),
            labels: &document.glossary.labels,
            illegal_move: self.illegal_move.clone(),
            goal_label: self.goal_label.as_deref(),
        };
        let mut report = outcome.report();
        if let Some(list) = &self.list {
            report.false_board = boards::first_false_board(list, document);
        }
        report
    }

    fn learnt_wording(&self, context: Context) -> Option<String> {
        for &id in &self.wordings {
            let wording = context.glossary.wordings.get(id);
            if let Notation::Learnt(pattern) = &wording.notation {
                return Some(pattern.template(self.key.numbering.disk_place(wording)));
            }
        }
        None
    }

    /// Whether the list trails off or breaks off, or its `<answer>` is never closed.
    fn is_cut_short(&self, document: &Document) -> bool {
        let section = &document.sections[self.section];
        let is_block_open = section.place == Place::Block && section.end.is_none();
        self.end != End::Plain || is_block_open
    }
}

fn ends_in_thinking(document: &Document, has_own_thinking: bool) -> bool {
    let only_thinks = has_own_thinking && document.items.is_empty();
    only_thinks || document.last_section().place == Place::Thinking
}

fn earliest<const N: usize>(quotes: [Option<&Quote>; N]) -> Option<&Quote> {
    quotes.into_iter().flatten().min_by_key(|quote| (quote.line, quote.column))
}
