//! Parsing each distinct line once. A long solution has only a few hundred.

use foldhash::HashMap;

use super::{Written, line};

const MOST_LINES: usize = 4096;
const LONGEST_RUN: usize = 64;
const KEY_BYTES: usize = 64;

/// A short line with its line end, padded with zeros. A fixed width compares and hashes quickly.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Key(u128, u128, u128, u128);

impl Key {
    #[inline]
    fn new(bytes: &[u8; KEY_BYTES]) -> Self {
        let word = |index: usize| u128::from_ne_bytes(bytes.as_chunks().0[index]);
        Self(word(0), word(1), word(2), word(3))
    }

    /// `None` if the line leaves no room to see whether a `\r` ends it alone.
    fn padded(line: &[u8]) -> Option<Self> {
        let mut bytes = [0; KEY_BYTES];
        bytes[..KEY_BYTES - 1].get_mut(..line.len())?.copy_from_slice(line);
        Some(Self::new(&bytes))
    }

    #[inline]
    fn and(self, mask: Self) -> Self {
        Self(self.0 & mask.0, self.1 & mask.1, self.2 & mask.2, self.3 & mask.3)
    }
}

/// Lines that hold one move and nothing else.
#[derive(Default)]
pub(super) struct KnownLines(HashMap<Key, Written>);

impl KnownLines {
    pub fn insert(&mut self, line: &[u8], step: Written) {
        if self.0.len() == MOST_LINES {
            self.clear();
        }
        self.0.extend(Key::padded(line).map(|key| (key, step)));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Visits the known lines that start the text, each with its move, and returns the rest.
    #[inline]
    pub fn read<'a>(&self, mut text: &'a [u8], mut visit: impl FnMut(&Written, &[u8])) -> &'a [u8] {
        let mut run = Vec::new();
        // Looking up a whole run before visiting any of it lets the processor overlap the look-ups.
        while let Some(length) = self.find_run(text, &mut run) {
            for step in run.drain(..) {
                visit(step, &text[..length]);
                text = &text[length..];
            }
        }
        text
    }

    /// Finds known lines as long as the first, which saves looking for their ends, and gives that length.
    #[inline]
    fn find_run<'a>(&'a self, text: &[u8], run: &mut Vec<&'a Written>) -> Option<usize> {
        let length = line::length(text.first_chunk::<KEY_BYTES>()?)?;
        let mask = Key::padded(&[u8::MAX; KEY_BYTES][..length])?;
        // A later `\r` could be the start of `\r\n`, so such lines go one at a time.
        let most = if text[length - 1] == b'\n' { LONGEST_RUN } else { 1 };
        let lines = (0..most).map_while(|index| text[index * length..].first_chunk());
        run.extend(lines.map_while(|bytes| self.0.get(&Key::new(bytes).and(mask))));
        (!run.is_empty()).then_some(length)
    }
}
