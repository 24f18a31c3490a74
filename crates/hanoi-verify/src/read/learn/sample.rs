//! Gathering items of one shape: the same text around cells of the same kinds.

use bstr::ByteSlice;

use super::columns;
use crate::read::cells::{Cell, Words, cut};
use crate::read::forms::wording::{PUNCTUATION, Part, Wording};
use crate::read::label::Labels;
use crate::read::text::lines;
use crate::read::tokens::token::Token;
use crate::read::tokens::word::Word;
use crate::read::written::Column;

const FEWEST_ITEMS: usize = 3;
const MOST_ITEMS: usize = 100;
const MOST_CELLS: usize = 16;
const LONGEST_ITEM: usize = 400;

/// How many other lines in a row, such as a drawing of the board, may part two items.
const WIDEST_GAP: u64 = 32;

#[derive(Clone)]
pub struct Sample<'a> {
    line: &'a [u8],
    /// Where in the line the first item starts and ends.
    pub start: usize,
    end: usize,
    /// The cells of each item.
    pub rows: Vec<Vec<Cell<'a>>>,
    /// How many more lines it takes to get to the last item, blank ones aside.
    pub further_lines: u64,
    joint: Option<&'a [u8]>,
    words: Words,
}

impl<'a> Sample<'a> {
    /// The first line of the text as one item, if it has cells enough for two pegs.
    pub fn of_line(text: &'a [u8], labels: &'a Labels, words: Words) -> Option<Self> {
        let line = trimmed(lines::first(text));
        let cells: Vec<_> = cut(line, labels, words).take(MOST_ITEMS * 4).collect();
        let pegs = cells
            .iter()
            .filter(|&&cell| columns::could_be_peg(cell, labels.names().count(), words));
        (pegs.count() >= 2).then(|| Self {
            line,
            start: 0,
            end: line.len(),
            rows: vec![cells],
            further_lines: 0,
            joint: None,
            words,
        })
    }

