//! An output as items, before anything is known of its program.

use crate::Grader;
use crate::context::Context;
use crate::read::glossary::Glossary;
use crate::read::item::Item;
use crate::read::reader::{Dialect, Reader};
use crate::rules::gaps::first_word;
use crate::text::{Window, lines};

/// The first word of a line. Lines that share it are taken to come from one place in the program.
pub type Word = Vec<u8>;

/// The first 4 MiB of an output, as they are read in one dialect.
pub struct Output<'a, 'text> {
    pub grader: &'a Grader,
    pub window: &'text Window,
    pub dialect: Dialect,
    pub glossary: Glossary,
    pub items: Vec<Item>,
    /// It stands where the window ends.
    pub reader: Reader<'a>,
}

impl<'a, 'text> Output<'a, 'text> {
    pub fn read(window: &'text Window, grader: &'a Grader, dialect: &Dialect) -> Self {
        let mut reader = Reader::new(0, grader.pegs(), dialect.clone());
        let mut glossary = Glossary::default();
        let mut items = Vec::new();
        // A program has no thinking and no answer block, so a tag is an item like any other.
        while let Some(tag) = reader.read(window, &mut glossary, &mut items) {
            items.push(tag);
        }
        Self { grader, window, dialect: dialect.clone(), glossary, items, reader }
    }

    pub fn context(&self) -> Context<'a, '_> {
        Context { grader: self.grader, window: self.window, glossary: &self.glossary }
    }

    /// The items to change, with what they refer to.
    pub fn items_mut(&mut self) -> (&mut [Item], Context<'a, '_>) {
        let Self { grader, window, glossary, items, .. } = self;
        (items, Context { grader, window, glossary })
    }

    /// The line that holds the item at this place.
    pub fn whole_line(&self, index: usize) -> &[u8] {
        let before = &self.window.text()[..self.items[index].at()];
        lines::first(self.window.sight(lines::last_start(before).unwrap_or(0)))
    }

    /// Each line that does not start with a move: its place among the items, and its first word.
    pub fn texts(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let word = |(index, item)| Some((index, word_of_text(item, self.context())?));
        self.items.iter().enumerate().filter_map(word)
    }
}

/// The first word of the item, if it starts a line and is no move.
pub fn word_of_text<'text>(item: &Item, context: Context<'_, 'text>) -> Option<&'text [u8]> {
    let is_text = !item.is_move() && starts_line(item, context.window);
    is_text.then(|| first_word(context.text(item)))
}

pub fn starts_line(item: &Item, window: &Window) -> bool {
    matches!(window.text()[..item.at()], [] | [.., b'\n' | b'\r'])
}
