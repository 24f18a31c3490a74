use std::ops::ControlFlow;

use crate::notation::{Field, Layout};
use crate::solve::{Algorithm, Tower};
use crate::{BigUint, Disk, Move, Peg};

/// Disks beyond these are rare: on three pegs, one move in 2^32.
const DISKS_IN_TABLE: usize = 32;

const SLOT_BYTES: usize = 48;

/// Turns single moves into text.
pub(super) struct Lines<'a> {
    layout: &'a Layout,
    pegs: usize,
    /// The small disks' lines, by disk, then from, then to, for as long as they fit a slot.
    table: Vec<Slot>,
    /// If lines have a `{step}`, the digits of the last one.
    number: Option<Vec<u8>>,
}

/// Copying a fixed size and cutting off the excess is several times faster than copying a line.
struct Slot {
    text: [u8; SLOT_BYTES],
    length: u8,
}

impl<'a> Lines<'a> {
    pub fn new(layout: &'a Layout, skipped: &BigUint) -> Self {
        let number = layout.template.has(Field::Step).then(|| skipped.to_string().into());
        let table = match number {
            Some(_) => Vec::new(),
            None => lines(layout, DISKS_IN_TABLE, &[]).map_while(slot).collect(),
        };
        Self { layout, pegs: layout.pegs.len(), table, number }
    }

    /// Whether the same move always has the same line.
    pub fn repeat(&self) -> bool {
        self.number.is_none()
    }

    /// The length of the smallest disk's longest line.
    pub fn typical_length(&self) -> usize {
        lines(self.layout, 1, self.number()).map(|line| line.len()).fold(1, usize::max)
    }

    fn number(&self) -> &[u8] {
        self.number.as_deref().unwrap_or_default()
    }

    #[inline]
    pub fn append(&mut self, step: Move, out: &mut Vec<u8>) {
        let Some(slot) = self.table.get(index(step, self.pegs)) else {
            return self.render(step, out);
        };
        let end = out.len() + usize::from(slot.length);
        out.extend_from_slice(&slot.text);
        out.truncate(end);
    }

    /// Appends a solver's next moves after `skip`, at least one and at most `most`, and says how
    /// many.
    pub fn append_from(
        &mut self,
        (algorithm, tower): (Algorithm, Tower),
        skip: u64,
        most: usize,
        out: &mut Vec<u8>,
    ) -> usize {
        // This loop calls nothing and cannot grow the buffer, so its state stays in registers.
        let (mut end, mut left) = (out.len(), most);
        out.resize(end + most * self.typical_length() + SLOT_BYTES, 0);
        let (table, room) = (&self.table[..], &mut out[..]);
        let _ = algorithm.visit(tower, skip, |step| {
            let (Some(slot), Some(place), 1..) =
                (table.get(index(step, 3)), room.get_mut(end..end + SLOT_BYTES), left)
            else {
                return ControlFlow::Break(());
            };
            place.copy_from_slice(&slot.text);
            (end, left) = (end + usize::from(slot.length), left - 1);
            ControlFlow::Continue(())
        });
        out.truncate(end);
        if left == most {
            // The very first line is not in the table, so the others may not be either.
            let _ = algorithm.visit(tower, skip, |step| {
                self.append(step, out);
                left -= 1;
                if left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        most - left
    }

    #[inline(never)]
    fn render(&mut self, step: Move, out: &mut Vec<u8>) {
        self.number.iter_mut().for_each(increment);
        self.layout.render(step, self.number(), out);
    }
}

#[inline]
fn index(step: Move, pegs: usize) -> usize {
    (step.disk.index() * pegs + step.from.index()) * pegs + step.to.index()
}

/// The line for every move of the smallest disks, in the table's order.
fn lines(layout: &Layout, disks: usize, number: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let pegs = || Peg::first(layout.pegs.len());
    let moves = Disk::first(disks).flat_map(move |disk| {
        pegs().flat_map(move |from| pegs().map(move |to| Move { disk, from, to }))
    });
    moves.map(|step| {
        let mut line = Vec::new();
        layout.render(step, number, &mut line);
        line
    })
}

fn slot(line: Vec<u8>) -> Option<Slot> {
    let mut slot = Slot { text: [0; SLOT_BYTES], length: line.len().try_into().ok()? };
    slot.text.get_mut(..line.len())?.copy_from_slice(&line);
    Some(slot)
}

/// Adds one to a decimal number of any length.
fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}
