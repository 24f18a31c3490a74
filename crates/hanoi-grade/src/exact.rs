//! Reading for online judges: the words of one format, parted by any white space.

use std::io;

use hanoi_core::{Disk, Peg, Puzzle};

use crate::grader::Input;
use crate::judge::outcome::Outcome;
use crate::read::labels::Labels;
use crate::replay::Replay;
use crate::replay::claim::{Claim, Place};
use crate::text::{Window, span_of};
use crate::{Fault, FaultKind, Grader, Report};

/// A format that [`Options::exact`](crate::Options::exact) can insist on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Exact {
    /// The number of moves, and then two pegs a move, numbered from 1.
    Judge,
    /// `Move disk 1 from A to C` for each move.
    Text,
}

/// The words of an answer.
struct Words<'a> {
    input: Input<'a>,
    window: Window,
    at: usize,
}

/// Why the words end early.
enum Stop {
    Fault(Fault),
    Input(io::Error),
}

pub(crate) fn grade(grader: &Grader, format: Exact, mut input: Input) -> io::Result<Report> {
    let words = Words { window: input.head()?, input, at: 0 };
    match play(grader, format, words) {
        Ok(report) => Ok(report),
        Err(Stop::Fault(fault)) => Ok(Report::unreadable(grader, Some(fault))),
        Err(Stop::Input(error)) => Err(error),
    }
}

fn play(grader: &Grader, format: Exact, mut words: Words) -> Result<Report, Stop> {
    let count = match format {
        Exact::Judge => Some(words.take("the number of moves", number)?),
        Exact::Text => None,
    };
    let mut replay = Replay::new(grader);
    let mut illegal_move = None;
    while words.has_more()? || count.is_some_and(|count| replay.moves < count) {
        if count == Some(replay.moves) {
            return words.take("the end, since the count has been reached", |_| None);
        }
        let start = words.window.start() + words.at as u64;
        replay.play(match format {
            Exact::Judge => pair_of_pegs(&mut words, &grader.puzzle)?,
            Exact::Text => sentence(&mut words, &grader.puzzle)?,
        });
        if replay.is_illegal() && illegal_move.is_none() {
            let at = start.saturating_sub(words.window.start());
            illegal_move = Some(words.window.quote(at as usize));
        }
    }
    Ok(Outcome::without_key(&replay, &Labels::default(), illegal_move).report())
}

/// `1 3`
fn pair_of_pegs(words: &mut Words, puzzle: &Puzzle) -> Result<Claim, Stop> {
    let peg = |word: &str| {
        let index = number(word)?.checked_sub(1)?.try_into().ok()?;
        Peg::from_index(index).filter(|peg| peg.index() < puzzle.pegs()).map(Place::Peg)
    };
    let from = words.take("a peg's number", peg)?;
    let to = words.take("a peg's number", peg)?;
    Ok(Claim { disk: None, from, to })
}

/// `Move disk 1 from A to C`
fn sentence(words: &mut Words, puzzle: &Puzzle) -> Result<Claim, Stop> {
    let peg = |word: &str| {
        let (peg, _) = puzzle.names().iter().find(|(_, name)| *name == word)?;
        Some(Place::Peg(peg))
    };
    let disk = |word: &str| {
        let disk = Disk::new(number(word)?.try_into().ok()?)?;
        (disk.number() <= puzzle.disks()).then_some(disk)
    };
    let exactly = |due: &'static str| move |word: &str| (word == due).then_some(());
    words.take("`Move`", exactly("Move"))?;
    words.take("`disk`", exactly("disk"))?;
    let disk = words.take("a disk's number", disk)?;
    words.take("`from`", exactly("from"))?;
    let from = words.take("a peg's name", peg)?;
    words.take("`to`", exactly("to"))?;
    let to = words.take("a peg's name", peg)?;
    Ok(Claim { disk: Some(disk.number()), from, to })
}

/// A number as `hanoi` writes it, with no sign and no zeros before it.
fn number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| word == "0" || !word.starts_with(['0', '+']))
}

impl Words<'_> {
    /// Reads the next word, which has to be what is `due`.
    fn take<T>(&mut self, due: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Stop> {
        self.has_more()?;
        let text = self.window.sight(self.at);
        let word = &text[..span_of(text, |byte| !byte.is_ascii_whitespace())];
        if let Some(value) = str::from_utf8(word).ok().and_then(read) {
            self.at += word.len();
            return Ok(value);
        }
        let quote = self.window.quote(self.at);
        let what = if word.is_empty() { "the answer ends" } else { "there is other text" };
        let message = format!("{what} on line {}, where the format has {due}", quote.line);
        Err(Stop::Fault(Fault::new(FaultKind::StrayText, message).at(quote)))
    }

    /// Goes on to the next word, if there is one.
    fn has_more(&mut self) -> Result<bool, Stop> {
        loop {
            self.at += span_of(&self.window.text()[self.at..], u8::is_ascii_whitespace);
            if self.at < self.window.readable_end() || self.window.is_last {
                return Ok(self.at < self.window.readable_end());
            }
            // The last byte stays, since it may be the first half of a line end.
            self.input.slide(&mut self.window, self.at - 1).map_err(Stop::Input)?;
            self.at = 1;
        }
    }
}
