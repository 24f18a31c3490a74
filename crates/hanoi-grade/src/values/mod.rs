//! Grading a list of values, as JSON or Python holds it.
//!
//! Each item becomes an [`entry`] before its puzzle is known, and a move once it is. The list is read
//! strictly, so that an item that is no move cannot quietly cut it short.

pub mod entry;
mod position;
mod record;

use entry::{Cell, Entries, Entry, Fields, Other};
use position::Position;

use crate::judge::boards::BoardCheck;
use crate::judge::outcome::Outcome;
use crate::read::glossary::Glossary;
use crate::read::grammar::board::{Stacks, in_order};
use crate::read::grammar::record::{disk_in, label_in};
use crate::read::item::{Item, Written};
use crate::read::labels::Label;
use crate::read::pegs::Pegs;
use crate::read::reader::Reader;
use crate::read::trail::Trail;
use crate::read::wording::{Column, Notation, Wording, WordingId};
use crate::replay::Replay;
use crate::replay::key::Key;
use crate::text::{Quote, Window};
use crate::{Fault, Grader, Report};

/// So many entries are turned into moves at a time.
const PORTION: usize = 4096;

/// Grades a list a part at a time, so that it may be of any length.
pub struct ValueJudge<'a> {
    grader: &'a Grader,
    pegs: Pegs<'a>,
    glossary: Glossary,
    wordings: Wordings,
    /// A list that starts with a position is one of positions.
    trail: Option<Trail>,
    key: Option<Key<'a>>,
    replay: Replay<'a>,
    boards: BoardCheck,
    false_board: Option<u64>,
    is_guessed: bool,
    /// How many items have been read, and which is the first that is no move.
    items: u64,
    odd_item: Option<u64>,
    illegal_item: Option<u64>,
}

/// The wordings that a move of values can have.
struct Wordings {
    only_pegs: WordingId,
    with_disk: WordingId,
    with_unnamed_number: WordingId,
}

struct Step {
    written: Written,
    /// The position that it says it leads to.
    stated: Option<Stacks>,
    /// Its item, from 1. A report calls that its line.
    item: u64,
}

/// What each text of some entries is as a label, and as a disk.
struct Meanings {
    labels: Vec<Option<Label>>,
    disks: Vec<Option<u16>>,
}

impl<'a> ValueJudge<'a> {
    pub fn new(grader: &'a Grader) -> Self {
        let mut glossary = Glossary::default();
        let mut wording = |columns| {
            let wording = Wording::new(Notation::Record { shows_board: false }, columns);
            glossary.wordings.add(&wording).expect("there is room for three")
        };
        let wordings = Wordings {
            only_pegs: wording(vec![]),
            with_disk: wording(vec![Column::Disk]),
            with_unnamed_number: wording(vec![Column::Unnamed]),
        };
        Self {
            grader,
            pegs: grader.pegs(),
            glossary,
            wordings,
            trail: None,
            key: None,
            replay: Replay::new(grader),
            boards: BoardCheck::default(),
            false_board: None,
            is_guessed: false,
            items: 0,
            odd_item: None,
            illegal_item: None,
        }
    }

    /// Plays the next part of the list. The first part has to be all of it, or a hundred items.
    pub fn add(&mut self, entries: &Entries) {
        let meanings = self.meanings(entries);
        self.is_guessed |= entries.is_guessed;
        for portion in entries.list.chunks(PORTION) {
            let mut steps = Vec::with_capacity(portion.len());
            for entry in portion {
                self.items += 1;
                if self.read(entry, &meanings, &mut steps).is_none() {
                    self.odd_item.get_or_insert(self.items);
                }
            }
            self.play(&steps);
        }
    }

    pub fn report(&self) -> Report {
        let mut report = match self.why_unreadable() {
            Some(fault) => Report::unreadable(self.grader, Some(fault)),
            None => self.readable_report(),
        };
        report.moves = self.replay.moves;
        report.lists = report.moves.min(1);
        report.lines = (report.moves > 0).then_some((1, self.items));
        report
    }

    fn why_unreadable(&self) -> Option<Fault> {
        match self.odd_item {
            Some(item) => Some(Fault::odd_item(place_of(item))),
            None => self.key.as_ref()?.naming.fault(),
        }
    }

    fn readable_report(&self) -> Report {
        let outcome = Outcome {
            replay: &self.replay,
            key: self.key.as_ref(),
            labels: &self.glossary.labels,
            illegal_move: self.illegal_item.map(place_of),
            goal_label: None,
        };
        let uses_roles = self.key.as_ref().is_some_and(|key| key.naming.uses_roles());
        let mut report = outcome.report();
        report.false_board = self.false_board;
        report.is_clean = !self.is_guessed && !uses_roles;
        report
    }

