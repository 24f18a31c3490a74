//! Holding a chat's list to the rules that can still spoil it, or show that it is cut short.

use super::{End, Judged};
use crate::Fault;
use crate::context::Context;
use crate::document::Document;
use crate::read::item::{Item, moves};
use crate::rules::broken::first_broken_move;
use crate::rules::cuts::{cut_move, ends_in_brackets};
use crate::rules::list::{List, ellipsis};
use crate::rules::scope::Answer;
use crate::rules::titles::doubtful_first_move;

impl<'a> Judged<'a> {
    /// Plays a chat's answer, and looks for its flaws.
    pub fn of_chat(document: &Document<'a>, answer: Answer) -> Self {
        let list = answer.choice.as_ref().map(|choice| choice.judged.clone());
        let mut judged = Self::new(document, answer.section, list);
        let cut = judged.find_flaws(document);
        if let Some(rival) = answer.choice.and_then(|choice| choice.rival) {
            let quote = document.context().quote(&document.items[rival.span.start]);
            judged.doubt.get_or_insert(Fault::ambiguous_lists(quote));
        }
        judged.look_round(document, cut);
        judged
    }

    /// Plays any list of a chat as if it were the answer.
    pub fn of_draft(document: &Document<'a>, list: &List) -> Self {
        let mut judged = Self::new(document, document.section_of(list), Some(list.clone()));
        judged.find_flaws(document);
        judged
    }

    /// Gives the place in the document of a move that is cut off.
    fn find_flaws(&mut self, document: &Document) -> Option<usize> {
        let context = document.context();
        let section = &document.sections[self.section];
        let items = document.items_in(section);
        let list = self.list.as_ref()?.counted_from(section.items.start);

        let cut = cut_move(&list, items, context);
        if let Some(ellipsis) = ellipsis(&items[list.span.end..]) {
            self.end = End::TrailsOff(context.line(ellipsis));
        } else if cut.is_some() || ends_in_brackets(&list, items) {
            self.end = End::BreaksOff;
        }
        if let Some(titled) = doubtful_first_move(&list, items, context) {
            self.doubt.get_or_insert(Fault::run_on(context.quote(&items[titled])));
        }
        if let Some(broken) = self.spoiling_move(&list, cut, items, context) {
            self.doubt.get_or_insert(Fault::broken_move(context.quote(&items[broken])));
        }
        cut.map(|cut| section.items.start + cut)
    }

    /// The place of a broken move that only legal moves come before.
    fn spoiling_move(
        &self,
        list: &List,
        cut: Option<usize>,
        items: &[Item],
        context: Context,
    ) -> Option<usize> {
        let cut_in_brackets = cut.filter(|_| ends_in_brackets(list, items));
        let broken = first_broken_move(list, items, context).or(cut_in_brackets)?;
        // An unfinished list that is only cut off stays unfinished.
        if Some(broken) == cut && !list.is_solution {
            return None;
        }
        let moves_before = moves(&items[list.span.start.min(broken)..broken]).count();
        (moves_before as u64 <= self.replay.legal_moves).then_some(broken)
    }
}
