//! Which rule to try where. The exact forms come first, and English last.
//!
//! ```text
//! line      = wording | row | position | count | lead-in? (wording | action | bare) | statement*
//! statement = lead-in? (clause route | clause? (tuple | record | position) | mark | prose)
//! route     = "from"? peg ("to" | arrow) peg     from rod A to rod C
//! ```

use std::sync::Arc;

use hanoi_core::Puzzle;

use super::context::{After, Context, Line};
use super::english::ending;
use super::english::opening::{self, LeadIn};
use super::english::sentence::{self, Sentence};
use super::forms::table::Table;
use super::forms::wording::Wording;
use super::forms::{action, bare, position};
use super::found::{Found, Said};
use super::label::Labels;
use super::passage::{Form, Likeness, Mark, Notation};
use super::text::lines;
use super::tokens::cursor::Cursor;
use super::tokens::tag::Tag;
use super::tokens::token::Kind;

/// How many learnt wordings are tried on a line. A further one replaces the oldest.
const MOST_WORDINGS: usize = 8;

pub struct Grammar<'a> {
    pub puzzle: &'a Puzzle,
    pub labels: Labels<'a>,
    pub template: Option<&'a Wording>,
    /// The wordings that have been learnt, each with its number.
    pub learnt: Vec<(u32, Arc<Wording>)>,
    pub table: Option<Table>,
}

