//! From one position to the next: the moves that a list of positions implies.

use hanoi_core::{Disk, Peg, Position};

use super::grammar::board::Stacks;

/// What a position adds to the ones before it.
pub enum Change {
    /// It only shows the start, or the last position once more.
    Nothing,
    Move {
        disk: u64,
        from: Peg,
        to: Peg,
    },
    NotAMove,
}

pub struct Trail {
    start: Stacks,
    last: Stacks,
    /// Whether the start has been shown since `last` was, so that a new list may begin.
    is_at_start: bool,
}

impl Trail {
    pub fn new(start: &Position) -> Self {
        let start = stacks_of(start);
        Self { last: start.clone(), start, is_at_start: true }
    }

    /// Only after text may a list repeat a position, or go back to the start.
    pub fn add(&mut self, next: Stacks, is_after_text: bool) -> Change {
        if is_after_text && (next == self.start || next == self.last) {
            self.is_at_start = next == self.start;
            return Change::Nothing;
        }
        let onward = || step(&self.last, &next);
        let anew = || step(&self.start, &next);
        let change = match (self.is_at_start, is_after_text) {
            (true, false) => anew(),
            (true, true) => anew().or_else(onward),
            (false, true) => onward().or_else(anew),
            (false, false) => onward(),
        };
        self.last = next;
        self.is_at_start = false;
        change.unwrap_or(Change::NotAMove)
    }
}

/// Each peg's disks, from the bottom.
pub fn stacks_of(position: &Position) -> Stacks {
    let numbers = |stack: Vec<Disk>| stack.iter().map(|disk| disk.number() as u64).collect();
    position.stacks().into_iter().map(numbers).collect()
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
