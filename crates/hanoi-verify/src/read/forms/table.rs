//! CSV, TSV and Markdown tables, whose header says which column is which.

use std::iter;
use std::ops::Range;

use super::title::Title;
use crate::read::found::{Found, Number, Place};
use crate::read::label::{Labels, Meaning};
use crate::read::phrases::route::{self, Link};
use crate::read::phrases::{disk, peg};
use crate::read::text::lines;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::tag::Tag;
use crate::read::tokens::token::{self, Kind, Token};
use crate::read::tokens::word::Word;
use crate::read::written::{COLUMNS, Column, Notation};

/// In the order in which a header is searched for them. A space stands for any run of blanks.
const DELIMITERS: [u8; 5] = *b"|\t;, ";
const MOST_COLUMNS: usize = 32;

#[derive(Clone, PartialEq, Eq)]
pub struct Table {
    delimiter: u8,
    disk: Option<usize>,
    /// The columns of the two pegs. Without them, one cell holds both: `| A → C |`.
    pegs: Option<[usize; 2]>,
    /// The other columns that may hold a number which matters.
    others: Vec<(usize, Column)>,
    is_fenced_off: bool,
}

impl Table {
    /// The table that the first line of this text heads, if it is a header.
    pub fn from_header(labels: &Labels, text: &[u8]) -> Option<Self> {
        let line = lines::first(text);
        if matches!(Token::at(line, 0).kind, Kind::Open(_) | Kind::Number) {
            return None;
        }
        let delimiter =
            DELIMITERS.into_iter().find(|delimiter| line.trim_ascii().contains(delimiter))?;
        let titles = || cells(line, 0, delimiter).map(|cell| words(&line[..cell.end], cell.start));
        // Nearly every line that comes here is prose, which a word or two of each cell gives away.
        let reach = if delimiter == b' ' { 2 } else { MOST_COLUMNS };
        titles().take(reach).find_map(Title::role)?;

        let (mut roles, mut others, mut pegs_as_titles) = ([None; 3], Vec::new(), 0);
        for (index, title) in titles().map(Vec::from_iter).enumerate() {
            let mut first_in = |role: usize| *roles[role].get_or_insert(index) == index;
            let is_new = match Title::of(title.iter().copied()) {
                Title::Disk => first_in(0),
                Title::From => first_in(1),
                Title::To => first_in(2),
                Title::Other(column) => {
                    others.extend(title.first().map(|_| (index, column)));
                    index == 0 && title.first().is_some_and(is_numbering)
                }
                Title::Board => false,
            };
            // Between blanks, any other word makes this a sentence.
            if delimiter == b' ' && !is_new {
                return None;
            }
            pegs_as_titles += usize::from(
                matches!(title[..], [only] if labels.read(only.text) != Meaning::Unknown),
            );
        }
        let [disk, from, to] = roles;
        // Beside a named disk only a step number matters, and that comes first.
        others.retain(|&(index, _)| disk.is_none_or(|disk| index < disk));
        others.truncate(COLUMNS);
        let pegs = from.zip(to).map(Into::into);
        let table = Self { delimiter, disk, pegs, others, is_fenced_off: false };
        let is_header = match table.pegs {
            // `source,target` is a move if the next line is like it.
            Some(_) if disk.is_none() && pegs_as_titles >= 2 => table.has_first_row(labels, text),
            Some(_) => true,
            None => disk.is_some() && delimiter == b'|',
        };
        is_header.then_some(table)
    }

    /// The table once a code fence has come. It may go on in another block, but so may code and
    /// prose, so from here on a row must show its number.
    pub fn fenced_off(self) -> Self {
        Self { is_fenced_off: true, ..self }
    }

