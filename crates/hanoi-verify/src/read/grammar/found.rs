//! A move that the grammar has found, and where in the text its parts are.

use std::ops::Range;

use crate::read::item::{Column, Form, Notation};
use crate::read::tokens::{Tokens, words};

/// A number that is no disk of any puzzle.
pub const NO_DISK: Number = Number::Fixed(u32::MAX);

#[derive(Clone, Debug)]
pub enum Number {
    Digits(Range<usize>),
    Fixed(u32),
}

/// What may part a move from a like one on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    Blank,
    Comma,
    /// It has commas of its own, and so needs a line to itself.
    Line,
}

#[derive(Clone)]
pub struct Found {
    pub form: Form,
    pub pegs: [Option<Range<usize>>; 2],
    /// Its numbers, in the order of the text.
    pub numbers: Vec<(Column, Number)>,
    /// The token after its last.
    pub end: usize,
    /// Which rule of the grammar has found it.
    pub rule: usize,
    pub joint: Joint,
}

impl Found {
    pub fn new(notation: Notation, end: usize) -> Self {
        let (pegs, numbers) = Default::default();
        Self {
            form: Form::new(notation),
            pegs,
            numbers,
            end,
            rule: usize::MAX,
            joint: Joint::Blank,
        }
    }

    /// Takes this token for the first peg or the second. An unknown word is a last resort.
    pub fn set_peg(&mut self, which: usize, tokens: &Tokens, index: usize) {
        self.pegs[which] = Some(tokens.list[index].span());
        self.form.is_last_resort |= tokens.class(index) == b'w';
    }

    /// Takes the disk from these tokens: their first number, or else their word for its size.
    /// Gives false if they have neither.
    pub fn add_disk(&mut self, tokens: &Tokens, mut place: Range<usize>, disks: usize) -> bool {
        if let Some(index) = place.clone().find(|&index| tokens.class(index) == b'n') {
            self.numbers.push((Column::Disk, Number::Digits(tokens.list[index].span())));
        } else if let Some(index) = place.find(|&index| tokens.list[index].is(b'z')) {
            let before = tokens.text[..tokens.list[index].start].trim_ascii_end();
            let disk = words::sized_disk(tokens.text(index), disks);
            match disk.filter(|_| !before.ends_with(b"next")) {
                Some(disk) => self.numbers.push((Column::Disk, Number::Fixed(disk as u32))),
                None => self.form.describes_disk = true,
            }
        } else {
            return false;
        }
        true
    }

    /// Gives each number its column in the form: the first named disk has its own, and the others
    /// follow in order. Of too many, the last is kept.
    pub fn lay_out(&mut self) -> [Number; 3] {
        let mut numbers = [const { Number::Fixed(0) }; 3];
        let mut free = 0..Form::DISK;
        for (column, number) in self.numbers.clone() {
            let place = (column != Column::Disk).then(|| free.next()).flatten();
            let place = place.unwrap_or(Form::DISK);
            if self.form.columns[place] != Column::Disk {
                (self.form.columns[place], numbers[place]) = (column, number);
            }
        }
        numbers
    }
}
