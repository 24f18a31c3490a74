//! One screenful: centred lines, and what a click on each part of them does.

use std::iter;
use std::ops::Range;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::Action;
use crate::draw::text::{width, wrap};

/// Longer lines of prose are hard to read.
const LONGEST_LINE: usize = 76;

#[derive(Clone, PartialEq)]
pub struct Frame {
    columns: usize,
    lines: Vec<Line>,
}

#[derive(Clone, Default, PartialEq)]
struct Line {
    text: String,
    targets: Vec<Target>,
}

/// Some characters of a line, and what a click on them does.
pub type Target = (Range<usize>, Action);

impl Frame {
    pub fn new(columns: usize) -> Self {
        Self { columns, lines: Vec::new() }
    }

    /// Adds a line of a block that is `width` wide. The block is centred as a whole.
    pub fn push(&mut self, text: &str, width: usize, mut targets: Vec<Target>) {
        let margin = self.columns.saturating_sub(width) / 2;
        for (span, _) in &mut targets {
            *span = span.start + margin..span.end + margin;
        }
        self.lines.push(Line { text: " ".repeat(margin) + text, targets });
    }

    /// Adds centred lines of prose, and then blank ones until they are `height` lines.
    pub fn say(&mut self, prose: &str, height: usize) {
        let lines = self.wrap(prose.split(' '), " ");
        for line in &lines {
            self.push(line, width(line), Vec::new());
        }
        self.skip(height.saturating_sub(lines.len()));
    }

    pub fn skip(&mut self, lines: usize) {
        self.lines.extend(iter::repeat_n(Line::default(), lines));
    }

    pub fn wrap<'a>(&self, words: impl IntoIterator<Item = &'a str>, gap: &str) -> Vec<String> {
        wrap(words, gap, |line| width(line) <= self.columns.min(LONGEST_LINE))
    }

    pub fn fits(&self, rows: usize) -> bool {
        self.lines.len() <= rows && self.lines().all(|line| width(line) <= self.columns)
    }

    /// Centres the lines in a window of so many rows, and drops any for which it has no room.
    pub fn centred(mut self, rows: usize) -> Self {
        let margin = rows.saturating_sub(self.lines.len()) / 2;
        self.lines.splice(..0, iter::repeat_n(Line::default(), margin));
        self.lines.resize(rows, Line::default());
        self
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| line.text.trim_end())
    }

    pub fn action(&self, mouse: MouseEvent) -> Option<Action> {
        let targets = &self.lines.get(usize::from(mouse.row))?.targets;
        let &(_, action) = targets.iter().find(|(span, _)| span.contains(&mouse.column.into()))?;
        match (mouse.kind, action) {
            (MouseEventKind::Down(MouseButton::Left), _) => Some(action),
            (MouseEventKind::Up(MouseButton::Left), Action::Touch(peg)) => {
                Some(Action::Release(peg))
            }
            (MouseEventKind::Moved | MouseEventKind::Drag(_), Action::Touch(peg)) => {
                Some(Action::Hover(peg))
            }
            _ => None,
        }
    }
}
