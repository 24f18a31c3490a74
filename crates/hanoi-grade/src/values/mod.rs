//! Grading a list of values, as JSON or Python holds it.
//!
//! Each item becomes an [`entry`] before its puzzle is known, and a move once it is. The list is read
//! strictly, so that an item that is no move cannot quietly cut it short.

pub mod entry;

use entry::{Cell, Entries, Entry, Fields, Other};

use crate::judge::boards::BoardCheck;
use crate::judge::outcome::Outcome;
use crate::read::grammar::board::{Stacks, in_order};
use crate::read::grammar::record::{disk_in, label_in};
use crate::read::item::{Item, Written};
use crate::read::labels::Label;
use crate::read::pegs::Pegs;
use crate::read::reader::{Glossary, Reader};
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
    /// The wordings of a move with no number, with its disk, and with a number that has no name.
    wordings: [WordingId; 3],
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
        let wordings = [vec![], vec![Column::Disk], vec![Column::Unnamed]].map(|columns| {
            let wording = Wording::new(Notation::Record { shows_board: false }, columns);
            glossary.wordings.add(wording).expect("there is room for three")
        });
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
        let place = |item: u64| Quote::new(item, 1, b"", true);
        let naming = self.key.as_ref().map(|key| &key.naming);
        let odd_item = self.odd_item.map(|item| Fault::odd_item(place(item)));
        let mut report = match odd_item.or_else(|| naming?.fault()) {
            Some(fault) => Report::unreadable(self.grader, Some(fault)),
            None => {
                let outcome = Outcome::without_key(
                    &self.replay,
                    &self.glossary.labels,
                    self.illegal_item.map(place),
                );
                Report {
                    false_board: self.false_board,
                    ..Outcome { key: self.key.as_ref(), ..outcome }.report()
                }
            }
        };
        report.moves = self.replay.moves;
        report.lists = report.moves.min(1);
        report.lines = (report.moves > 0).then_some((1, self.items));
        report.is_clean &= !self.is_guessed && !naming.is_some_and(|naming| naming.uses_roles());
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
            None => self.wordings[0],
            Some(_) if fields.names_disk => self.wordings[1],
            Some(_) => self.wordings[2],
        };
        let mut label = |cell| match cell {
            Cell::Number(digit @ 0..=9) => Label::of_ascii(b'0' + digit as u8),
            Cell::Number(number) => {
                Some(self.glossary.label(number.to_string().as_bytes(), &self.pegs))
            }
            Cell::Text(text) => meanings.labels[usize::from(text)],
        };
        let from = match fields.from {
            Some(cell) => Some(label(cell)?),
            None => None,
        };
        Some(Written {
            wording,
            from,
            to: Some(label(fields.to)?),
            numbers: [disk.unwrap_or(0), 0, 0],
        })
    }

    fn stacks(&self, position: &entry::Position) -> Option<Stacks> {
        let labels: Vec<_> = position.labels.iter().map(String::as_bytes).collect();
        let is_whole = position.stacks.len() == self.grader.puzzle.pegs();
        in_order(position.stacks.clone(), &labels, &self.pegs).filter(|_| is_whole)
    }

    /// The move that leads to a position. The first position may be the start, and has none.
    fn step_to(&mut self, position: &entry::Position) -> Option<Option<Written>> {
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
        let window = Window::head(&mut text.as_bytes(), Some(text.len()))
            .ok()
            .filter(|window| window.is_last)?;
        let mut items = Vec::new();
        let tag = Reader::new(0, self.pegs, self.grader.dialect()).read(
            &window,
            &mut self.glossary,
            &mut items,
        );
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
            } else if let Some(stated) = &step.stated
                && !self.boards.is_right(stated, &self.replay.board, self.pegs.takes_any)
            {
                self.false_board.get_or_insert(self.replay.moves);
            }
        }
    }
}