    /// The move in this line, if it is a row. Passes over the cells that it has read.
    pub fn row(&self, labels: &Labels, cursor: &mut Cursor) -> Option<Found> {
        // Markdown may quote a table.
        let start = cursor.at() + token::run(&cursor.text()[cursor.at()..], |byte| *byte == b'>');
        let others = self.others.iter().map(|&(index, _)| index);
        let last = self.pegs.and_then(|pegs| others.chain(pegs).chain(self.disk).max());
        let cells: Vec<_> = cells(cursor.text(), start, self.delimiter)
            .take(last.map_or(MOST_COLUMNS, |last| last + 1))
            .collect();
        let end = cells.last()?.end;
        cursor.look_to(end + 1);
        let mut cell = |index: usize| Some(cursor.part(cells.get(index)?.clone()));

        let pegs = match self.pegs {
            Some([from, to]) => [only_peg(labels, cell(from)?)?, only_peg(labels, cell(to)?)?],
            None => (0..cells.len()).find_map(|index| only_route(labels, cell(index)?))?,
        };
        let disk = self.disk.and_then(|index| disk::in_field(&mut cell(index)?));
        let mut found = Found::new(Notation::Row, start, disk, pegs);
        for (place, &(index, column)) in self.others.iter().enumerate() {
            if let Some(number) = cell(index).and_then(only_number) {
                found.columns.set(place, column, number);
            }
        }
        let has_number = matches!(disk, Some(Number::Digits(_))) || !found.columns.is_empty();
        if self.is_fenced_off && !has_number {
            return None;
        }
        // A tag may follow the last cell with no delimiter between them.
        let last = cells.last()?;
        cursor.jump_to(last.start + Tag::untagged_length(&cursor.text()[last.clone()]));
        Some(found)
    }

    fn has_first_row(&self, labels: &Labels, text: &[u8]) -> bool {
        let mut rows = lines::following(text)
            .take(2)
            .filter_map(|line| self.row(labels, &mut Cursor::new(line)));
        rows.next().is_some_and(|row| !row.is_vague())
    }
}

/// A title's tokens, up to any remark in brackets.
fn words(text: &[u8], start: usize) -> impl Iterator<Item = Token<'_>> {
    Token::all(text, start).take_while(|token| !matches!(token.kind, Kind::Open(_))).take(6)
}

/// Whether a title that starts so is one for step numbers: `Step`, `No.`, `#`.
fn is_numbering(first: &Token) -> bool {
    matches!(first.kind, Kind::Word(Word::Step | Word::Filler | Word::Verb) | Kind::Comment)
}

fn only_peg(labels: &Labels, mut cell: Cursor) -> Option<Place> {
    peg::phrase(labels, &mut cell).filter(|_| cell.is_at_end_of_line())
}

fn only_route(labels: &Labels, mut cell: Cursor) -> Option<[Place; 2]> {
    let route = route::read(labels, &mut cell)?;
    (route.link != Link::Chain && cell.is_at_end_of_line()).then_some(route.pegs)
}

fn only_number(mut cell: Cursor<'_>) -> Option<Token<'_>> {
    cell.take(&[Kind::Number]).filter(|_| cell.is_at_end_of_line())
}

/// The cells of the line at `start`. Brackets may hold the delimiter, and quotes a line end too.
fn cells(text: &[u8], start: usize, delimiter: u8) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(start);
    let cell = move || {
        let mut start = next?;
        if delimiter == b' ' {
            start += token::run(&text[start..], |byte| b" \t".contains(byte));
        }
        let (mut end, mut depth) = (start, 0_u32);
        while let Some(&byte) = text.get(end) {
            match byte {
                b'\n' | b'\r' => break,
                b'"' => end += quoted_length(&text[end..], delimiter, end == start),
                b'[' => depth += 1,
                b']' => depth = depth.saturating_sub(1),
                _ if byte == delimiter && depth == 0 => break,
                _ => {}
            }
            end += 1;
        }
        next = (text.get(end) == Some(&delimiter)).then_some(end + 1);
        (next.is_some() || end > start).then_some(start..end)
    };
    iter::from_fn(cell).take(MOST_COLUMNS)
}

/// How far after this quote mark its partner is. Only a whole cell in quotes may span lines.
fn quoted_length(text: &[u8], delimiter: u8, starts_cell: bool) -> usize {
    let inside = &text[1..text.len().min(1024)];
    let is_partner = |&close: &usize| {
        lines::first(&inside[..close]).len() == close
            || starts_cell && inside.get(close + 1) == Some(&delimiter)
    };
    memchr::memchr(b'"', inside).filter(is_partner).map_or(0, |close| close + 1)
}
