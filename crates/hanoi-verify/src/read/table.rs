//! CSV, TSV and Markdown tables, whose header says which column is which.

use std::iter;

use super::cursor::Cursor;
use super::label::Labels;
use super::subject;
use super::token::{Kind, Token};
use super::word::Word;
use super::written::{Notation, Written};

/// In the order in which a header is searched for them. A space stands for any run of blanks.
const DELIMITERS: [u8; 5] = *b"|\t;, ";
const MOST_COLUMNS: usize = 32;

/// What a column, or a record's member, holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Disk,
    From,
    To,
}

impl Role {
    /// The role that a title names, if it names one and says nothing else: `From peg`, `disk_id`.
    pub fn of<'a>(title: impl IntoIterator<Item = Token<'a>>) -> Option<Self> {
        let words = title
            .into_iter()
            .filter(|token| token.is_atom())
            .flat_map(|token| Word::parts(token.text));
        let mut roles = words.filter_map(|word| match word {
            Word::Peg | Word::Filler | Word::Verb => None,
            Word::Disk => Some(Some(Self::Disk)),
            Word::From | Word::Source => Some(Some(Self::From)),
            Word::To | Word::Target => Some(Some(Self::To)),
            _ => Some(None),
        });
        let role = roles.next()??;
        roles.all(|other| other == Some(role)).then_some(role)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Table {
    delimiter: u8,
    disk: Option<usize>,
    from: usize,
    to: usize,
}

impl Table {
    /// The table that this line heads, if it has a column for both pegs.
    pub fn from_header(cursor: &Cursor) -> Option<Self> {
        let line = Some(cursor.rest_of_line())
            .filter(|_| !matches!(cursor.peek().kind, Kind::Open(_) | Kind::Number(_)))?;
        let delimiter =
            DELIMITERS.into_iter().find(|delimiter| line.trim_ascii().contains(delimiter))?;
        let (mut disk, mut from, mut to) = (None, None, None);
        for (index, cell) in cells(*cursor, delimiter).enumerate() {
            let mut title = cell;
            let title = iter::repeat_with(|| title.next());
            let column = match Role::of(
                title.take_while(|token| !matches!(token.kind, Kind::End | Kind::Open(_))),
            ) {
                Some(Role::Disk) => &mut disk,
                Some(Role::From) => &mut from,
                Some(Role::To) => &mut to,
                // Between blanks, any other word makes this a sentence.
                None if delimiter == b' '
                    && (index > 0 || cell.peek().is_atom() && !is_numbering(cell)) =>
                {
                    return None;
                }
                None => continue,
            };
            column.get_or_insert(index);
        }
        Some(Self { delimiter, disk, from: from?, to: to? })
    }

    /// Reads a row as far as the last column that matters.
    pub fn row(self, labels: &Labels, cursor: &mut Cursor) -> Option<Written> {
        let (start, last) = (cursor.at(), self.from.max(self.to).max(self.disk.unwrap_or(0)));
        let (mut disk, mut from, mut to, mut end) = (None, None, None, start);
        for (index, mut cell) in cells(*cursor, self.delimiter).take(last + 1).enumerate() {
            if Some(index) == self.disk {
                disk = cell.attempt(subject::disk);
            } else if index == self.from || index == self.to {
                let peg = labels.peg(&mut cell).filter(|_| cell.is_at_end_of_line())?;
                *(if index == self.from { &mut from } else { &mut to }) = Some(peg);
            }
            end = cell.at();
        }
        cursor.skip_bytes(end - start);
        Some(Written::new(Notation::Row, start, disk, from?, to?))
    }
}

fn is_numbering(cell: Cursor) -> bool {
    matches!(cell.peek().kind, Kind::Word(Word::Step | Word::Filler | Word::Verb))
}

/// A cursor for each cell of the line. Quotes and brackets may hold the delimiter.
fn cells(mut cursor: Cursor, delimiter: u8) -> impl Iterator<Item = Cursor> {
    let mut rest = Some(cursor.rest_of_line());
    let cell = move || {
        let line = rest?;
        let padding = match delimiter {
            b' ' => line.len() - line.trim_ascii_start().len(),
            _ => 0,
        };
        cursor.skip_bytes(padding);
        let line = Some(&line[padding..]).filter(|line| !line.is_empty())?;
        let (mut is_quoted, mut depth) = (false, 0_u32);
        let end = line.iter().position(|&byte| {
            match byte {
                b'"' => is_quoted = !is_quoted,
                b'[' => depth += 1,
                b']' => depth = depth.saturating_sub(1),
                _ => {}
            }
            byte == delimiter && !is_quoted && depth == 0
        });
        let cell = cursor.limited(end.unwrap_or(line.len()));
        rest = end.map(|end| &line[end + 1..]);
        cursor.skip_bytes(end.map_or(0, |end| end + 1));
        Some(cell)
    };
    iter::from_fn(cell).take(MOST_COLUMNS)
}
