//! CSV, TSV and Markdown, with a header that names the columns.

use std::ops::Range;

use super::found::{Found, NO_DISK, Number};
use super::notations::{self, whole_peg};
use super::record::Field;
use crate::read::item::{Column, Notation};
use crate::read::text::lines;
use crate::read::tokens::{LONGEST_ITEM, Scanner, Tokens};

const MOST_TOKENS_A_CELL: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// A blank stands for any run of them.
    separator: u8,
    /// The columns up to the last that a move needs.
    fields: Vec<Field>,
    shows_board: bool,
}

pub enum Row {
    /// The move, whose `end` is the byte at which the cells that it needs end.
    Move(Found),
    /// A row of a table that does not say where its disks go.
    Incomplete,
}

impl Table {
    /// The table whose header is the line that the scanner is at.
    pub fn of_header(scanner: &Scanner) -> Option<Self> {
        let line = lines::first(&scanner.text[scanner.at..]);
        let separator = *b"|\t;, ".iter().find(|separator| line.contains(separator))?;
        let text = &scanner.text[..scanner.at + line.len()];
        let field = |cell| {
            let tokens = tokens_of(scanner, cell);
            // With only blanks between its cells, a sentence would be a header too.
            let refused: &[u8] = if separator == b' ' { b":{}wWA" } else { b":{}" };
            let is_name = !tokens.classes.iter().any(|class| refused.contains(class));
            is_name.then(|| Field::named(&tokens, 0..tokens.len()))
        };
        let mut fields: Vec<_> =
            cells(text, scanner.at, separator).map(field).collect::<Option<_>>()?;

        let count = |fields: &[Field], field| fields.iter().filter(|&&own| own == field).count();
        let [from, to, disk] =
            [Field::Peg(0), Field::Peg(1), Field::Disk].map(|field| count(&fields, field));
        if from + to + count(&fields, Field::Route) == 0 {
            // With no column for the pegs, the last `Move` or `Action` holds them.
            let is_route = |field: &&mut Field| matches!(field, Field::Step | Field::Other);
            let names =
                cells(text, scanner.at, separator).map(|cell| tokens_of(scanner, cell).classes);
            let routes = fields
                .iter_mut()
                .zip(names)
                .filter(|(field, name)| is_route(field) && name == b"v");
            *routes.last().filter(|_| disk == 1)?.0 = Field::Route;
        }
        let is_whole =
            from + to + disk + count(&fields, Field::Route) >= 2 || fields.contains(&Field::Route);
        let is_prose = separator == b' ' && from + to < 2;
        if !is_whole || is_prose || from.max(to).max(disk) > 1 {
            return None;
        }
        let is_needed = |field: &Field| match field {
            Field::Board => false,
            Field::Other => disk == 0,
            _ => true,
        };
        let unused = fields.split_off(fields.iter().rposition(is_needed)? + 1);
        Some(Self { separator, fields, shows_board: unused.first() == Some(&Field::Board) })
    }

    /// The row that the scanner is at.
    pub fn row(&self, scanner: &Scanner) -> Option<Row> {
        let (labels, mut found) = (scanner.labels, Found::new(Notation::Plain, 0));
        let mut cells = cells(scanner.text, scanner.at, self.separator);
        for &field in &self.fields {
            let cell = cells.next()?;
            found.end = cell.end;
            let tokens = tokens_of(scanner, cell);
            let all = 0..tokens.len();
            let number = tokens.list.iter().find(|token| token.class == b'n');
            let number = number.map(|token| Number::Digits(token.span()));
            match field {
                Field::Peg(which) => found.set_peg(which, &tokens, whole_peg(&tokens, all)?),
                Field::Route => {
                    let whole = |route: Found| {
                        (tokens.skip(route.end, b".") == tokens.len()).then_some(route)
                    };
                    let route = notations::find(&tokens, all, labels, whole)?;
                    found.numbers.extend(route.numbers);
                    (found.pegs, found.form) = (route.pegs, route.form);
                }
                Field::Disk | Field::Step
                    if tokens.classes.contains(&b'(') && self.separator != b'|' =>
                {
                    return None;
                }
                Field::Disk if found.add_disk(&tokens, all, labels.puzzle.disks()) => {}
                Field::Disk => found.numbers.push((Column::Disk, NO_DISK)),
                Field::Step => found.numbers.extend(number.map(|step| (Column::Step, step))),
                Field::Other if tokens.len() == 1 => {
                    found.numbers.extend(number.map(|number| (Column::Unnamed, number)));
                }
                Field::Other | Field::Board => {}
            }
        }
        found.form.is_last_resort &= !labels.takes_any;
        found.form.board_offset = self.shows_board.then_some(found.end);
        Some(if found.pegs[1].is_some() { Row::Move(found) } else { Row::Incomplete })
    }
}

fn tokens_of<'a>(scanner: &Scanner<'a>, cell: Range<usize>) -> Tokens<'a> {
    let (text, at) = (&scanner.text[..cell.end], cell.start);
    Tokens::of_line(Scanner { text, at, ..*scanner }, MOST_TOKENS_A_CELL)
}

/// The cells of the row that starts at this place. One in quotation marks may hold separators and
/// line ends.
fn cells(text: &[u8], start: usize, separator: u8) -> impl Iterator<Item = Range<usize>> {
    let (text, mut next) = (&text[..text.len().min(LONGEST_ITEM)], Some(start));
    std::iter::from_fn(move || {
        let is_padding = |byte: &&u8| separator == b' ' && **byte == b' ';
        let start = next? + text.get(next?..)?.iter().take_while(is_padding).count();
        let mut is_quoted = false;
        let ends = |byte: &u8| {
            is_quoted ^= *byte == b'"';
            !is_quoted && [separator, b'\n', b'\r', b'<'].contains(byte)
        };
        let end = start + text[start..].iter().position(ends).unwrap_or(text.len() - start);
        next = (text.get(end) == Some(&separator)).then_some(end + 1);
        Some(start..end)
    })
}
