//! Reading for online judges: the tokens of one format, parted by any white space.

use std::io::{self, Read};

use hanoi_core::{Disk, Peg, Puzzle};

use super::fault::{Fault, FaultKind};
use crate::read::{Quote, Text};

/// No name or number of a solution has more bytes than this.
const LONGEST_TOKEN: usize = 256;

/// A format that [`Options::exact`](crate::Options::exact) can insist on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Exact {
    /// The number of moves, and then two pegs a move, numbered from 1
    Judge,
    /// `Move disk 1 from A to C` for each move
    Text,
}

/// The moves of an answer, up to the first token that is out of place.
pub(super) struct Moves<'a> {
    format: Exact,
    puzzle: &'a Puzzle,
    input: &'a mut dyn Read,
    text: Text,
    /// The place and the line of the next byte, and of the move that is being read.
    next: (u64, u64),
    start: (u64, u64),
    /// How many more moves the count has promised.
    due: Option<u64>,
}

/// A move's pegs, and its disk if the format names that.
type Said = (Option<Disk>, [Peg; 2]);

pub(super) enum Stop {
    Fault(Fault),
    Input(io::Error),
}

impl<'a> Moves<'a> {
    pub fn new(
        format: Exact,
        puzzle: &'a Puzzle,
        input: &'a mut dyn Read,
        length: Option<usize>,
    ) -> Self {
        Self {
            format,
            puzzle,
            input,
            text: Text::new(length),
            next: (0, 1),
            start: (0, 1),
            due: None,
        }
    }

    pub fn next(&mut self) -> Result<Option<Said>, Stop> {
        let (puzzle, pegs) = (self.puzzle, self.puzzle.pegs());
        if self.format == Exact::Judge && self.due.is_none() {
            self.due = Some(self.take("the number of moves", number)?);
        }
        let has_more = self.skip_blanks()?;
        self.start = self.next;
        match &mut self.due {
            None | Some(0) if !has_more => return Ok(None),
            Some(0) => return self.take("the end, since the count has been reached", |_| None),
            Some(due) => {
                *due -= 1;
                let peg = |token: &str| {
                    Peg::from_index(number(token)?.checked_sub(1)?.try_into().ok()?)
                        .filter(|peg| peg.index() < pegs)
                };
                return Ok(Some((
                    None,
                    [self.take("a peg's number", peg)?, self.take("a peg's number", peg)?],
                )));
            }
            None => {}
        }
        let peg = |token: &str| {
            puzzle.names().iter().find(|(_, name)| *name == token).map(|(peg, _)| peg)
        };
        let disk = |token: &str| {
            Disk::new(number(token)?.try_into().ok()?)
                .filter(|disk| disk.number() <= puzzle.disks())
        };
        let word = |word| move |token: &str| (token == word).then_some(());
        self.take("`Move`", word("Move"))?;
        self.take("`disk`", word("disk"))?;
        let disk = self.take("a disk's number", disk)?;
        self.take("`from`", word("from"))?;
        let from = self.take("a peg's name", peg)?;
        self.take("`to`", word("to"))?;
        Ok(Some((Some(disk), [from, self.take("a peg's name", peg)?])))
    }

    /// Where the last move starts, or else ends if its start is no longer in memory.
    pub fn quote(&self) -> Quote {
        let (at, line) = if self.text.holds(self.start.0) { self.start } else { self.next };
        self.text.quote(at, line, 0)
    }

    fn take<T>(&mut self, due: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Stop> {
        self.skip_blanks()?;
        let (at, line) = self.next;
        let token = self.text.sight(at).split(u8::is_ascii_whitespace).next().unwrap_or_default();
        self.next.0 += token.len() as u64;
        str::from_utf8(token).ok().and_then(read).ok_or_else(|| {
            let what = if token.is_empty() { "the answer ends" } else { "there is other text" };
            let message = format!("{what} on line {line}, where the format has {due}");
            Stop::Fault(Fault::new(FaultKind::StrayText, message).at(self.text.quote(at, line, 0)))
        })
    }

    /// Gives false at the end.
    fn skip_blanks(&mut self) -> Result<bool, Stop> {
        loop {
            let (at, line) = &mut self.next;
            if !self.text.is_last && self.text.end() - *at < LONGEST_TOKEN as u64 {
                self.text.refill(self.input, *at).map_err(Stop::Input)?;
            }
            match self.text.sight(*at) {
                [b'\r', b'\n', ..] => *at += 1,
                [b'\r' | b'\n', ..] => (*at, *line) = (*at + 1, *line + 1),
                [byte, ..] if byte.is_ascii_whitespace() => *at += 1,
                rest => return Ok(!rest.is_empty()),
            }
        }
    }
}

/// A number as `hanoi` writes it, with no sign and no zeros before it.
fn number(token: &str) -> Option<u64> {
    token.parse().ok().filter(|_| token == "0" || !token.starts_with(['0', '+']))
}
