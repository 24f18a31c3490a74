//! Reads one item after another, by a known shape or else by the grammar.

use std::sync::Arc;

use super::glossary::Glossary;
use super::grammar::board::Stacks;
use super::grammar::{self, After, Knowledge, Meaning, Reading};
use super::item::{Item, ItemKind};
use super::pattern::Pattern;
use super::pegs::Pegs;
use super::shapes::{Shape, Shapes};
use super::tokens::{Line, Scanner};
use super::trail::Trail;
use crate::text::Window;

/// In a text with fewer items, few remarks come twice, and their shapes are not worth keeping.
const SHORT_TEXT: usize = 200;

/// What is read as a move, beside the notations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// The template, and the wordings that were learnt.
    pub patterns: Vec<Arc<Pattern>>,
    /// Whether each position stands for the move that leads there.
    pub reads_positions: bool,
}

pub struct Reader<'a> {
    /// Where in its window the next item starts.
    pub at: usize,
    pegs: Pegs<'a>,
    dialect: Dialect,
    after: After,
    knowledge: Knowledge,
    shapes: Shapes,
    trail: Option<Trail>,
}

impl<'a> Reader<'a> {
    pub fn new(at: usize, pegs: Pegs<'a>, dialect: Dialect) -> Self {
        Self {
            at,
            pegs,
            trail: dialect.reads_positions.then(|| Trail::new(pegs.puzzle.start())),
            dialect,
            after: After::LineEnd,
            knowledge: Knowledge::default(),
            shapes: Shapes::default(),
        }
    }

    /// Adds the window's items, up to any tag or `Final answer`. That item is given back instead.
    pub fn read(
        &mut self,
        window: &Window,
        glossary: &mut Glossary,
        items: &mut Vec<Item>,
    ) -> Option<Item> {
        self.read_up_to(window.readable_end(), window, glossary, items)
    }

    /// The same, for the items that start before the place `end` or a little after it.
    pub fn read_up_to(
        &mut self,
        end: usize,
        window: &Window,
        glossary: &mut Glossary,
        items: &mut Vec<Item>,
    ) -> Option<Item> {
        let first = items.len();
        // A title is never parted from its move.
        while self.at < end || self.after == After::Title {
            if let Some(shape) = self.shapes.find(window.padded(self.at), self.after) {
                self.at = shape.read(window, self.at, items);
                self.after = shape.after;
                continue;
            }
            let Some(item) = self.read_by_grammar(window, glossary, &items[first..]) else {
                continue;
            };
            if matches!(item.kind, ItemKind::Tag(_) | ItemKind::FinalAnswer) {
                return Some(item);
            }
            items.push(item);
        }
        None
    }

    /// Reads one item, and keeps its shape. A blank line is no item.
    fn read_by_grammar(
        &mut self,
        window: &Window,
        glossary: &mut Glossary,
        earlier: &[Item],
    ) -> Option<Item> {
        let pegs = self.pegs;
        let patterns = self.dialect.patterns.clone();
        let line_at = |at, after: After| {
            let scanner = Scanner { text: window.sight(at), pegs: &pegs, at: 0 };
            Line::with_patterns(scanner, &patterns, after.tokens_needed())
        };
        let line = line_at(self.at, self.after);
        let reading = grammar::read(&line, self.after, &self.knowledge);
        let kind = self.kind_of(&reading, line.text, glossary, earlier);

        let is_remark = matches!(kind, Some(ItemKind::Text(_) | ItemKind::Title(_)));
        if !is_remark || earlier.len() >= SHORT_TEXT {
            let read_next = || {
                let next = line_at(self.at + reading.length, reading.after);
                grammar::read(&next, reading.after, &self.knowledge)
            };
            if let Some(shape) = Shape::new(&line, self.after, &reading, kind, read_next) {
                self.shapes.add(shape);
            }
        }
        let item = kind.map(|kind| Item::new(self.at, kind));
        self.at += reading.length;
        self.after = reading.after;
        self.take_note(reading.meaning);
        item
    }

    fn kind_of(
        &mut self,
        reading: &Reading,
        text: &[u8],
        glossary: &mut Glossary,
        earlier: &[Item],
    ) -> Option<ItemKind> {
        Some(match &reading.meaning {
            Meaning::Move(found) | Meaning::Row(found, _) => {
                glossary.kind_of(found, text, &self.pegs)
            }
            Meaning::Board(board) => {
                self.step_to(&board.stacks, glossary, earlier).unwrap_or(ItemKind::Board)
            }
            Meaning::Header(_) => ItemKind::Header,
            Meaning::Other(kind) => *kind,
            Meaning::Blank => return None,
        })
    }

    /// The move that leads to this position, if positions are read as moves.
    fn step_to(
        &mut self,
        stacks: &Stacks,
        glossary: &mut Glossary,
        earlier: &[Item],
    ) -> Option<ItemKind> {
        let is_position = |item: &Item| item.is_move() || item.kind == ItemKind::Header;
        let follows_position = earlier.last().is_some_and(is_position);
        let change = self.trail.as_mut()?.add(stacks.clone(), !follows_position);
        // Like a table's header, the start belongs to the list and is no move.
        Some(glossary.step(change, &self.pegs).map_or(ItemKind::Header, ItemKind::Move))
    }

    /// Remembers a table or a board. Lines may then mean something else, so all shapes are outdated.
    fn take_note(&mut self, meaning: Meaning) {
        let news = match meaning {
            Meaning::Header(table) => Knowledge { table: Some(table), ..self.knowledge },
            Meaning::Board(_) if !self.knowledge.draws_boards => {
                Knowledge { draws_boards: true, ..self.knowledge.clone() }
            }
            _ => return,
        };
        if news != self.knowledge {
            self.knowledge = news;
            self.shapes = Shapes::default();
        }
    }
}

#[cfg(test)]
mod tests;
