//! CSV as course systems and spreadsheets save it, to be changed and written back in the same way.

use std::io::{self, Read};

use csv::{ReaderBuilder, Terminator, WriterBuilder};
use encoding_rs::WINDOWS_1252;

use hanoi_grade::shared::decode;

const DELIMITERS: [u8; 3] = *b",;\t";

/// The titles are sought in so many rows, since a heading may come before them.
const TOP_ROWS: usize = 10;

const DECIMAL_SIGNS: [char; 3] = ['.', ',', '\u{66B}'];

pub type Cells = Vec<String>;

#[derive(Clone)]
pub struct Table {
    /// The rows before the titles.
    pub heading: Vec<Cells>,
    pub titles: Cells,
    /// Each has a cell for every title. Empty rows are left out.
    pub rows: Vec<Cells>,
    pub style: Style,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub encoding: Encoding,
    pub delimiter: u8,
    pub line_end: Terminator,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Utf8,
    /// UTF-8 after a byte order mark, without which Excel would misread accents.
    MarkedUtf8,
    /// What Excel's plain CSV is in Western Europe and the Americas.
    Western,
}

impl Table {
    /// The table under the first row that `are_titles` accepts, if there is one.
    pub fn parse(saved: &[u8], are_titles: impl Fn(&Cells) -> bool) -> Option<Self> {
        let (text, encoding) = text_of(saved).ok()?;
        let has_return = text.split('\n').next().is_some_and(|line| line.ends_with('\r'));
        let line_end = if has_return { Terminator::CRLF } else { Terminator::Any(b'\n') };
        for delimiter in DELIMITERS {
            let mut heading = rows_of(&text, delimiter);
            let Some(place) = heading.iter().take(TOP_ROWS).position(&are_titles) else { continue };
            let mut rows = heading.split_off(place);
            let titles = rows.remove(0);
            for row in &mut rows {
                row.resize(row.len().max(titles.len()), String::new());
            }
            let style = Style { encoding, delimiter, line_end };
            return Some(Self { heading, titles, rows, style });
        }
        None
    }

    pub fn column(&self, title: &str) -> Option<usize> {
        column_among(&self.titles, title)
    }

    pub fn rows_where(&self, fits: impl Fn(&Cells) -> bool) -> Vec<usize> {
        (0..self.rows.len()).filter(|&row| fits(&self.rows[row])).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = WriterBuilder::new()
            .delimiter(self.style.delimiter)
            .terminator(self.style.line_end)
            .flexible(true)
            .from_writer(Vec::new());
        for row in self.heading.iter().chain([&self.titles]).chain(&self.rows) {
            writer.write_record(row).expect("writing to memory cannot fail");
        }
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        let text = String::from_utf8(bytes).expect("the cells are text");
        match self.style.encoding {
            Encoding::Utf8 => text.into(),
            Encoding::MarkedUtf8 => format!("\u{FEFF}{text}").into(),
            Encoding::Western => WINDOWS_1252.encode(&text).0.into(),
        }
    }
}

pub fn column_among(titles: &Cells, title: &str) -> Option<usize> {
    titles.iter().position(|own| own.trim().eq_ignore_ascii_case(title))
}

fn text_of(saved: &[u8]) -> io::Result<(String, Encoding)> {
    let mut bytes = Vec::new();
    decode(saved).read_to_end(&mut bytes)?;
    Ok(match str::from_utf8(&bytes) {
        Ok(text) if bytes == saved => (text.into(), Encoding::Utf8),
        Ok(text) => (text.into(), Encoding::MarkedUtf8),
        Err(_) => (WINDOWS_1252.decode(&bytes).0.into(), Encoding::Western),
    })
}

fn rows_of(text: &str, delimiter: u8) -> Vec<Cells> {
    let reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let records = reader.into_records().flatten();
    let mut rows: Vec<Cells> = records.map(|row| row.iter().map(str::to_owned).collect()).collect();
    rows.retain(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    rows
}

/// The number in a cell, with any decimal sign.
pub fn number(cell: &str) -> Option<f64> {
    let number: f64 = cell.trim().replace(DECIMAL_SIGNS, ".").parse().ok()?;
    number.is_finite().then_some(number)
}

/// The id in a cell. A spreadsheet may have made `4401.00` of it or, of a long one, `1.2E+16`, which
/// is nobody's.
pub fn id(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let id = match cell.split_once(DECIMAL_SIGNS) {
        Some((whole, decimals)) if decimals.bytes().all(|digit| digit == b'0') => whole,
        _ => cell,
    };
    (!id.is_empty() && !id.contains('+')).then_some(id)
}

/// The decimal sign of the first number among these cells that has one.
pub fn decimal_sign<'a>(cells: impl Iterator<Item = &'a String>) -> Option<char> {
    let numbers = cells.filter(|cell| number(cell).is_some());
    numbers.flat_map(|cell| cell.chars()).find(|sign| DECIMAL_SIGNS.contains(sign))
}

pub fn written(number: f64, decimal_sign: char) -> String {
    number.to_string().replace('.', &decimal_sign.to_string())
}
