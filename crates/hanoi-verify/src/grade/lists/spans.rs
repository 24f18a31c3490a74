//! Some stretches of lines, for a note. Only the first few are kept.

use std::fmt;

const MOST_NAMED: usize = 10;

/// A first line and a last.
pub type Span = (u64, u64);

#[derive(Default)]
pub struct Spans {
    /// One more is kept than is named, in case one is removed.
    first: Vec<Span>,
    count: u64,
}

impl Spans {
    pub fn add(&mut self, span: Span) {
        self.count += 1;
        if self.first.len() <= MOST_NAMED {
            self.first.push(span);
        }
    }

    /// Takes back a span that was added.
    pub fn remove(&mut self, span: Span) {
        self.count = self.count.saturating_sub(1);
        if let Some(index) = self.first.iter().position(|&added| added == span) {
            self.first.remove(index);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }
}

/// Writes `line 4`, or `lines 4, 6 to 9 and 3 more places`.
impl fmt::Display for Spans {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut named = self.first[..self.first.len().min(MOST_NAMED)].to_vec();
        let more = self.count - named.len() as u64;
        named.sort_unstable();
        named.dedup();
        let is_one = matches!(named[..], [(first, last)] if first == last);
        let show = |&(first, last): &Span| {
            if first == last { first.to_string() } else { format!("{first} to {last}") }
        };
        let named = named.iter().map(show).collect::<Vec<_>>().join(", ");
        write!(f, "{} {named}", if is_one { "line" } else { "lines" })?;
        if more > 0 { write!(f, " and {more} more") } else { Ok(()) }
    }
}
