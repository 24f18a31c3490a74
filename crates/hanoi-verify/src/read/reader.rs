//! Drives the stages through input of any length, in a fixed amount of memory.

use std::io::{self, Read};
use std::sync::Arc;

use hanoi_core::Puzzle;

use super::context::{After, Context};
use super::forms::table::Table;
use super::forms::wording::Wording;
use super::found::{Found, Said};
use super::grammar::Grammar;
use super::label::{Label, Labels};
use super::learn::Learner;
use super::passage::{Content, Moves, Passage};
use super::second_look::{self, Insight, SecondLook};
use super::shapes::{Precedent, Progress, Shapes};
use super::written::{Form, Likeness, Mark, Notation, Written};

use super::text::lines;
use super::text::window::{SIGHT, Window};
use super::tokens::cursor::Cursor;
use super::tokens::tag::Tag;
use super::trail::{Change, Trail};
use super::wordings::Wordings;

/// How many lines may come before a program's prompt.
const PROMPT_LINES: u64 = 20;

/// What the reader is told before it starts.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub template: Option<Arc<Wording>>,
    /// Wordings that were learnt from other answers by the same writer.
    pub learnt: Vec<Arc<Wording>>,
    pub takes_any_label: bool,
    /// Keeps no shapes, so that tests can hold the fast way against the slow one.
    pub is_slow: bool,
}

/// A passage's content, while its moves are still in the reader's buffer.
enum Item {
    Moves { form: Form, breaks_before_last: u64 },
    Mark(Mark),
}

/// What the last passage was, as far as that bears on a position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Previous {
    Position,
    Text,
    Other,
}

pub struct Reader<'a, R> {
    window: Window<R>,
    hints: &'a Hints,
    grammar: Grammar<'a>,
    shapes: Shapes,
    learner: Learner,
    trail: Option<Trail>,
    /// What the last passage took of the window, which moves on only once that has been used.
    progress: Progress,
    moves: Vec<Written>,
    is_thinking: bool,
    has_read_moves: bool,
    previous: Previous,
}

impl<'a, R: Read> Reader<'a, R> {
    /// A reader of UTF-8 text, whose `length` may be known.
    pub fn new(text: R, length: Option<usize>, puzzle: &'a Puzzle, hints: &'a Hints) -> Self {
        let wordings = Wordings::new(hints.template.as_deref(), &hints.learnt);
        Self {
            window: Window::new(text, length),
            hints,
            grammar: Grammar { puzzle, labels: Labels::new(puzzle.names()), wordings, table: None },
            shapes: Shapes::default(),
            learner: Learner::default(),
            trail: None,
            progress: Progress::none(Context::LINE_START),
            moves: Vec::new(),
            is_thinking: false,
            has_read_moves: false,
            previous: Previous::Other,
        }
    }