    fn meanings(&mut self, entries: &Entries) -> Meanings {
        let mut meanings = Meanings { labels: Vec::new(), disks: Vec::new() };
        for text in &entries.texts {
            let label = label_in(text.as_bytes(), &self.pegs);
            meanings.labels.push(label.map(|label| self.glossary.label(label, &self.pegs)));
            meanings.disks.push(disk_in(text.as_bytes(), &self.pegs));
        }
        meanings
    }

    /// Adds an entry's moves. Gives `None` if it holds anything else.
    fn read(&mut self, entry: &Entry, meanings: &Meanings, steps: &mut Vec<Step>) -> Option<()> {
        let item = self.items;
        let step = |written| Step { written, stated: None, item };
        match entry {
            Entry::Move(fields) => steps.push(step(self.written(fields, meanings)?)),
            Entry::Other(other) => match &**other {
                Other::MoveWithBoard(fields, position) => {
                    let written = self.written(fields, meanings)?;
                    steps.push(Step { written, stated: self.stacks(position), item });
                }
                Other::Position(position) => steps.extend(self.step_to(position)?.map(step)),
                Other::Text(text) => steps.extend(self.moves_in(text)?.into_iter().map(step)),
                Other::NoMove => return None,
            },
        }
        Some(())
    }

    fn written(&mut self, fields: &Fields, meanings: &Meanings) -> Option<Written> {
        let disk = fields.disk.and_then(|cell| match cell {
            Cell::Number(number) => Some(number),
            Cell::Text(text) => meanings.disks[usize::from(text)],
        });
        let wording = match disk {
            None => self.wordings.only_pegs,
            Some(_) if fields.names_disk => self.wordings.with_disk,
            Some(_) => self.wordings.with_unnamed_number,
        };
        let from = match fields.from {
            Some(cell) => Some(self.label(cell, meanings)?),
            None => None,
        };
        let to = Some(self.label(fields.to, meanings)?);
        Some(Written { wording, from, to, numbers: [disk.unwrap_or(0), 0, 0] })
    }

    fn label(&mut self, cell: Cell, meanings: &Meanings) -> Option<Label> {
        match cell {
            Cell::Text(text) => meanings.labels[usize::from(text)],
            Cell::Number(digit @ 0..=9) => Label::of_ascii(b'0' + digit as u8),
            Cell::Number(number) => {
                let digits = number.to_string();
                Some(self.glossary.label(digits.as_bytes(), &self.pegs))
            }
        }
    }

    fn stacks(&self, position: &Position) -> Option<Stacks> {
        let labels: Vec<_> = position.labels.iter().map(String::as_bytes).collect();
        if position.stacks.len() != self.grader.puzzle.pegs() {
            return None;
        }
        in_order(position.stacks.clone(), &labels, &self.pegs)
    }

    /// The move that leads to a position. The first position may be the start, and has none.
    fn step_to(&mut self, position: &Position) -> Option<Option<Written>> {
        let stacks = self.stacks(position)?;
        let is_first = self.items == 1;
        if is_first {
            self.trail = Some(Trail::new(self.grader.puzzle.start()));
        }
        let change = self.trail.as_mut()?.add(stacks, is_first);
        Some(self.glossary.step(change, &self.pegs))
    }

    /// The moves in some strings, if they hold nothing else.
    fn moves_in(&mut self, text: &str) -> Option<Vec<Written>> {
        let window = Window::head(&mut text.as_bytes(), Some(text.len())).ok()?;
        if !window.is_last {
            return None;
        }
        let mut reader = Reader::new(0, self.pegs, self.grader.dialect());
        let mut items = Vec::new();
        let tag = reader.read(&window, &mut self.glossary, &mut items);
        items.iter().chain(&tag).map(Item::written).collect()
    }

    fn play(&mut self, steps: &[Step]) {
        let moves = steps.iter().map(|step| step.written);
        let key = self.key.get_or_insert_with(|| Key::settle(moves, &self.glossary, self.grader));
        // Strict reading does not allow that.
        key.numbering.counts_from_zero = false;
        for step in steps {
            self.replay.play(key.claim(step.written, &self.glossary));
            if self.replay.is_illegal() {
                self.illegal_item.get_or_insert(step.item);
            } else if let Some(stated) = &step.stated {
                let is_right =
                    self.boards.is_right(stated, &self.replay.board, self.pegs.takes_any);
                if !is_right {
                    self.false_board.get_or_insert(self.replay.moves);
                }
            }
        }
    }
}

/// A list of values has no text, so an item's number stands for its line.
fn place_of(item: u64) -> Quote {
    Quote::new(item, 1, b"", true)
}
