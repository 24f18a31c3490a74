//! From one position to the next: the moves that a list of positions implies.

use hanoi_core::{Peg, Position};

use crate::read::item::Stacks;

/// What a position adds to the ones before it.
pub enum Change {
    /// It only shows the start, or the last position once more.
    None,
    Move {
        disk: u32,
        from: Peg,
        to: Peg,
    },
    NotAMove,
}

pub struct Trail {
    start: Stacks,
    last: Stacks,
    /// Whether the start has been shown since `last` was.
    has_shown_start: bool,
}

impl Trail {
    pub fn new(start: &Position) -> Self {
        let numbers =
            |stack: Vec<hanoi_core::Disk>| stack.iter().map(|disk| disk.number() as u32).collect();
        let start: Stacks = start.stacks().into_iter().map(numbers).collect();
        Self { last: start.clone(), start, has_shown_start: false }
    }

    /// Only `after_text` may a list repeat a position, or go back to the start.
    pub fn add(&mut self, next: Stacks, after_text: bool) -> Change {
        if after_text && (next == self.start || next == self.last) {
            self.has_shown_start = next == self.start;
            return Change::None;
        }
        let from_start = || step(&self.start, &next);
        let change = match (self.has_shown_start, after_text) {
            (true, false) => from_start(),
            (true, true) => from_start().or_else(|| step(&self.last, &next)),
            (false, true) => step(&self.last, &next).or_else(from_start),
            (false, false) => step(&self.last, &next),
        };
        (self.last, self.has_shown_start) = (next, false);
        change.unwrap_or(Change::NotAMove)
    }
}

/// The move that takes the top disk of one stack to the top of another, and changes nothing else.
fn step(before: &Stacks, after: &Stacks) -> Option<Change> {
    let from = before.iter().zip(after).position(|(before, after)| before.len() > after.len())?;
    let to = before.iter().zip(after).position(|(before, after)| before.len() < after.len())?;
    let mut moved = before.clone();
    let disk = moved[from].pop()?;
    moved[to].push(disk);
    (moved == *after).then_some(Change::Move { disk, from: Peg::ALL[from], to: Peg::ALL[to] })
}
