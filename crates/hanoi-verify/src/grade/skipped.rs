/// How many skipped lines a note names.
const MOST_NAMED: usize = 10;

/// The lines between a list's moves that hold other text, in constant memory.
#[derive(Default)]
pub(super) struct Skipped {
    /// The first few lines with text and no move.
    named: Vec<u64>,
    count: u64,
    /// How many of them come before the last move. The rest may yet turn out to follow the list.
    inside: u64,
    /// The last line with any text, and whether it was counted.
    last: (u64, bool),
}

impl Skipped {
    /// This line has text that is no move of the list.
    pub fn add(&mut self, line: u64) {
        if line != self.last.0 {
            (self.count, self.last) = (self.count + 1, (line, true));
            if self.named.len() < MOST_NAMED {
                self.named.push(line);
            }
        }
    }

    /// This line has a move of the list, whatever text came before the move.
    pub fn add_move(&mut self, line: u64) {
        if self.last == (line, true) {
            self.count -= 1;
            self.named.retain(|&named| named != line);
        }
        (self.inside, self.last) = (self.count, (line, false));
    }

    pub fn note(&self) -> Option<String> {
        let named = self.named.iter().take(self.inside as usize).map(u64::to_string);
        let named = named.collect::<Vec<_>>().join(", ");
        let lines = match (self.inside, self.inside.saturating_sub(MOST_NAMED as u64)) {
            (0, _) => return None,
            (1, _) => format!("line {named} was"),
            (_, 0) => format!("lines {named} were"),
            (_, more) => format!("lines {named} and {more} more were"),
        };
        Some(format!("{lines} skipped inside the list"))
    }
}
