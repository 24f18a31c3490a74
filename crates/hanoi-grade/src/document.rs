//! All that has been read of an answer.

use std::ops::Range;

use crate::Grader;
use crate::context::Context;
use crate::read::glossary::Glossary;
use crate::read::item::{Item, ItemKind};
use crate::read::reader::Reader;
use crate::read::tokens::Tag;
use crate::rules::last_resort::{Stretch, Way};
use crate::rules::list::List;
use crate::text::Window;

pub struct Document<'a> {
    pub grader: &'a Grader,
    /// The text, or its first 4 MiB.
    pub window: Window,
    pub glossary: Glossary,
    pub sections: Vec<Section>,
    pub items: Vec<Item>,
    pub lists: Vec<List>,
    /// How the last section was read, and the reader that stands at its end.
    pub way: Way,
    pub reader: Reader<'a>,
}

/// Where a section stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Thinking,
    /// In an `<answer>` block.
    Block,
    /// After `Final answer`.
    Final,
    Outside,
}

/// The text from one tag to the next.
pub struct Section {
    pub place: Place,
    /// Its part of the document's items and lists.
    pub items: Range<usize>,
    pub lists: Range<usize>,
    /// The tag or the `Final answer` that ends it. The last section has none.
    pub end: Option<Item>,
    /// Where a list starts in which two pairs of columns could be the pegs.
    pub ambiguous_at: Option<usize>,
}

impl<'a> Document<'a> {
    /// A document of which nothing has been read yet.
    pub fn new(window: Window, grader: &'a Grader) -> Self {
        Self {
            grader,
            window,
            glossary: Glossary::default(),
            sections: Vec::new(),
            items: Vec::new(),
            lists: Vec::new(),
            way: Way::Plain,
            reader: Reader::new(0, grader.pegs(), grader.dialect()),
        }
    }

    /// Adds a section.
    pub fn add(&mut self, place: Place, stretch: Stretch<'a>) {
        let first_item = self.items.len();
        let first_list = self.lists.len();
        for list in stretch.lists {
            let span = first_item + list.span.start..first_item + list.span.end;
            self.lists.push(List { span, ..list });
        }
        // The longer of the two stays where it is, so that no huge list is in memory twice.
        if stretch.items.len() > first_item {
            let earlier = std::mem::replace(&mut self.items, stretch.items);
            self.items.splice(..0, earlier);
        } else {
            self.items.extend(stretch.items);
        }
        self.sections.push(Section {
            place,
            items: first_item..self.items.len(),
            lists: first_list..self.lists.len(),
            end: stretch.end,
            ambiguous_at: stretch.ambiguous_at,
        });
        self.way = stretch.way;
        self.reader = stretch.reader;
    }

    pub fn context(&self) -> Context<'a, '_> {
        Context { grader: self.grader, window: &self.window, glossary: &self.glossary }
    }

    pub fn last_section(&self) -> &Section {
        &self.sections[self.sections.len() - 1]
    }

    pub fn sections_at(&self, place: Place) -> impl DoubleEndedIterator<Item = &Section> {
        self.sections.iter().filter(move |section| section.place == place)
    }

    pub fn items_in(&self, section: &Section) -> &[Item] {
        &self.items[section.items.clone()]
    }

    pub fn lists_in(&self, section: &Section) -> &[List] {
        &self.lists[section.lists.clone()]
    }

    /// The place among the sections of the one that holds this list.
    pub fn section_of(&self, list: &List) -> usize {
        self.sections.partition_point(|section| section.items.end < list.span.end)
    }
}

impl Section {
    pub fn ends_with(&self, tag: Tag) -> bool {
        self.end.is_some_and(|end| end.kind == ItemKind::Tag(tag))
    }
}
