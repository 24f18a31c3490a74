//! From bytes to written moves. Nothing here knows whether a move is legal, or which list it is in.
//!
//! [`token`] cuts the text up, [`grammar`] finds what it says, and this file drives both through
//! input of any length, in a fixed amount of memory.

mod bare;
mod bracket;
mod clause;
mod cursor;
mod disk;
mod grammar;
mod known;
mod label;
mod line;
mod route;
mod sentence;
mod table;
mod template;
mod token;
mod window;
mod word;
mod written;

use std::io::{self, Read};

pub(crate) use grammar::Grammar;
use grammar::{Phrase, Statement};
use known::KnownLines;
pub(crate) use label::Meaning;
pub(crate) use line::{Kept, Line, Quote};
pub(crate) use template::Pattern;
pub use template::UnreadableTemplate;
pub(crate) use token::Tag;
use window::Window;
pub(crate) use window::decode;
pub(crate) use written::{Form, Mark, Notation, Written};

/// Hears what a text says, in order.
pub(crate) trait Listener {
    fn step(&mut self, step: &Written, line: Line);
    fn mark(&mut self, mark: Mark, line: Line);

    /// Takes in bulk as many as it likes of these moves, which lie one a line from `first_line` on,
    /// and says how many. The rest go to [`Self::step`].
    fn steps(&mut self, steps: &[&Written], first_line: u64) -> usize;
}

pub(crate) fn read(
    input: impl Read,
    grammar: Grammar,
    listener: &mut impl Listener,
) -> io::Result<()> {
    let mut reader = Reader { window: Window::new(input), grammar, known: KnownLines::default() };
    while reader.window.refill()? {
        reader.read_known_lines(listener);
        reader.read_new_line(listener)?;
    }
    Ok(())
}

struct Reader<'a, R> {
    window: Window<R>,
    grammar: Grammar<'a>,
    known: KnownLines,
}

impl<R: Read> Reader<'_, R> {
    fn read_known_lines(&mut self, listener: &mut impl Listener) {
        let Line { mut number, mut text, .. } = self.window.line();
        let mut run = Vec::new();
        while let Some(length) = self.known.find_run(text, &mut run) {
            let taken = listener.steps(&run, number);
            for (index, step) in run.iter().enumerate().skip(taken) {
                let (number, text) = (number + index as u64, &text[index * length..]);
                listener.step(step, Line { number, text, columns_before: 0 });
            }
            (number, text) = (number + run.len() as u64, &text[run.len() * length..]);
        }
        self.window.skip_lines(number, text.len());
    }

    fn read_new_line(&mut self, listener: &mut impl Listener) -> io::Result<()> {
        let number = self.window.line().number;
        let mut content = Content::Nothing;
        while self.window.refill()? {
            let (line, mut cursor) = (self.window.line(), self.window.cursor());
            let Statement { prose, phrase } = self.grammar.statement(&mut cursor);
            if let Some(prose) = prose {
                listener.mark(prose, line);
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
                        self.known.insert(cursor.consumed(), *step);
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
