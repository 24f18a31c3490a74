//! Copying a move's pegs and numbers out of an item of a known shape.

use std::ops::Range;

use crate::read::item::{Item, ItemKind, Written};
use crate::read::labels::Label;

/// Where the parts of a move are that change from item to item.
#[derive(Clone, Default)]
pub struct Slots {
    pub from: Option<usize>,
    pub to: Option<usize>,
    /// A number that never changes has no digits here.
    pub numbers: [Range<usize>; 3],
}

impl Slots {
    /// The shape's first move, with what this item has in the slots.
    #[inline]
    pub fn fill(&self, first: Written, item: &[u8]) -> Written {
        let mut written = self.fill_labels(first, item);
        for (number, digits) in written.numbers.iter_mut().zip(&self.numbers) {
            if !digits.is_empty() {
                *number = value(&item[digits.clone()]);
            }
        }
        written
    }

    /// Adds the same for a run of items of this length, which starts at this place in its window.
    #[inline(never)]
    pub fn fill_run(
        &self,
        first: Written,
        run: &[u8],
        length: usize,
        at: usize,
        items: &mut Vec<Item>,
    ) {
        if let Some([from, to, digit]) = self.three_bytes(length) {
            let [_, second, third] = first.numbers;
            let item = move |(index, text): (usize, &[u8])| {
                let from = Label::of_ascii(text[from]);
                let to = Label::of_ascii(text[to]);
                let numbers = [value(&[text[digit]]), second, third];
                let written = Written { from, to, numbers, ..first };
                Item::new(at + index * length, ItemKind::Move(written))
            };
            return items.extend(run.chunks_exact(length).enumerate().map(item));
        }
        let earlier = items.len();
        let slots = self.clone();
        let item = move |(index, text)| {
            let written = slots.fill_labels(first, text);
            Item::new(at + index * length, ItemKind::Move(written))
        };
        items.extend(run.chunks_exact(length).enumerate().map(item));
        // Going a column at a time keeps each loop short, and the same for every item.
        let columns = self.numbers.iter().enumerate().filter(|(_, digits)| !digits.is_empty());
        for (column, digits) in columns {
            let digits = digits.clone();
            for (item, text) in items[earlier..].iter_mut().zip(run.chunks_exact(length)) {
                if let ItemKind::Move(written) = &mut item.kind {
                    written.numbers[column] = value(&text[digits.clone()]);
                }
            }
        }
    }

    /// The places of the two labels and of one digit, if nothing else changes. Most runs are like that,
    /// and take only one loop.
    #[inline(always)]
    fn three_bytes(&self, length: usize) -> Option<[usize; 3]> {
        let places = [self.from?, self.to?, self.numbers[0].start];
        let has_one_digit = self.numbers.each_ref().map(Range::len) == [1, 0, 0];
        // This also spares the loop its checks of the bounds.
        let are_inside = places.iter().all(|&place| place < length);
        (has_one_digit && are_inside).then_some(places)
    }

    #[inline(always)]
    fn fill_labels(&self, first: Written, item: &[u8]) -> Written {
        let from = self.from.map_or(first.from, |at| Label::of_ascii(item[at]));
        let to = self.to.map_or(first.to, |at| Label::of_ascii(item[at]));
        Written { from, to, ..first }
    }
}

/// The value of a few digits.
#[inline(always)]
fn value(digits: &[u8]) -> u16 {
    let value_of = |digit: &u8| digit & 0xF;
    let append = |value: u64, digit: &u8| 10 * value + u64::from(value_of(digit));
    match digits {
        [digit] => value_of(digit).into(),
        _ => Written::number(digits.iter().fold(0, append)),
    }
}
