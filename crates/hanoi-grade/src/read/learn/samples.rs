//! Gathering items of one shape: the same tokens, but for their cells.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use crate::read::item::Item;
use crate::read::pegs::Pegs;
use crate::read::tokens::{LONGEST_ITEM, Scanner, Token, TokenKind, is_seam};
use crate::text::Window;

const FEWEST_ITEMS: usize = 3;
const MOST_ITEMS: usize = 100;
const MOST_TOKENS: usize = 64;

/// So many lines of several items are looked at.
const MOST_RUNS: usize = 32;

/// How many tokens a prompt may have before items that share its line.
const LONGEST_PROMPT: usize = 16;

/// How many other lines, such as a drawing of the board, may part two items.
const WIDEST_GAP: usize = 31;

/// Which tokens may change from item to item, beside numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    Labels,
    Words,
}

/// Items of one shape. A column is a place among their tokens.
pub struct Sample<'a> {
    pub text: &'a [u8],
    pub pegs: &'a Pegs<'a>,
    pub rows: Vec<Vec<Token>>,
}

/// What a token is to the shape of its line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Piece<'a> {
    Number,
    Label,
    /// The second of two labels that are run together.
    SecondHalf,
    Text(&'a [u8]),
}

/// A line with all its tokens, fillers too.
struct Row<'a> {
    /// Its place among the items.
    index: usize,
    tokens: Vec<Token>,
    shape: Vec<Piece<'a>>,
}

/// The samples among the items that have these places in a list of items.
pub fn gather<'a>(
    items: &[Item],
    places: &[usize],
    cells: Cells,
    window: &'a Window,
    pegs: &'a Pegs,
) -> Vec<Sample<'a>> {
    let text = window.text();
    let mut samples = Vec::new();
    let mut short_rows = Vec::new();
    for &index in places {
        let row = Row::new(index, items[index].at(), cells, text, pegs);
        if samples.len() < MOST_RUNS {
            samples.extend(items_within(&row));
        }
        // It may be an item with a prompt before it.
        if row.tokens.len() <= 2 * MOST_TOKENS {
            short_rows.push(row);
        }
    }
    samples.extend(items_across(&short_rows));
    samples.retain(|rows| rows.len() >= FEWEST_ITEMS);
    samples.into_iter().map(|rows| Sample { text, pegs, rows }).collect()
}

/// The lines of each shape that stand near each other.
fn items_across(rows: &[Row]) -> Vec<Vec<Vec<Token>>> {
    let mut groups: IndexMap<&[Piece], Vec<usize>, FixedState> = IndexMap::default();
    for (place, row) in rows.iter().enumerate() {
        if !(2..=MOST_TOKENS).contains(&row.shape.len()) {
            continue;
        }
        let group = groups.entry(&row.shape).or_default();
        let is_far = group.last().is_some_and(|&last| !row.is_near(&rows[last]));
        if is_far && group.len() < FEWEST_ITEMS {
            group.clear();
        }
        if group.len() < MOST_ITEMS {
            group.push(place);
        }
    }
    let items = |group: &Vec<usize>| {
        let mut earlier = rows[..group[0]].iter().rev().take(WIDEST_GAP);
        let first = earlier.find_map(|earlier| after_prompt(earlier, &rows[group[0]]));
        first.into_iter().chain(group.iter().map(|&place| rows[place].tokens.clone())).collect()
    };
    groups.values().filter(|group| group.len() >= FEWEST_ITEMS - 1).map(items).collect()
}

/// The end of a line, if that is like the model and a prompt is glued to it.
fn after_prompt(row: &Row, model: &Row) -> Option<Vec<Token>> {
    let prompt = row.shape.len().checked_sub(model.shape.len())?;
    let starts_alike = match (row.shape[prompt], model.shape[0]) {
        // In a script without blanks, a prompt runs into the first word.
        (Piece::Text(own), Piece::Text(first)) if !first.is_ascii() => own.ends_with(first),
        (own, first) => own == first,
    };
    let is_alike = starts_alike && row.shape[prompt + 1..] == model.shape[1..];
    let has_prompt = row.shape != model.shape;
    (model.is_near(row) && is_alike && has_prompt).then(|| row.tokens[prompt..].to_vec())
}

/// The line as several items, perhaps after a prompt: `AB, AC, BC`.
fn items_within(row: &Row) -> Option<Vec<Vec<Token>>> {
    for start in 0..LONGEST_PROMPT.min(row.shape.len()) {
        let shape = &row.shape[start..];
        // The last item may lack its comma.
        let longest = MOST_TOKENS.min((shape.len() + 1) / FEWEST_ITEMS);
        let repeats = |&period: &usize| shape[period..] == shape[..shape.len() - period];
        let Some(period) = (1..=longest).find(repeats) else { continue };

        let tokens = &row.tokens[start..];
        let joints = tokens[..period].iter().rev().take_while(|token| is_joint(token)).count();
        let length = period - joints;
        let items = tokens.chunks(period).filter_map(|item| item.get(..length));
        return (length > 1).then(|| items.take(MOST_ITEMS).map(Vec::from).collect());
    }
    None
}

fn is_joint(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Comma | TokenKind::Stop | TokenKind::Bar)
}

impl<'a> Row<'a> {
    fn new(index: usize, at: usize, cells: Cells, text: &'a [u8], pegs: &Pegs) -> Self {
        let sight = &text[..text.len().min(at + LONGEST_ITEM)];
        let mut depth = 0;
        // A list's closing bracket is no part of its last item.
        let is_inside = |token: &Token| {
            depth += token.kind.nesting();
            token.kind != TokenKind::End && (token.kind != TokenKind::CloseSquare || depth >= 0)
        };
        let scanner = Scanner { text: sight, pegs, at };
        let mut tokens: Vec<_> = scanner.take_while(is_inside).take(8 * MOST_ITEMS).collect();
        let is_stop = |token: &Token| matches!(token.kind, TokenKind::Stop | TokenKind::Comma);
        while tokens.last().is_some_and(is_stop) {
            tokens.pop();
        }

        let piece = |token: &Token| match &text[token.span()] {
            _ if token.kind == TokenKind::Number => Piece::Number,
            _ if token.kind == TokenKind::Half && !is_seam(text, token.start) => Piece::SecondHalf,
            _ if token.is_label => Piece::Label,
            _ if cells == Cells::Words && token.kind.is_word() => Piece::Label,
            [letter] if letter.is_ascii_alphabetic() => Piece::Label,
            text => Piece::Text(text),
        };
        Self { index, shape: tokens.iter().map(piece).collect(), tokens }
    }

    fn is_near(&self, earlier: &Self) -> bool {
        self.index - earlier.index <= WIDEST_GAP + 1
    }
}

impl<'a> Sample<'a> {
    /// An item that has no prompt glued to its first word.
    pub fn model(&self) -> &[Token] {
        &self.rows[1]
    }

    pub fn text_of(&self, token: Token) -> &'a [u8] {
        &self.text[token.span()]
    }

    /// The text in a column of each item.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &'a [u8]> + Clone {
        self.rows.iter().map(move |row| self.text_of(row[column]))
    }

    /// The different texts in a column.
    pub fn values(&self, column: usize) -> Vec<&'a [u8]> {
        let mut values: Vec<_> = self.column(column).collect();
        values.sort_unstable();
        values.dedup();
        values
    }

    pub fn is_constant(&self, column: usize) -> bool {
        let own = self.text_of(self.model()[column]);
        self.column(column).skip(1).all(|text| text == own)
    }
}
