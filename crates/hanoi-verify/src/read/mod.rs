//! From bytes to written moves. Nothing here knows whether a move is legal, or which list it is in.
//!
//! [`token`] cuts the text up, [`grammar`] finds what it says, and this file drives both through
//! input of any length, in a fixed amount of memory.

mod bare;
mod bracket;
mod grammar;
mod label;
mod line;
mod sentence;
mod subject;
mod table;
mod template;
mod token;
mod window;
mod word;

use std::io::{self, Read};

use foldhash::HashMap;
pub(crate) use grammar::{Grammar, Mark, Notation, Written};
use grammar::{Phrase, Statement};
pub(crate) use label::{Label, Meaning};
pub(crate) use line::{Kept, Line, Quote};
pub(crate) use template::Pattern;
pub use template::UnreadableTemplate;
pub(crate) use token::Tag;
use window::Window;
pub(crate) use window::decode;

const MOST_KNOWN_LINES: usize = 4096;
const LONGEST_KNOWN_LINE: usize = 200;

/// Hears what a text says, in order.
pub(crate) trait Listener {
    fn step(&mut self, step: &Written, line: Line);
    fn mark(&mut self, mark: Mark, line: Line);
}

pub(crate) fn read(
    input: impl Read,
    grammar: Grammar,
    listener: &mut impl Listener,
) -> io::Result<()> {
    let mut reader = Reader { window: Window::new(input), grammar, known: HashMap::default() };
    while reader.window.refill()? {
        reader.read_known_lines(listener);
        reader.read_new_line(listener)?;
    }
    Ok(())
}

struct Reader<'a, R> {
    window: Window<R>,
    grammar: Grammar<'a>,
    /// Lines that hold one move and nothing else, with their line ends. A long solution has only a
    /// few hundred different ones, so nearly every line is a look-up.
    known: HashMap<Box<[u8]>, Written>,
}

impl<R: Read> Reader<'_, R> {
    fn read_known_lines(&mut self, listener: &mut impl Listener) {
        let Line { mut number, text: mut rest, .. } = self.window.line();
        let mut length = 0;
        // A line ends in `\r` only if no `\n` follows, so the last byte in hand is left alone.
        while let Some((_, whole_lines)) = rest.split_last() {
            // Most lines are as long as the one before, which saves looking for the end.
            let guess = whole_lines.get(..length).filter(|line| line.last() == Some(&b'\n'));
            let step = guess.and_then(|line| self.known.get(line)).or_else(|| {
                length = line::length(&rest[..rest.len().min(LONGEST_KNOWN_LINE + 1)])?;
                self.known.get(whole_lines.get(..length)?)
            });
            let Some(step) = step else { break };
            let text;
            (text, rest) = rest.split_at(length);
            listener.step(step, Line { number, text, columns_before: 0 });
            number += 1;
        }
        let left = rest.len();
        self.window.skip_lines(number, left);
    }

    fn read_new_line(&mut self, listener: &mut impl Listener) -> io::Result<()> {
        let number = self.window.line().number;
        let mut content = Content::Nothing;
        while self.window.refill()? {
            let (line, mut cursor) = (self.window.line(), self.window.cursor());
            let Statement { follows_prose, phrase } = self.grammar.statement(&mut cursor);
            if follows_prose {
                listener.mark(Mark::Prose, line);
                content = Content::More;
            }
            match phrase {
                Phrase::Move(step) => {
                    listener.step(&step, line);
                    content = if matches!(content, Content::Nothing) {
                        Content::One(step)
                    } else {
                        Content::More
                    };
                }
                Phrase::Mark(mark) => {
                    listener.mark(mark, line);
                    content = Content::More;
                    if mark.changes_table() {
                        self.known.clear();
                    }
                }
                Phrase::Nothing => {}
                Phrase::EndOfLine => {
                    if let (Content::One(step), true) =
                        (&content, (line.number, line.columns_before) == (number, 0))
                    {
                        remember(&mut self.known, cursor.consumed(), *step);
                    }
                }
            }
            self.window.advance(cursor.progress());
            if matches!(phrase, Phrase::EndOfLine) {
                break;
            }
        }
        Ok(())
    }
}

/// What a line has said so far.
enum Content {
    Nothing,
    One(Written),
    More,
}

fn remember(known: &mut HashMap<Box<[u8]>, Written>, line: &[u8], step: Written) {
    if known.len() == MOST_KNOWN_LINES {
        known.clear();
    }
    if line.len() <= LONGEST_KNOWN_LINE {
        known.insert(line.into(), step);
    }
}
