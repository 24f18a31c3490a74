//! What a text can say, and which rule to try where.
//!
//! ```text
//! line      = row | header | count | lead-in? bare | statement*
//! bare      = disk? peg peg                      1 A C
//! statement = clause route | tuple | record | mark | prose
//! route     = "from"? peg ("to" | arrow) peg     from rod A to rod C
//! tuple     = open disk? peg peg close           [1, 0, 2]
//! record    = "{" (key ":" value)* "}"           {"disk": 1, "from": "A", "to": "C"}
//! ```

use hanoi_core::Puzzle;

use super::cursor::Cursor;
use super::label::Labels;
use super::table::Table;
use super::template::Pattern;
use super::token::Kind;
use super::{Mark, Notation, Written, bare, sentence};

pub(super) struct Statement {
    /// Text before the phrase.
    pub prose: Option<Mark>,
    pub phrase: Phrase,
}

#[derive(Clone, Copy)]
pub(super) enum Phrase {
    Move(Written),
    Mark(Mark),
    Nothing,
    EndOfLine,
}

impl From<Phrase> for Statement {
    fn from(phrase: Phrase) -> Self {
        Self { prose: None, phrase }
    }
}

/// What the line has held so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    LineStart,
    AfterPunctuation,
    AfterMove(Notation),
    AfterProse,
    /// In a comment, or in the columns of a row that do not matter.
    Ignoring,
}

pub(crate) struct Grammar<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) labels: Labels<'a>,
    pub(super) context: Context,
    template: Option<&'a Pattern>,
    table: Option<Table>,
    is_in_heading: bool,
}

impl<'a> Grammar<'a> {
    pub fn new(puzzle: &'a Puzzle, template: Option<&'a Pattern>) -> Self {
        let labels = Labels::new(puzzle.names());
        Self {
            puzzle,
            labels,
            context: Context::LineStart,
            template,
            table: None,
            is_in_heading: false,
        }
    }

    /// Reads up to and including the next thing of interest. It always makes progress.
    pub(super) fn statement(&mut self, cursor: &mut Cursor) -> Statement {
        if self.context == Context::LineStart {
            self.is_in_heading = cursor.take(&[Kind::Heading]).is_some();
        }
        let mut statement = match self.context {
            Context::Ignoring => ignored(cursor, &mut self.context).into(),
            _ => self.whole_line(cursor).unwrap_or_else(|| sentence::statement(self, cursor)),
        };
        if let Phrase::Move(step) = &mut statement.phrase {
            step.form.is_vague |= self.is_in_heading;
        }
        self.context = match statement.phrase {
            Phrase::EndOfLine | Phrase::Mark(Mark::Tag(_) | Mark::Fence) => Context::LineStart,
            Phrase::Mark(Mark::Comment { .. } | Mark::Header) => Context::Ignoring,
            Phrase::Move(step) if step.form.notation == Notation::Row => Context::Ignoring,
            Phrase::Move(step) => Context::AfterMove(step.form.notation),
            _ if statement.prose.is_some() => Context::AfterProse,
            _ if self.context == Context::LineStart => Context::AfterPunctuation,
            _ => self.context,
        };
        if let Phrase::Mark(Mark::Tag(_) | Mark::Fence) = statement.phrase {
            self.table = None;
        }
        statement
    }

    /// The forms that mean something only when they fill their line.
    fn whole_line(&mut self, cursor: &mut Cursor) -> Option<Statement> {
        if let Some(step) = self.templated(cursor) {
            return Some(Phrase::Move(step).into());
        }
        match self.context {
            Context::LineStart => {}
            Context::AfterMove(Notation::Pair) => {
                return cursor
                    .attempt(|cursor| bare::next_pair(&self.labels, cursor))
                    .map(|step| Phrase::Move(step).into());
            }
            _ => return None,
        }
        if let Some(phrase) = self.tabular(cursor).or_else(|| cursor.attempt(bare::count)) {
            return Some(phrase.into());
        }
        if let Some(step) = self.unadorned(cursor) {
            return Some(Phrase::Move(step).into());
        }
        let prose = cursor.attempt(bare::prompt).map(|()| Mark::Prose);
        if (bare::lead_in(cursor) || prose.is_some())
            && let Some(step) = self.templated(cursor).or_else(|| self.unadorned(cursor))
        {
            return Some(Statement { prose, phrase: Phrase::Move(step) });
        }
        prose.is_some().then_some(Statement { prose, phrase: Phrase::Nothing })
    }

    fn templated(&self, cursor: &mut Cursor) -> Option<Written> {
        self.template?.step(&self.labels, cursor)
    }

    fn unadorned(&self, cursor: &mut Cursor) -> Option<Written> {
        cursor.attempt(|cursor| bare::step(&self.labels, cursor))
    }

    /// A row of the present table, or the header of a new one.
    fn tabular(&mut self, cursor: &mut Cursor) -> Option<Phrase> {
        let mut after_row = *cursor;
        let row = self.table.and_then(|table| table.row(&self.labels, &mut after_row));
        // A repeated header looks like a vague row.
        if row.is_none_or(|row| row.form.is_vague)
            && let Some(table) = Table::from_header(&self.labels, cursor)
        {
            self.table = Some(table);
            return Some(Phrase::Mark(Mark::Header));
        }
        let row = row?;
        *cursor = after_row;
        Some(Phrase::Move(row))
    }
}

/// Passes over text in which only the end, a tag or a fence matters.
fn ignored(cursor: &mut Cursor, context: &mut Context) -> Phrase {
    loop {
        match cursor.next().kind {
            Kind::EndOfLine => return Phrase::EndOfLine,
            Kind::Tag(tag) => return Phrase::Mark(Mark::Tag(tag)),
            Kind::Fence => return Phrase::Mark(Mark::Fence),
            Kind::End => return Phrase::Nothing,
            Kind::CommentEnd => {
                *context = Context::AfterPunctuation;
                return Phrase::Nothing;
            }
            _ => {}
        }
    }
}
