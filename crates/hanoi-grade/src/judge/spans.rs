//! Lines for a note.

use std::fmt;
use std::ops::RangeInclusive;

use hanoi_core::words;

const MOST_SPANS: usize = 10;

/// Some lines, added in order. It displays the first few stretches of them, and counts the rest.
#[derive(Default)]
pub struct Spans {
    spans: Vec<RangeInclusive<u64>>,
    /// How many further lines there are.
    more: u64,
    last: u64,
}

impl Spans {
    pub fn add(&mut self, line: u64) {
        if line == self.last {
            return;
        }
        self.last = line;
        let is_full = self.spans.len() == MOST_SPANS;
        match self.spans.last_mut() {
            Some(span) if span.end() + 1 == line => *span = *span.start()..=line,
            _ if is_full => self.more += 1,
            _ => self.spans.push(line..=line),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn is_one_line(&self) -> bool {
        matches!(&self.spans[..], [span] if span.start() == span.end())
    }
}

/// `line 3`, or `lines 3, 5 to 7 and 9`.
impl fmt::Display for Spans {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |span: &RangeInclusive<u64>| match span.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first} to {last}"),
        };
        let more = (self.more > 0).then(|| format!("{} more", self.more));
        let noun = if self.is_one_line() { "line" } else { "lines" };
        write!(f, "{noun} {}", words::list(self.spans.iter().map(shown).chain(more), "and"))
    }
}
