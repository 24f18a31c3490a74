//! Drives the stages through input of any length, in a fixed amount of memory.

use std::io::{self, Read};
use std::sync::Arc;

use hanoi_core::Puzzle;

use super::cells::Words;
use super::context::{After, Context};
use super::forms::table::Table;
use super::forms::wording::Wording;
use super::found::{Found, Said};
use super::grammar::Grammar;
use super::label::{Label, Labels};
use super::learn::Learner;
use super::passage::{Form, Likeness, Mark, Notation, Written};
use super::shapes::{Precedent, Progress, Shapes};
use super::text::excerpt::Excerpt;
use super::text::lines;
use super::text::window::{SIGHT, Window};
use super::tokens::cursor::Cursor;
use super::tokens::tag::Tag;
use super::trail::{Change, Trail};

/// How many learnt wordings are tried on a line. A further one replaces the oldest.
const MOST_WORDINGS: usize = 8;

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

/// A stretch of the answer that says one thing.
pub struct Passage<'a> {
    pub excerpt: Excerpt<'a>,
    /// Where in the excerpt it starts.
    pub start: usize,
    pub content: Content<'a>,
    pub labels: &'a Labels<'a>,
}

pub enum Content<'a> {
    Moves(Moves<'a>),
    Mark(Mark),
}

/// One or more moves of one form.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    pub form: Form,
    pub written: &'a [Written],
    pub last_line: u64,
    pub learnt: Option<&'a Arc<Wording>>,
}

/// A passage's content, while its moves are still in the reader's buffer.
enum Item {
    Moves { form: Form, breaks_before_last: u64 },
    Mark(Mark),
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
    follows_position: bool,
}

impl<'a, R: Read> Reader<'a, R> {
    /// A reader of UTF-8 text, whose `length` may be known.
    pub fn new(text: R, length: Option<usize>, puzzle: &'a Puzzle, hints: &'a Hints) -> Self {
        let (labels, learnt) =
            (Labels::new(puzzle.names()), (0..).zip(hints.learnt.clone()).collect());
        Self {
            window: Window::new(text, length),
            hints,
            grammar: Grammar {
                puzzle,
                labels,
                template: hints.template.as_deref(),
                learnt,
                table: None,
            },
            shapes: Shapes::default(),
            learner: Learner::default(),
            trail: None,
            progress: Progress { length: 0, line_breaks: 0, context: Context::LINE_START },
            moves: Vec::new(),
            is_thinking: false,
            follows_position: false,
        }
    }

    pub fn labels(&self) -> &Labels<'a> {
        &self.grammar.labels
    }

    pub fn next(&mut self) -> io::Result<Option<Passage<'_>>> {
        let item = loop {
            self.window.advance(self.progress.length, self.progress.line_breaks);
            self.pass(0, self.progress.context);
            self.moves.clear();
            if !self.window.refill()? {
                return Ok(None);
            }
            if self.is_thinking {
                self.skip_thinking();
            } else if let Some(item) = self.known().or_else(|| self.unknown()) {
                break item;
            }
        };
        let (excerpt, start) = self.window.excerpt();
        let content = match item {
            Item::Mark(mark) => Content::Mark(mark),
            Item::Moves { form, breaks_before_last } => {
                let mut wordings =
                    self.grammar.learnt.iter().filter(|_| form.notation() == Notation::Learnt);
                let learnt = wordings
                    .find(|(number, _)| *number == form.wording)
                    .map(|(_, wording)| wording);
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
        (self.progress, self.follows_position) = (run.progress, false);
        Some(Item::Moves { form: run.form, breaks_before_last: run.breaks_before_last })
    }

    /// Reads one statement by the grammar.
    fn unknown(&mut self) -> Option<Item> {
        let (text, before) = (self.window.ahead(), self.progress.context);
        let mut cursor = Cursor::new(text);
        let (mut said, after) = self.grammar.statement(&mut cursor, before);
        let (length, mut seen) = (cursor.at(), cursor.seen_blindly());

        let is_doubtful = match &said {
            Said::Move(found) => found.is_vague(),
            Said::Mark(mark) => matches!(
                mark,
                Mark::Text(_) | Mark::Break | Mark::Open | Mark::Close | Mark::Comment { .. }
            ),
            Said::Nothing => after != Context::LINE_START,
            Said::Position(_) => false,
        };
        if is_doubtful && before == Context::LINE_START {
            match self.reconsider(matches!(said, Said::Move(_))) {
                Ok(item) => return item,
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
        let follows_position = self.follows_position;
        self.follows_position = match said {
            Said::Nothing => follows_position,
            _ => matches!(said, Said::Position(_)),
        };
        match said {
            Said::Move(found) => Some(self.add_move(&found, seen, before)),
            Said::Position(stacks) => Some(self.add_position(stacks, !follows_position)),
            Said::Mark(mark) => Some(self.add_mark(mark)),
            Said::Nothing => None,
        }
    }

    /// Tries a line that is not understood as a table's header, and as the start of a new wording.
    fn reconsider(&mut self, is_vague_move: bool) -> Result<Option<Item>, Likeness> {
        let (text, grammar) = (self.window.ahead(), &self.grammar);
        if let Some(table) = Table::from_header(&grammar.labels, text) {
            let length = lines::first(text).len();
            let length =
                memchr::memchr(b'<', &text[..length]).filter(|&tag| tag > 0).unwrap_or(length);
            self.set_table(Some(table));
            self.pass(length, Context { after: After::AllThatMatters, ..Context::LINE_START });
            return Ok(Some(Item::Mark(Mark::Header)));
        }
        let mut learn = |words| {
            self.learner.learn(text, self.window.line(), &grammar.labels, words, |item| {
                grammar.understands(item)
            })
        };
        let lesson = match learn(Words::Labels) {
            Err(likeness) if self.hints.takes_any_label && !is_vague_move => {
                learn(Words::All).map_err(|_| likeness)
            }
            lesson => lesson,
        }?;
        // A wording that cannot read its own first item would be learnt again for ever.
        let first = &mut Cursor::new(&text[lesson.start..]);
        lesson.wording.read(Notation::Learnt, &grammar.labels, first).ok_or(Likeness::NamesPegs)?;

        let learnt = &mut self.grammar.learnt;
        let number = learnt.last().map_or(0, |(number, _)| number.wrapping_add(1));
        learnt.drain(..learnt.len().saturating_sub(MOST_WORDINGS - 1));
        learnt.push((number, Arc::new(lesson.wording)));
        self.shapes = Shapes::default();
        let has_prompt = !text[..lesson.start].trim_ascii().is_empty();
        self.pass(lesson.start, Context::LINE_START);
        Ok(has_prompt.then_some(Item::Mark(Mark::Text(Likeness::Prose))))
    }

    fn add_move(&mut self, found: &Found, seen: Option<usize>, before: Context) -> Item {
        let text = self.window.ahead();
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

    fn add_position(&mut self, stacks: Vec<Vec<u32>>, after_text: bool) -> Item {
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
            form: Form { names_disk: true, ..Form::new(Notation::Position) },
            breaks_before_last: 0,
        }
    }

    fn add_mark(&mut self, mark: Mark) -> Item {
        self.is_thinking = mark == Mark::Tag(Tag::Think);
        if matches!(mark, Mark::Tag(_) | Mark::Fence) {
            self.set_table(None);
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