    pub fn labels(&self) -> &Labels<'a> {
        &self.grammar.labels
    }

    pub fn next(&mut self) -> io::Result<Option<Passage<'_>>> {
        let item = loop {
            self.window.advance(self.progress.length, self.progress.line_breaks);
            self.progress = Progress::none(self.progress.context);
            self.moves.clear();
            if !self.window.refill()? {
                return Ok(None);
            }
            if self.is_thinking {
                self.skip_thinking();
            } else if self.window.ahead().starts_with(b"\n") {
                // Prose is full of line ends, on which no shape or rule needs to be tried.
                self.progress = Progress::LINE_END;
            } else if let Some(item) = self.known().or_else(|| self.unknown()) {
                break item;
            }
        };
        let (excerpt, start) = self.window.excerpt();
        let content = match item {
            Item::Mark(mark) => Content::Mark(mark),
            Item::Moves { form, breaks_before_last } => {
                let learnt = self.grammar.wordings.of(&form);
                Content::Moves(Moves {
                    form,
                    written: &self.moves,
                    last_line: excerpt.line + breaks_before_last,
                    learnt,
                })
            }
        };
        Ok(Some(Passage { excerpt, start, content, labels: &self.grammar.labels }))
    }

    /// Passes over thinking without reading it, up to the tag that ends it.
    fn skip_thinking(&mut self) {
        let text = self.window.ahead();
        let end = Tag::end_of_thinking(text);
        self.is_thinking = end.is_none();
        // A tag at the edge of sight may be cut in two, so the far half is searched once more.
        self.pass(end.unwrap_or(text.len().min(SIGHT / 2)), Context::LINE_START);
    }

    /// Reads by the shapes that are known.
    fn known(&mut self) -> Option<Item> {
        let offset = self.window.excerpt().1;
        let run = self.shapes.read(
            self.window.padded(),
            offset,
            self.progress.context,
            &mut self.moves,
        )?;
        (self.progress, self.previous) = (run.progress, Previous::Other);
        Some(Item::Moves { form: run.form, breaks_before_last: run.breaks_before_last })
    }

    /// Reads one statement by the grammar.
    fn unknown(&mut self) -> Option<Item> {
        let (text, before) = (self.window.ahead(), self.progress.context);
        let mut cursor = Cursor::new(text);
        let (mut said, after) = self.grammar.statement(&mut cursor, before);
        let (length, mut seen) = (cursor.at(), cursor.seen_blindly());

        if before == Context::LINE_START && second_look::is_needed(&said, after) {
            let line = self.window.line();
            let may_have_prompt = !self.has_read_moves && line <= PROMPT_LINES;
            let look = SecondLook {
                grammar: &self.grammar,
                text,
                line,
                may_have_prompt,
                takes_any_label: self.hints.takes_any_label,
            };
            match look.take(&said, &mut self.learner) {
                Ok((insight, length)) => return self.add_insight(insight, length),
                Err(Likeness::Prose) => {}
                Err(likeness) => {
                    // Another line of this shape may yet turn out to start a list.
                    seen = None;
                    if let Said::Mark(Mark::Text(own)) = &mut said {
                        *own = likeness.max(*own);
                    }
                }
            }
        }
        self.pass(length, after);
        let previous = self.previous;
        self.previous = match said {
            Said::Nothing => previous,
            Said::Position(_) => Previous::Position,
            Said::Mark(Mark::Text(_)) => Previous::Text,
            _ => Previous::Other,
        };
        match said {
            Said::Move(found) => Some(self.add_move(&found, seen, before)),
            Said::Position(stacks) => Some(self.add_position(stacks, previous)),
            Said::Mark(mark) => Some(self.add_mark(mark)),
            Said::Nothing => None,
        }
    }

    fn add_insight(&mut self, insight: Insight, length: usize) -> Option<Item> {
        let prompt = (!self.window.ahead()[..length].trim_ascii().is_empty())
            .then_some(Mark::Text(Likeness::Prose));
        let (mark, after) = match insight {
            Insight::Header(table) => {
                self.set_table(Some(table));
                (Some(Mark::Header), After::AllThatMatters)
            }
            Insight::Wording(wording) => {
                self.grammar.wordings.add(wording);
                self.shapes = Shapes::default();
                (prompt, After::Nothing)
            }
            Insight::Prompt => (prompt, After::Prompt),
        };
        self.pass(length, Context { after, ..Context::LINE_START });
        mark.map(Item::Mark)
    }

    fn add_move(&mut self, found: &Found, seen: Option<usize>, before: Context) -> Item {
        let text = self.window.ahead();
        self.has_read_moves |= !found.is_vague();
        let written = found.written(text, &mut self.grammar.labels);
        if let Some(seen) = seen.and_then(|seen| text.get(..seen)).filter(|_| !self.hints.is_slow) {
            let Progress { length, context: after, .. } = self.progress;
            self.shapes.add(
                &Precedent { found, written, seen, length, before, after },
                &self.grammar.labels,
            );
        }
        self.moves.push(Written { at: written.at + self.window.excerpt().1 as u32, ..written });
        Item::Moves { form: found.form(), breaks_before_last: 0 }
    }

    fn add_position(&mut self, stacks: Vec<Vec<u32>>, previous: Previous) -> Item {
        let (after_text, has_prefix) = (previous != Previous::Position, previous == Previous::Text);
        let Grammar { puzzle, labels, .. } = &mut self.grammar;
        let (disk, from, to) = match self
            .trail
            .get_or_insert_with(|| Trail::new(puzzle.start()))
            .add(stacks, after_text)
        {
            Change::None => return Item::Mark(Mark::Board),
            Change::Move { disk, from, to } => (disk, labels.of_peg(from), labels.of_peg(to)),
            Change::NotAMove => (1, Label::ABSENT, Label::ABSENT),
        };
        self.moves.push(Written {
            at: self.window.excerpt().1 as u32,
            ..Written::of_disk(disk, from, to)
        });
        Item::Moves {
            form: Form { names_disk: true, has_prefix, ..Form::new(Notation::Position) },
            breaks_before_last: 0,
        }
    }

    fn add_mark(&mut self, mark: Mark) -> Item {
        self.is_thinking = mark == Mark::Tag(Tag::Think);
        match mark {
            Mark::Tag(_) => self.set_table(None),
            Mark::Fence => self.set_table(self.grammar.table.clone().map(Table::fenced_off)),
            _ => {}
        }
        Item::Mark(mark)
    }

    fn set_table(&mut self, table: Option<Table>) {
        if self.grammar.table != table {
            (self.grammar.table, self.shapes) = (table, Shapes::default());
        }
    }

    /// Takes the first `length` bytes of the text in sight.
    fn pass(&mut self, length: usize, context: Context) {
        self.progress =
            Progress { length, line_breaks: lines::breaks(self.window.ahead(), length), context };
    }
}
