//! Drives the stages through input of any length, in a fixed amount of memory.

use std::io::{self, Read};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use hanoi_core::Puzzle;

use super::grammar::found::Number;
use super::grammar::reading::{Context, Reading};
use super::grammar::{Grammar, Knowledge};
use super::item::{Column, Form, Item, Kind, Notation, Title, Written};
use super::learn::Learner;
use super::shapes::{Shape, Shapes};
use super::text::lines;
use super::text::window::{SIGHT, Text};
use super::tokens::labels::{Label, Labels};
use super::tokens::tag::{LONGEST_TAG, Tag};
use super::tokens::{Scanner, number};
use super::trail::{Change, Trail};
use super::wording::Wording;

/// A move is handed over with this many that follow it, as far as they lie within [`AHEAD_BYTES`].
pub const AHEAD_MOVES: usize = 100;
pub const AHEAD_BYTES: u64 = 64 << 10;

/// So many moves and entries are read at a time, which keeps them in the processor's cache.
const PORTION: usize = 1024;

/// An entry that is this long takes no more moves.
const LONGEST_ENTRY: u64 = 32 << 10;

/// How many lines an answer has before the shapes of its remarks are kept.
const SHORT_ANSWER: u64 = 200;

/// What the reader is told before it starts.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub template: Option<Arc<Wording>>,
    /// Wordings that were learnt from other answers by the same writer.
    pub learnt: Vec<Arc<Wording>>,
    pub takes_any_label: bool,
    pub reads_thinking: bool,
    /// Keeps no shapes, so that tests can hold the fast way against the slow one.
    pub is_slow: bool,
}

/// One item, or several like moves with only blanks between them.
#[derive(Debug)]
pub struct Entry {
    pub item: Rc<Item>,
    pub at: u64,
    pub line: u64,
    /// The line on which its last move starts.
    pub last_line: u64,
    /// Its moves, counted from the start of the input.
    pub moves: Range<usize>,
}

pub struct Reader<'a> {
    pub text: Text,
    pub labels: Labels<'a>,
    /// What has been read and not yet taken.
    pub entries: Vec<Entry>,
    pub moves: Vec<Written>,
    /// How many moves came before those.
    pub moves_taken: usize,
    hints: &'a Hints,
    at: u64,
    line: u64,
    context: Context,
    knowledge: Knowledge,
    learner: Learner,
    shapes: Shapes,
    trail: Option<Trail>,
    is_after_board: bool,
    is_thinking: bool,
}

impl<'a> Reader<'a> {
    /// A reader of UTF-8 text, whose `length` may be known.
    pub fn new(length: Option<usize>, puzzle: &'a Puzzle, hints: &'a Hints) -> Self {
        Self {
            text: Text::new(length),
            labels: Labels::new(puzzle, hints.takes_any_label),
            entries: Vec::with_capacity(PORTION / 8),
            moves: Vec::with_capacity(PORTION),
            moves_taken: 0,
            hints,
            at: 0,
            line: 1,
            context: Context::Nothing,
            knowledge: hints.knowledge(),
            learner: Learner::default(),
            shapes: Shapes::default(),
            trail: None,
            is_after_board: false,
            is_thinking: false,
        }
    }

    /// Drops the first `taken` entries and reads on. Gives how many entries now have all that
    /// follows them in sight, or `None` at the end.
    pub fn read_on(&mut self, input: &mut dyn Read, taken: usize) -> io::Result<Option<usize>> {
        let moves =
            self.entries[..taken].last().map_or(0, |last| last.moves.end - self.moves_taken);
        self.entries.drain(..taken);
        self.moves.drain(..moves);
        self.moves_taken += moves;
        if !self.sees_enough() {
            self.text.refill(input, self.entries.first().map_or(self.at, |first| first.at))?;
        }
        let most = self.moves.len() + self.entries.len() + PORTION;
        while self.at < self.text.end() && self.moves.len() + self.entries.len() < most {
            if !self.read_known() {
                if !self.sees_enough() {
                    break;
                }
                self.read_unknown();
            }
        }
        if self.text.is_last && self.at == self.text.end() {
            return Ok(Some(self.entries.len()).filter(|&ready| ready > 0));
        }
        let end = self.moves_taken + self.moves.len();
        let waits = |entry: &Entry| {
            !entry.moves.is_empty()
                && end - entry.moves.start <= AHEAD_MOVES
                && self.at - entry.at < AHEAD_BYTES
        };
        let recent = self.entries.partition_point(|entry| end - entry.moves.start > AHEAD_MOVES);
        Ok(Some(recent + self.entries[recent..].iter().take_while(|entry| !waits(entry)).count()))
    }

    fn sees_enough(&self) -> bool {
        self.text.is_last || self.text.end() - self.at >= SIGHT as u64
    }

    /// Reads by a shape that is known, if one fits.
    #[inline]
    fn read_known(&mut self) -> bool {
        if self.skips_thinking() {
            return false;
        }
        let text = self.text.padded(self.at);
        let Some(shape) = self.shapes.find(text, self.context) else { return false };
        let (first, joined) = (self.moves.len(), joined(&self.entries, &shape.item, self.at));
        let (count, length) = shape.read(text, joined.unwrap_or(0), &mut self.moves);
        if count == 0 {
            return false;
        }
        let (item, context, breaks) = (shape.item.clone(), shape.after, shape.line_breaks);
        self.add(item, first, joined.is_some(), (count as u64 - 1) * breaks);
        self.pass(length, count as u64 * breaks, context);
        true
    }