impl Grammar<'_> {
    /// Reads the next thing in the text, and gives the context after it. It always makes progress.
    pub fn statement(&self, cursor: &mut Cursor, before: Context) -> (Said, Context) {
        let Context { mut line, after } = before;
        if after == After::AllThatMatters {
            return ignored(cursor, before);
        }
        if before == Context::LINE_START {
            if let Some(mark) = opening::final_answer(cursor) {
                return (Said::Mark(mark), Context::LINE_START);
            }
            if let Some(found) = self.worded(cursor).or_else(|| self.row(cursor)) {
                return self.after_move(found, cursor, line);
            }
            if cursor.take(&[Kind::Heading]).is_some() {
                line = Line::Heading;
            }
            // What follows a prompt is read as if it started the line.
            if cursor.attempt(opening::prompt).is_some() {
                return (Said::Mark(Mark::Text(Likeness::Prose)), Context::LINE_START);
            }
            if let Some(found) = cursor.attempt(|cursor| self.commented(cursor)) {
                return self.after_move(found, cursor, Line::Comment);
            }
        }
        let start = cursor.bookmark();
        let said = self.said(cursor, after);
        let after = match said {
            Said::Move(found) => return self.after_move(found, cursor, line),
            // Of a comment, only the moves that it starts with count.
            _ if line == Line::Comment => {
                cursor.return_to(start);
                return (Said::Nothing, Context { line, after: After::AllThatMatters });
            }
            _ if cursor.has_ended_line() => return (said, Context::LINE_START),
            Said::Mark(Mark::Tag(_) | Mark::Fence) => return (said, Context::LINE_START),
            Said::Mark(Mark::Comment { .. }) => {
                let is_closed = cursor.text()[..cursor.at()].ends_with(b"/*")
                    && cursor.attempt(|cursor| sentence::up_to(cursor, Kind::CommentEnd)).is_some();
                if is_closed { After::Punctuation } else { After::AllThatMatters }
            }
            Said::Mark(Mark::Text(_)) => After::Prose,
            _ if after == After::Nothing => After::Punctuation,
            _ => after,
        };
        (said, Context { line, after })
    }

    pub fn add_wording(&mut self, wording: Wording) {
        let number = self.learnt.last().map_or(0, |(number, _)| number.wrapping_add(1));
        self.learnt.drain(..self.learnt.len().saturating_sub(MOST_WORDINGS - 1));
        self.learnt.push((number, Arc::new(wording)));
    }

    /// The learnt wording that moves of this form are in.
    pub fn wording_of(&self, form: &Form) -> Option<&Arc<Wording>> {
        let mut learnt = self.learnt.iter().filter(|_| form.notation() == Notation::Learnt);
        learnt.find(|(number, _)| *number == form.wording).map(|(_, wording)| wording)
    }

    /// Whether the line has a move, a position or a plan without any new wording.
    pub fn understands(&self, line: &[u8]) -> bool {
        let (mut rest, mut context) = (line, Context::LINE_START);
        while !rest.is_empty() {
            let mut cursor = Cursor::new(rest);
            let said;
            (said, context) = self.statement(&mut cursor, context);
            match said {
                Said::Move(found) if !found.is_doubtful() || context.line == Line::Heading => {
                    return true;
                }
                Said::Position(_)
                | Said::Mark(
                    Mark::Text(Likeness::Plan | Likeness::StruckOut)
                    | Mark::Board
                    | Mark::Comment { .. },
                ) => return true,
                _ => rest = &rest[cursor.at()..],
            }
        }
        false
    }

    fn said(&self, cursor: &mut Cursor, after: After) -> Said {
        let labels = &self.labels;
        let exact = match after {
            After::Nothing => cursor
                .attempt(opening::count)
                .or_else(|| cursor.attempt(opening::rule))
                .map(Said::Mark),
            After::Move(Notation::Pair) => {
                cursor.attempt(|cursor| bare::next_pair(labels, cursor)).map(Said::Move)
            }
            After::Move(Notation::Learnt) => self.worded(cursor).map(Said::Move),
            // It gets a wording of its own, so that the list can still start afresh after it.
            After::Prompt => {
                cursor.attempt(|cursor| bare::read(labels, cursor)).map(|mut found| {
                    found.form.wording = u32::MAX;
                    Said::Move(found)
                })
            }
            _ => None,
        };
        if let Some(said) = exact.or_else(|| self.templated(cursor).map(Said::Move)) {
            return said;
        }
        let lead_in = match after {
            After::Nothing | After::Move(_) => LeadIn::read(cursor),
            _ => LeadIn::default(),
        };
        let exact = (after == After::Nothing).then(|| self.unadorned(cursor)).flatten();
        let mut said =
            exact.unwrap_or_else(|| Sentence { puzzle: self.puzzle, labels, after, cursor }.read());
        if let Said::Move(found) = &mut said {
            lead_in.add_to(found);
        }
        said
    }

    /// What can start a line, or follow its lead-in.
    fn unadorned(&self, cursor: &mut Cursor) -> Option<Said> {
        let labels = &self.labels;
        let is_bracket = matches!(cursor.peek().kind, Kind::Open(_));
        let found = self
            .templated(cursor)
            .or_else(|| cursor.attempt(|cursor| action::read(labels, cursor)));
        let found = found.or_else(|| cursor.attempt(|cursor| bare::read(labels, cursor)));
        let position = |cursor: &mut Cursor| position::read(self.puzzle, labels, cursor);
        found
            .map(Said::Move)
            .or_else(|| (!is_bracket).then(|| cursor.attempt(position))?.map(Said::Position))
    }

    fn templated(&self, cursor: &mut Cursor) -> Option<Found> {
        self.template?.read(Notation::Template, &self.labels, cursor)
    }

    fn worded(&self, cursor: &mut Cursor) -> Option<Found> {
        self.templated(cursor).or_else(|| {
            self.learnt.iter().find_map(|(number, wording)| {
                let mut found = wording.read(Notation::Learnt, &self.labels, cursor)?;
                found.form.wording = *number;
                Some(found)
            })
        })
    }

    fn row(&self, cursor: &mut Cursor) -> Option<Found> {
        self.table.as_ref()?.row(&self.labels, cursor)
    }

    /// The move that a comment starts with.
    fn commented(&self, cursor: &mut Cursor) -> Option<Found> {
        cursor.take(&[Kind::Comment]).filter(|sign| sign.text != b"/*")?;
        match self.said(cursor, After::Nothing) {
            Said::Move(found) if !found.is_vague() => Some(found),
            _ => None,
        }
    }

    /// Takes what follows a move and belongs to it, so that one shape covers its whole line.
    fn after_move(&self, mut found: Found, cursor: &mut Cursor, line: Line) -> (Said, Context) {
        let notation = found.form.notation();
        if matches!(notation, Notation::Sentence | Notation::Arrow | Notation::Target) {
            ending::read(&mut found, &self.labels, cursor);
        }
        found.read_number_as_disk(&self.labels);
        found.form.family.is_vague |= line == Line::Heading;
        found.form.family.is_comment = line == Line::Comment;

        let next_byte = cursor.text().get(cursor.at());
        let after = match notation {
            Notation::Row if !matches!(next_byte, Some(b'\n' | b'\r')) => After::AllThatMatters,
            // The next item may be one long word, and so too long for a shape.
            Notation::Learnt
                if next_byte
                    .is_some_and(|byte| !byte.is_ascii() || byte.is_ascii_alphanumeric()) =>
            {
                After::Move(notation)
            }
            _ => {
                cursor.skip(&[Kind::Separator, Kind::Stop]);
                found.form.ends_in_comma = cursor.text()[..cursor.at()].ends_with(b",");
                if cursor.take(&[Kind::EndOfLine]).is_some() {
                    return (Said::Move(found), Context::LINE_START);
                }
                let has_comment = cursor.attempt(line_comment).is_some();
                found.form.has_remark |= has_comment;
                if has_comment { After::AllThatMatters } else { After::Move(notation) }
            }
        };
        (Said::Move(found), Context { line, after })
    }
}

/// The start of a comment that runs to the end of its line, and does not trail off.
fn line_comment(cursor: &mut Cursor) -> Option<()> {
    cursor.take(&[Kind::Comment]).filter(|sign| sign.text != b"/*")?;
    let rest = &cursor.text()[cursor.at()..];
    let blanks = rest.iter().take(8).take_while(|&&byte| byte == b' ').count();
    cursor.look_to(cursor.at() + blanks + 1);
    (!matches!(rest.get(blanks), Some(b'.' | 0xE2)) || !cursor.sees(&[Kind::Ellipsis]))
        .then_some(())
}

/// Passes over text in which only the end of the line, or a tag, matters.
fn ignored(cursor: &mut Cursor, context: Context) -> (Said, Context) {
    if let Some(length) = lines::untagged_length(cursor.text()) {
        cursor.jump_to(length);
        return (Said::Nothing, Context::LINE_START);
    }
    let text = cursor.text();
    if let Some((tag, length)) = Tag::starting(text) {
        cursor.jump_to(length);
        return (Said::Mark(Mark::Tag(tag)), Context::LINE_START);
    }
    cursor.jump_to(
        memchr::memchr3(b'\n', b'\r', b'<', &text[1..]).map_or(text.len(), |next| next + 1),
    );
    (Said::Nothing, context)
}
