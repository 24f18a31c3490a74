//! Which rule to try where. The exact forms come first, and English last.
//!
//! ```text
//! line      = wording | row | position | count | lead-in? (wording | action | bare) | statement*
//! statement = lead-in? (clause route | clause? (tuple | record | position) | mark | prose)
//! route     = "from"? peg ("to" | arrow) peg     from rod A to rod C
//! ```

use hanoi_core::Puzzle;

use super::context::{After, Context, Line};
use super::english::ending;
use super::english::opening::{self, LeadIn};
use super::english::sentence::Sentence;
use super::forms::table::Table;
use super::forms::{action, bare, comment, position};
use super::found::{Found, Said};
use super::label::Labels;
use super::wordings::Wordings;
use super::written::{Likeness, Mark, Notation};

use super::tokens::cursor::Cursor;

use super::tokens::token::Kind;

pub struct Grammar<'a> {
    pub puzzle: &'a Puzzle,
    pub labels: Labels<'a>,
    pub wordings: Wordings<'a>,
    pub table: Option<Table>,
}

impl Grammar<'_> {
    /// Reads the next thing in the text, and gives the context after it. It always makes progress.
    pub fn statement(&self, cursor: &mut Cursor, before: Context) -> (Said, Context) {
        let Context { mut line, after } = before;
        if after == After::AllThatMatters {
            return comment::pass_over(cursor, before);
        }
        if before == Context::LINE_START {
            if let Some(mark) = opening::final_answer(cursor) {
                return (Said::Mark(mark), Context::LINE_START);
            }
            if let Some(found) =
                self.wordings.any(&self.labels, cursor).or_else(|| self.row(cursor))
            {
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
                comment::close(cursor).map_or(After::AllThatMatters, |()| After::Punctuation)
            }
            Said::Mark(Mark::Text(_)) => After::Prose,
            _ if after == After::Nothing => After::Punctuation,
            _ => after,
        };
        (said, Context { line, after })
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
            After::Move(Notation::Learnt) => {
                self.wordings.any(&self.labels, cursor).map(Said::Move)
            }
            // It gets a wording of its own, so that the list can still start afresh after it.
            After::Prompt => {
                cursor.attempt(|cursor| bare::read(labels, cursor)).map(|mut found| {
                    found.form.wording = u32::MAX;
                    Said::Move(found)
                })
            }
            _ => None,
        };
        if let Some(said) = exact.or_else(|| self.wordings.template(labels, cursor).map(Said::Move))
        {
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
            .wordings
            .template(labels, cursor)
            .or_else(|| cursor.attempt(|cursor| action::read(labels, cursor)));
        let found = found.or_else(|| cursor.attempt(|cursor| bare::read(labels, cursor)));
        let position = |cursor: &mut Cursor| position::read(self.puzzle, labels, cursor);
        found
            .map(Said::Move)
            .or_else(|| (!is_bracket).then(|| cursor.attempt(position))?.map(Said::Position))
    }

    fn row(&self, cursor: &mut Cursor) -> Option<Found> {
        self.table.as_ref()?.row(&self.labels, cursor)
    }

    /// The move that a comment starts with.
    fn commented(&self, cursor: &mut Cursor) -> Option<Found> {
        comment::sign(cursor)?;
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
                let has_comment = cursor.attempt(comment::on_move).is_some();
                found.form.has_remark |= has_comment;
                if has_comment { After::AllThatMatters } else { After::Move(notation) }
            }
        };
        (Said::Move(found), Context { line, after })
    }
}
