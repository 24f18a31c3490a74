//! CSV, TSV and Markdown tables, whose header says which column is which.

use std::iter;

use super::cursor::Cursor;
use super::disk;
use super::label::{Label, Labels};
use super::route::Route;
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
    /// The columns of the two pegs. Without them, one cell holds both: `| A → C |`.
    pegs: Option<(usize, usize)>,
}

impl Table {
    /// The table that this line heads, if it is a header.
    pub fn from_header(labels: &Labels, cursor: &Cursor) -> Option<Self> {
        if matches!(cursor.peek().kind, Kind::Open(_) | Kind::Number(_)) {
            return None;
        }
        let line = cursor.rest_of_line().trim_ascii();
        let delimiter = DELIMITERS.into_iter().find(|delimiter| line.contains(delimiter))?;
        let (mut columns, mut has_name) = ([None; 3], false);
        for (index, cell) in cells(*cursor, delimiter).enumerate() {
            let is_new = match Role::of(title(cell)) {
                Some(role) => {
                    has_name |= labels.is_name(cell.peek());
                    *columns[role as usize].get_or_insert(index) == index
                }
                None => index == 0 && is_numbering(cell),
            };
            // Between blanks, any other word makes this a sentence.
            if delimiter == b' ' && !is_new {
                return None;
            }
        }
        let [disk, from, to] = columns;
        let is_header = match from.zip(to) {
            // With pegs called that, `source,target` is a move.
            Some(_) => disk.is_some() || !has_name,
            None => disk.is_some() && delimiter == b'|',
        };
        is_header.then_some(Self { delimiter, disk, pegs: from.zip(to) })
    }

    /// The move in this line, if it is a row. Passes over the cells that it has read.
    pub fn row(self, labels: &Labels, cursor: &mut Cursor) -> Option<Written> {
        let cells: Vec<_> = cells(*cursor, self.delimiter).collect();
        let peg = |column: usize| {
            let mut cell = *cells.get(column)?;
            labels.peg(&mut cell).filter(|_| cell.is_at_end_of_line())
        };
        let (from, to) = match self.pegs {
            Some((from, to)) => (peg(from)?, peg(to)?),
            None => cells.iter().find_map(|&cell| only_route(labels, cell))?,
        };
        let disk = self.disk.and_then(|column| disk::in_field(cells.get(column)?));
        let start = cursor.at();
        cursor.skip_bytes(from.end().max(to.end()) - start);
        Some(Written::new(Notation::Row, start, disk, from, to))
    }
}

/// A title's tokens, up to any remark in brackets.
fn title(mut cell: Cursor) -> impl Iterator<Item = Token> {
    iter::repeat_with(move || cell.next())
        .take_while(|token| !matches!(token.kind, Kind::End | Kind::Open(_)))
}

/// Whether this title is one for step numbers: `Step`, `No.`, `#`.
fn is_numbering(cell: Cursor) -> bool {
    matches!(cell.peek().kind, Kind::Word(Word::Step | Word::Filler | Word::Verb) | Kind::Comment)
}

fn only_route(labels: &Labels, mut cell: Cursor) -> Option<(Label, Label)> {
    let Route { from, to, .. } = Route::read(labels, &mut cell)?;
    cell.is_at_end_of_line().then_some((from, to))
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
