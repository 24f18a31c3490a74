//! What an answer holds beside the moves of its list.

use super::spans::Spans;
use crate::context::Context;
use crate::read::item::{Item, ItemKind};
use crate::text::{Quote, number, span_of};

pub struct Leftovers {
    /// The first item that is no move of the list, and no count, fence, bracket or header.
    pub stray: Option<Quote>,
    pub fence: Option<Quote>,
    /// The lines in the list and next to it that name two pegs, and were not played.
    pub unplayed: Spans,
    /// The first two different counts. They cannot both be right.
    counts: Vec<(u64, Quote)>,
    pegs_are_numbered: bool,
}

impl Leftovers {
    pub fn new(pegs_are_numbered: bool) -> Self {
        Self {
            stray: None,
            fence: None,
            unplayed: Spans::default(),
            counts: Vec::new(),
            pegs_are_numbered,
        }
    }

    /// Adds an item that is no move of the list.
    #[inline]
    pub fn add(&mut self, item: &Item, context: Context) {
        match item.kind {
            ItemKind::Header | ItemKind::Open { .. } | ItemKind::Close => {}
            ItemKind::Count { offset } => self.add_count(item, offset.into(), context),
            ItemKind::Fence => {
                self.fence.get_or_insert_with(|| context.quote(item));
            }
            _ => {
                self.stray.get_or_insert_with(|| context.quote(item));
            }
        }
    }

    fn add_count(&mut self, item: &Item, offset: usize, context: Context) {
        let text = &context.text(item)[offset..];
        let count = number(&text[..span_of(text, u8::is_ascii_digit)]).unwrap_or(0);
        if self.counts.len() < 2 && self.counts.iter().all(|(known, _)| *known != count) {
            self.counts.push((count, context.quote(item)));
        }
    }

    /// A count that is not the list's length.
    pub fn wrong_count(&self, length: u64) -> Option<&(u64, Quote)> {
        self.counts.iter().find(|(count, _)| *count != length)
    }

    /// Notes the item's line if it names two pegs. Items have to come in the order of the text.
    #[inline]
    pub fn note_if_unplayed(&mut self, item: &Item, context: Context) {
        if item.names_pegs(self.pegs_are_numbered) {
            self.unplayed.add(context.line(item));
        }
    }
}