    /// Reads one item by the grammar, or passes over thinking without reading it.
    fn read_unknown(&mut self) {
        let text = self.text.sight(self.at);
        if self.skips_thinking() {
            // A tag at the edge of sight may be cut in two, so that is searched once more.
            let rest = text.len() - if text.len() == SIGHT { LONGEST_TAG } else { 0 };
            let length = Tag::end_of_thinking(text).unwrap_or(rest);
            if length > 0 {
                return self.pass(length, lines::breaks(text, length), Context::Nothing);
            }
        }
        let mut grammar = Grammar {
            scanner: Scanner { text, labels: &self.labels, at: 0 },
            at: self.at,
            context: self.context,
            knowledge: &self.knowledge,
            learner: &mut self.learner,
            news: None,
        };
        let (mut reading, news) = (grammar.read(), grammar.news);
        let breaks = lines::breaks(self.text.padded(self.at), reading.length);
        let written = self.written(&mut reading);
        let item = Rc::new(reading.item.clone());
        match (news, &item.kind) {
            (_, &Kind::Tag(tag)) => self.note_tag(tag),
            (Some(news), _) => self.know(news),
            (None, _) if self.hints.is_slow => {}
            // In a short answer, few remarks come twice.
            (None, Kind::Text | Kind::Move(Form { title: Title::RunOn, .. }))
                if self.line < SHORT_ANSWER => {}
            (None, _) => {
                let text = self.text.sight(self.at);
                let shape =
                    Shape::new((&reading, item.clone()), written, text, self.context, &self.labels);
                shape.into_iter().for_each(|shape| self.shapes.add(shape));
            }
        }
        let (first, joined) = (self.moves.len(), joined(&self.entries, &item, self.at));
        self.moves.extend(
            written.map(|written| Written { offset: joined.unwrap_or(0) as u16, ..written }),
        );
        self.add(item, first, joined.is_some(), 0);
        self.pass(reading.length, breaks, reading.next);
    }

    /// The move that was read or, for a position, the step that leads there.
    fn written(&mut self, reading: &mut Reading) -> Option<Written> {
        let text = self.text.sight(self.at);
        let (numbers, [from, to]) = match &mut reading.item.kind {
            Kind::Move(_) => {
                let value = |value: &Number| match value {
                    Number::Digits(digits) => number(&text[digits.clone()])
                        .and_then(|value| value.try_into().ok())
                        .unwrap_or(u32::MAX),
                    Number::Fixed(value) => *value,
                };
                let label = |peg: Option<Range<usize>>| {
                    peg.map_or(Label::ABSENT, |peg| self.labels.label(&text[peg]))
                };
                (reading.numbers.each_ref().map(value), reading.pegs.clone().map(label))
            }
            Kind::Board(stacks, form) => {
                let trail =
                    self.trail.get_or_insert_with(|| Trail::new(self.labels.puzzle.start()));
                let (disk, pegs) = match trail.add(stacks.clone(), !self.is_after_board) {
                    Change::None => return None,
                    Change::Move { disk, from, to } => {
                        (disk, [from, to].map(|peg| self.labels.of_peg(peg)))
                    }
                    Change::NotAMove => (1, [Label::ABSENT; 2]),
                };
                let step = form.insert(Form::new(Notation::Position));
                step.columns[Form::DISK] = Column::Disk;
                ([0, 0, disk], pegs)
            }
            _ => return None,
        };
        Some(Written { numbers, offset: 0, from, to })
    }

    /// Adds an item, with the moves from the `first` on, of which the last is so many lines on.
    #[inline(always)]
    fn add(&mut self, item: Rc<Item>, first: usize, is_joined: bool, further_lines: u64) {
        let moves = self.moves_taken + first..self.moves_taken + self.moves.len();
        let (at, line, last_line) = (self.at, self.line, self.line + further_lines);
        match (self.entries.last_mut(), &item.kind) {
            (_, Kind::Blank) => {}
            (Some(last), _) if is_joined => {
                (last.moves.end, last.last_line) = (moves.end, last_line);
            }
            (_, kind) => {
                self.is_after_board = matches!(kind, Kind::Board(..));
                self.entries.push(Entry { item, at, line, last_line, moves });
            }
        }
    }

    #[inline]
    fn pass(&mut self, length: usize, line_breaks: u64, context: Context) {
        (self.at, self.line, self.context) =
            (self.at + length as u64, self.line + line_breaks, context);
    }

    /// No table goes on past a tag, and thinking teaches nothing about the answer.
    fn note_tag(&mut self, tag: Tag) {
        if let Tag::Think | Tag::EndThink = tag {
            (self.is_thinking, self.learner, self.trail) =
                (tag == Tag::Think, Learner::default(), None);
            self.know(self.hints.knowledge());
        } else {
            self.know(Knowledge { table: None, ..self.knowledge.clone() });
        }
    }

    fn know(&mut self, knowledge: Knowledge) {
        if knowledge != self.knowledge {
            (self.knowledge, self.shapes) = (knowledge, Shapes::default());
        }
    }

    fn skips_thinking(&self) -> bool {
        self.is_thinking && !self.hints.reads_thinking
    }
}

/// How far into the last entry this item lies, if it is one more of that entry's moves.
#[inline]
fn joined(entries: &[Entry], item: &Rc<Item>, at: u64) -> Option<usize> {
    let last = entries.last().filter(|last| item.can_repeat() && at - last.at < LONGEST_ENTRY)?;
    (Rc::ptr_eq(&last.item, item) || last.item == *item).then_some((at - last.at) as usize)
}

impl Hints {
    fn knowledge(&self) -> Knowledge {
        Knowledge {
            template: self.template.clone(),
            learnt: self.learnt.clone(),
            ..Knowledge::default()
        }
    }
}