    /// The first item with what follows it in its line, up to the length of an item.
    pub fn line_from_item(&self) -> &'a [u8] {
        &self.line[self.start..self.line.len().min(self.start + LONGEST_ITEM)]
    }

    /// The text before, between and after the cells of the first item.
    pub fn gaps(&self) -> impl Iterator<Item = &'a [u8]> {
        let (line, cells) = (self.line, &self.rows[0]);
        let starts = [self.start].into_iter().chain(cells.iter().map(|cell| cell.end()));
        let ends = cells.iter().map(|cell| cell.start).chain([self.end]);
        starts.zip(ends).map(move |(start, end)| &line[start..end])
    }

    /// This line as several items, perhaps after a prompt with a cell or two of its own.
    pub fn within_line(&self) -> Option<Self> {
        let ways = (0..3).flat_map(|first| (2..=MOST_CELLS).map(move |period| (first, period)));
        ways.filter(|(first, period)| first + FEWEST_ITEMS * period <= self.rows[0].len())
            .find_map(|(first, period)| self.repeating(first, period))
    }

    /// This line with the later ones of its shape.
    pub fn across_lines(&self, text: &'a [u8], labels: &'a Labels) -> Option<Self> {
        if self.rows[0].len() > MOST_CELLS || self.end - self.start > LONGEST_ITEM {
            return None;
        }
        // Nearly every line of another shape already differs in its first byte or its last.
        let first = self.gaps().next().and_then(|gap| gap.trim_ascii().first());
        let last = self.gaps().last().and_then(|gap| gap.last());
        let like = |line: &'a [u8]| {
            let line = first.is_none_or(|_| first == line.first()).then(|| trimmed(line))?;
            last.is_none_or(|_| last == line.last()).then(|| self.cells_of_like(line, labels))?
        };
        let mut sample = self.clone();
        for (number, line) in (1..).zip(lines::following(text)) {
            if let Some(cells) = like(line) {
                sample.rows.push(cells);
                sample.further_lines = number;
            }
            if number - sample.further_lines == WIDEST_GAP || sample.rows.len() == MOST_ITEMS {
                break;
            }
        }
        (sample.rows.len() >= FEWEST_ITEMS).then_some(sample)
    }

    /// The end of this line with the later lines that are shaped like it.
    pub fn after_prompt(&self, text: &'a [u8], labels: &'a Labels) -> Option<Self> {
        lines::following(text).take(2).find_map(|later| {
            let later = Self::of_line(later, labels, self.words)?;
            let cells = &self.rows[0][self.rows[0].len().checked_sub(later.rows[0].len())?..];
            let prompt = self.line[..cells[0].start]
                .trim_ascii_end()
                .strip_suffix(later.gaps().next()?.trim_ascii())?;
            let is_apart = self.rows[0]
                .iter()
                .rev()
                .nth(cells.len())
                .is_none_or(|cell| cell.end() <= prompt.len());
            let rest = Self { start: prompt.len(), rows: vec![cells.to_vec()], ..*self };
            (is_apart && rest.start > 0).then(|| rest.across_lines(text, labels))?
        })
    }

    /// The wording in which these two columns are the pegs.
    pub fn wording(&self, pegs: [usize; 2]) -> Wording {
        let (mut parts, mut text, mut gaps) = (Vec::new(), Vec::new(), self.gaps());
        let mut is_backward = false;
        for ((column, cell), gap) in self.rows[0].iter().enumerate().zip(&mut gaps) {
            text.extend(gap);
            let slot = match pegs.iter().position(|&peg| peg == column) {
                Some(peg) => Part::Peg(peg),
                None if cell.is_number
                    && last_word(&text) == Some(Word::Disk)
                    && !parts.contains(&Part::Disk) =>
                {
                    Part::Disk
                }
                None if cell.is_number => Part::Number(Column::Unnamed),
                None if columns::values(&self.rows, column, 2).len() > 1 => Part::Word,
                None => {
                    text.extend(cell.text);
                    continue;
                }
            };
            // English may say that the source comes second, as in `dst=C src=A`.
            is_backward |=
                slot == Part::Peg(1) && matches!(last_word(&text), Some(Word::From | Word::Source));
            parts.extend([Part::Text(std::mem::take(&mut text).into()), slot]);
        }
        for part in &mut parts {
            if let Part::Peg(peg) = part {
                *peg ^= usize::from(is_backward);
            }
        }
        text.extend(gaps.flatten());
        parts.push(Part::Text(text.into()));
        if let Some(Part::Text(first)) = parts.first_mut() {
            *first = first.trim_ascii_start().into();
        }
        parts.retain(|part| !matches!(part, Part::Text(text) if text.is_empty()));
        Wording {
            parts,
            joint: self.joint.map(Into::into),
            takes_any_label: self.words == Words::All,
        }
    }

    /// The items that the line has from its cell `first` on, if each has `period` cells.
    fn repeating(&self, first: usize, period: usize) -> Option<Self> {
        let cells = &self.rows[0][first..];
        let gap = |index: usize| &self.line[cells[index - 1].end()..cells[index].start];
        let is_same_gap = |one, other| {
            is_same_text(gap(one), gap(other)) && gap(one).is_empty() == gap(other).is_empty()
        };
        let repeats = |&index: &usize| {
            cells[index].is_number == cells[index - period].is_number
                && (index == period || is_same_gap(index, index - period))
        };
        let length = period + (period..cells.len()).take_while(repeats).count();
        // Where all gaps are alike, nothing shows where an item ends.
        let is_parted = (1..period).any(|index| !is_same_gap(index, period));
        if length < FEWEST_ITEMS * period || 2 * length < cells.len() || !is_parted {
            return None;
        }
        // What the first item and the second both start with is theirs, and the rest is the joint.
        let before = &self.line
            [first.checked_sub(1).map_or(0, |last| self.rows[0][last].end())..cells[0].start];
        let between = gap(period);
        let mut heads = between.char_indices().map(|(start, ..)| &between[start..]);
        let head = heads
            .find(|head| head.trim_ascii_start() == *head && before.ends_with(head))
            .unwrap_or_default();
        let (start, end) = (cells[0].start - head.len(), cells[period - 1].end());
        let rows = cells[..length].chunks_exact(period).map(Vec::from).collect();
        let joint = Some(&between[..between.len() - head.len()]);
        (end - start <= LONGEST_ITEM).then_some(Self { start, end, rows, joint, ..*self })
    }

    /// The cells of this line, if it has the shape of the first item.
    fn cells_of_like(&self, line: &'a [u8], labels: &'a Labels) -> Option<Vec<Cell<'a>>> {
        let (mut gaps, mut cells, mut at) = (self.gaps(), Vec::new(), 0);
        for cell in cut(line, labels, self.words) {
            let own = self.rows[0].get(cells.len())?;
            if own.is_number != cell.is_number || !is_same_text(gaps.next()?, &line[at..cell.start])
            {
                return None;
            }
            at = cell.end();
            cells.push(cell);
        }
        (cells.len() == self.rows[0].len() && is_same_text(gaps.next()?, &line[at..]))
            .then_some(cells)
    }
}

/// The line without the punctuation that ends it, which the last of a list may lack.
fn trimmed(line: &[u8]) -> &[u8] {
    &line[..line.iter().rposition(|byte| !PUNCTUATION.contains(byte)).map_or(0, |last| last + 1)]
}

/// The last word of the text that says more than `peg` or `the`, if it is English.
fn last_word(text: &[u8]) -> Option<Word> {
    let words = Token::all(text, 0)
        .filter(|token| token.is_atom())
        .flat_map(|token| Word::parts(token.text));
    words.filter(|word| !matches!(word, Word::Peg | Word::Filler)).last()
}

fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    let is_visible = |byte: &&u8| !byte.is_ascii_whitespace();
    one.iter().filter(is_visible).eq(other.iter().filter(is_visible))
}
