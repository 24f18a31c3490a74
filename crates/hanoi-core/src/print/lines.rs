use crate::notation::{Field, Layout};
use crate::{BigUint, Disk, Move, Peg};

/// The most text to render in advance.
const TABLE_BYTES: usize = 256 << 10;

/// Disks beyond these are rare: on three pegs, one move in 2^32.
const DISKS_IN_TABLE: usize = 32;

/// Turns single moves into text.
pub(super) struct Lines<'a> {
    layout: &'a Layout,
    memory: Memory,
}

enum Memory {
    /// The small disks' lines, by disk, then from, then to.
    Table(Vec<Box<[u8]>>),
    /// No two lines are alike. These are the digits of the last line's number.
    Counter(Vec<u8>),
}

impl<'a> Lines<'a> {
    pub fn new(layout: &'a Layout, skipped: &BigUint) -> Self {
        let memory = if layout.template.has(Field::Step) {
            Memory::Counter(skipped.to_string().into())
        } else {
            Memory::Table(table(layout))
        };
        Self { layout, memory }
    }

    /// The length of the longest common line, if lines repeat at all.
    pub fn typical_length(&self) -> Option<usize> {
        let Memory::Table(lines) = &self.memory else { return None };
        lines.iter().take(self.layout.pegs.len().pow(2)).map(|line| line.len()).max()
    }

    #[inline]
    pub fn append(&mut self, step: Move, out: &mut Vec<u8>) {
        let pegs = self.layout.pegs.len();
        match &mut self.memory {
            Memory::Table(lines) => {
                let index = (step.disk.index() * pegs + step.from.index()) * pegs + step.to.index();
                match lines.get(index) {
                    Some(line) => out.extend_from_slice(line),
                    None => self.layout.render(step, &[], out),
                }
            }
            Memory::Counter(digits) => {
                increment(digits);
                self.layout.render(step, digits, out);
            }
        }
    }
}

fn table(layout: &Layout) -> Vec<Box<[u8]>> {
    let pegs = || Peg::first(layout.pegs.len());
    let moves = Disk::first(DISKS_IN_TABLE).flat_map(|disk| {
        pegs().flat_map(move |from| pegs().map(move |to| Move { disk, from, to }))
    });
    let mut room = TABLE_BYTES;
    moves
        .map_while(|step| {
            let mut line = Vec::new();
            layout.render(step, &[], &mut line);
            room = room.checked_sub(line.len())?;
            Some(line.into())
        })
        .collect()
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
