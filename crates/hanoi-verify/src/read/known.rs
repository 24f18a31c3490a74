//! Parsing each distinct line once. A long solution has only a few hundred.

use std::array;
use std::hash::{Hash, Hasher};

use foldhash::HashMap;

use super::{Written, line};

const MOST_LINES: usize = 4096;
const LONGEST_RUN: usize = 256;

/// The widths of the two kinds of key, in words of 16 bytes.
const SHORT: usize = 2;
const LONG: usize = 8;

/// Lines that hold one move and nothing else.
#[derive(Default)]
pub(super) struct KnownLines {
    short: Shelf<SHORT>,
    long: Shelf<LONG>,
}

impl KnownLines {
    pub fn insert(&mut self, line: &[u8], step: Written) {
        self.short.insert(line, step).or_else(|| self.long.insert(line, step));
    }

    pub fn clear(&mut self) {
        self.short.0.clear();
        self.long.0.clear();
    }

    /// Fills `run` with the moves of the known lines that start the text, and gives their length.
    ///
    /// A run's lines are equally long, which saves looking for their ends.
    pub fn find_run<'a>(&'a self, text: &[u8], run: &mut Vec<&'a Written>) -> Option<usize> {
        let length = line::length(text.get(..=LONG * 16)?)?;
        // A later `\r` could be the start of `\r\n`, so such lines go one at a time.
        let most = if text[length - 1] == b'\n' { LONGEST_RUN } else { 1 };
        let starts = (0..most).map(|index| &text[index * length..]);
        run.clear();
        self.short
            .find(starts.clone(), length, run)
            .or_else(|| self.long.find(starts, length, run));
        (!run.is_empty()).then_some(length)
    }
}

/// Its methods give `None` if a line is too long for its keys.
#[derive(Default)]
struct Shelf<const WORDS: usize>(HashMap<Key<WORDS>, Written>);

impl<const WORDS: usize> Shelf<WORDS> {
    fn insert(&mut self, line: &[u8], step: Written) -> Option<()> {
        if self.0.len() == MOST_LINES {
            self.0.clear();
        }
        self.0.insert(Key::padded(line)?, step);
        Some(())
    }

    fn find<'a, 't>(
        &'a self,
        starts: impl Iterator<Item = &'t [u8]>,
        length: usize,
        run: &mut Vec<&'a Written>,
    ) -> Option<()> {
        let mask = Key::padded([u8::MAX; LONG * 16].get(..length)?)?;
        run.extend(starts.map_while(|text| self.0.get(&Key::masked(text, mask)?)));
        Some(())
    }
}

/// A line with its line end, padded with zeros. A fixed width compares and hashes quickly.
#[derive(Clone, Copy, Eq)]
struct Key<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> Key<WORDS> {
    fn padded(line: &[u8]) -> Option<Self> {
        let mut words = [[0; 16]; WORDS];
        words.as_flattened_mut().get_mut(..line.len())?.copy_from_slice(line);
        Some(Self(words.map(u128::from_ne_bytes)))
    }

    /// The bytes at the start of the text that the mask lets through.
    #[inline]
    fn masked(text: &[u8], mask: Self) -> Option<Self> {
        let words: &[_; WORDS] = text.as_chunks().0.first_chunk()?;
        Some(Self(array::from_fn(|index| u128::from_ne_bytes(words[index]) & mask.0[index])))
    }
}

/// The derived comparison goes through memory, and stalls on a key just built in registers.
impl<const WORDS: usize> PartialEq for Key<WORDS> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (0..WORDS).all(|index| self.0[index] == other.0[index])
    }
}

impl<const WORDS: usize> Hash for Key<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u128(word));
    }
}
