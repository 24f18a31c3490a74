//! A prompt has no line end, so the first move is glued to it: `Number of disksmove A to C`.

use std::cmp::Reverse;
use std::mem;

use super::output::Output;
use super::statements::Statement;
use crate::context::Context;
use crate::read::glossary::Glossary;
use crate::read::item::{Item, Written};
use crate::read::reader::Reader;
use crate::text::lines;

/// So many bytes of prompts may come before a move.
const LONGEST_PROMPT: usize = 500;

/// The end of a line, read as if it were a line of its own.
pub struct Glued {
    /// One item, or a title and its move.
    items: Vec<Item>,
    start: usize,
    end: usize,
}

impl Glued {
    /// A move of these statements that was overlooked, in the line at this place among the items.
    pub fn find(output: &mut Output, index: usize, statements: &[Statement]) -> Option<Self> {
        let start = output.items[index].at();
        let length = lines::first(output.window.sight(start)).len().min(LONGEST_PROMPT);
        let next_move = output.items[index..].iter().find(|item| item.is_move());
        let move_at = |at: usize| {
            // What is read from the middle of a word must not get among the output's labels.
            let mut glossary = Glossary::default();
            let glued = Self::read(output, at, &mut glossary);
            let context = Context { glossary: &glossary, ..output.context() };
            let is_own = statements.iter().any(|statement| glued.is_of(statement, context));
            let is_overlooked = next_move.is_none_or(|next| glued.end <= next.at());
            (is_own && is_overlooked).then_some(glued)
        };
        // The prompt itself may hold something like a move, as in `From (A, B or C):`.
        let all = (start + 1..start + length).filter_map(move_at);
        let at = all.max_by_key(|glued| (glued.end, Reverse(glued.start)))?.start;

        let mut glossary = mem::take(&mut output.glossary);
        let glued = Self::read(output, at, &mut glossary);
        output.glossary = glossary;
        Some(glued)
    }

    fn read(output: &Output, start: usize, glossary: &mut Glossary) -> Self {
        let mut reader = Reader::new(start, output.grader.pegs(), output.dialect.clone());
        let mut items = Vec::new();
        reader.read_up_to(start + 1, output.window, glossary, &mut items);
        Self { items, start, end: reader.at }
    }

    fn is_of(&self, statement: &Statement, context: Context) -> bool {
        (0..self.items.len()).any(|index| statement.has_printed(&self.items, index, context))
    }

    pub fn written(&self) -> Option<Written> {
        self.items.last()?.written()
    }

    /// Puts the move in place of what was read there.
    pub fn put_into(self, items: &mut Vec<Item>) {
        let first = items.partition_point(|item| item.at() < self.start);
        let after = items.partition_point(|item| item.at() < self.end);
        items.splice(first..after, self.items);
    }
}
