use std::fmt;

const MOST_SPANS: usize = 10;

/// Some lines, added in order. It displays the first few stretches of them, and counts the rest.
#[derive(Clone, Default)]
pub struct Spans {
    spans: Vec<(u64, u64)>,
    /// How many further lines there are, and the last of them.
    more: u64,
    last: u64,
}

impl Spans {
    pub fn add(&mut self, (first, last): (u64, u64)) {
        let (first, is_full) = (first.max(self.last + 1), self.spans.len() == MOST_SPANS);
        match self.spans.last_mut() {
            _ if first > last => return,
            Some((_, end)) if *end + 1 == first => *end = last,
            _ if is_full => self.more += last - first + 1,
            _ => self.spans.push((first, last)),
        }
        self.last = last;
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn is_one_line(&self) -> bool {
        matches!(self.spans[..], [(first, last)] if first == last)
    }
}

/// `line 3`, or `lines 3, 5 to 7 and 9`.
impl fmt::Display for Spans {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |&(first, last): &(u64, u64)| {
            if first == last { first.to_string() } else { format!("{first} to {last}") }
        };
        let more = (self.more > 0).then(|| format!("{} more", self.more));
        let all = hanoi_core::words::list(self.spans.iter().map(shown).chain(more), "and");
        write!(f, "{} {all}", if self.is_one_line() { "line" } else { "lines" })
    }
}
