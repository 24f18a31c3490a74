//! Whether the text straight after a list is an attempt at one more move.

use bstr::ByteSlice;

use super::opening::LeadIn;
use crate::read::cells::{Words, cut};
use crate::read::label::{Labels, Meaning};
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{self, Kind, Token};
use crate::read::tokens::word::Word;

/// The line of a list's last move from where the move starts, and the text that follows.
pub struct Sequel<'a> {
    pub last_move: &'a [u8],
    pub next: &'a [u8],
    pub labels: &'a Labels<'a>,
}

impl Sequel<'_> {
    /// Whether the text starts like the list's moves, or like the one after this `step`.
    pub fn is_like_a_move(&self, step: Option<u32>) -> bool {
        let (own, next) = (self.words(self.last_move), self.words(self.after_lead_in()));
        let shares = |count: usize| {
            own.len().min(next.len()) >= count
                && own
                    .iter()
                    .zip(&next)
                    .take(count)
                    .all(|(own, next)| own.eq_ignore_ascii_case(next))
        };
        let is_order = |index: usize| {
            Word::of(next[index]) == Word::Verb
                && (index == 0 || !Word::mutes_verb(next[index - 1]))
        };
        let has_arrow = || Token::all(self.next, 0).any(|token| token.kind == Kind::Arrow);
        self.is_step_after(step) && ((0..next.len()).any(is_order) || has_arrow())
            || shares(2) && self.starts_alike()
            || shares(1) && self.names_two_pegs()
            || own.is_empty() && self.is_cut_off() && has_arrow()
    }

    /// Whether the text is a further row of a table, whose last was this `step`.
    pub fn is_like_a_row(&self, step: Option<u32>) -> bool {
        cut(self.next, self.labels, Words::Labels).count() >= 2
            && (self.is_cut_off() || self.is_step_after(step) && self.next.starts_with(b"|"))
    }

    /// Whether the text starts with just what a bare move of so many `fields` has: `C A (again)`.
    pub fn starts_with_bare_move(&self, fields: usize) -> bool {
        let [own, next] = [self.last_move, self.next].map(|text| {
            let cells: Vec<_> = cut(text, self.labels, Words::Labels).take(fields).collect();
            let (item, rest) = text.split_at(cells.get(fields - 1)?.end());
            let kinds: Vec<_> = cells.iter().map(|cell| cell.is_number).collect();
            Some(((kinds, self.skeleton(item)), self.skeleton(rest).starts_with(&[0])))
        });
        own.zip(next).is_some_and(|((own, _), (next, has_more))| own == next && !has_more)
    }

    /// Whether the text starts as the last position does, and has no other words.
    pub fn is_like_a_position(&self) -> bool {
        let [own, next] = [self.last_move, self.next].map(|text| {
            let letters: Vec<_> = text.iter().filter(|byte| byte.is_ascii_alphabetic()).collect();
            (text.iter().find(|byte| !b" \t,:-`*".contains(byte)), letters)
        });
        own.0 == next.0 && own.1.starts_with(&next.1)
    }

    /// Whether the text is only the number that comes after this `step`, as in `8.`
    pub fn is_only_step_after(&self, step: Option<u32>) -> bool {
        self.is_step_after(step) && self.after_lead_in().trim_ascii().is_empty()
    }

    fn is_step_after(&self, step: Option<u32>) -> bool {
        let first = cut(self.next, self.labels, Words::Labels).next();
        step.is_some_and(|step| {
            first.and_then(|cell| token::number(cell.text)) == Some(u64::from(step) + 1)
        })
    }

    /// Whether the text is the start of a move like the last one, and no more.
    pub fn is_cut_off(&self) -> bool {
        let own = self.skeleton(self.last_move);
        [self.next, self.after_lead_in()]
            .map(|next| self.skeleton(next))
            .iter()
            .any(|next| !next.is_empty() && next.len() < own.len() && own.starts_with(next))
    }

    fn after_lead_in(&self) -> &[u8] {
        let mut cursor = Cursor::new(self.next);
        LeadIn::read(&mut cursor);
        &self.next[cursor.at()..]
    }

    /// Whether both have their second word in the same place, unlike `Move A to C` and `Move to`.
    fn starts_alike(&self) -> bool {
        let cells_before = |text: &[u8]| {
            let second = self.words(text).get(1).and_then(|word| text.find(word)).unwrap_or(0);
            cut(&text[..second], self.labels, Words::Labels).filter(|cell| !cell.is_number).count()
        };
        cells_before(self.last_move) == cells_before(self.after_lead_in())
    }

    /// Whether the text has two different labels of the kind that the last move has.
    fn names_two_pegs(&self) -> bool {
        let cells = |text| cut(text, self.labels, Words::Labels);
        let is_name =
            |text: &[u8]| !matches!(self.labels.read(text), Meaning::Letter | Meaning::Number(_));
        let uses_names = cells(self.last_move).filter(|cell| is_name(cell.text)).count() >= 2;
        let mut pegs = cells(self.after_lead_in())
            .filter(|cell| if uses_names { is_name(cell.text) } else { cell.is_number });
        pegs.next().is_some_and(|first| pegs.any(|second| second.text != first.text))
    }

    /// The runs of letters between the cells.
    fn words<'t>(&self, text: &'t [u8]) -> Vec<&'t [u8]> {
        let (mut gaps, mut at) = (Vec::new(), 0);
        for cell in cut(text, self.labels, Words::Labels) {
            gaps.push(&text[at..cell.start]);
            at = cell.end();
        }
        gaps.push(&text[at..]);
        gaps.into_iter().flat_map(|gap| gap.fields_with(|c| !c.is_alphabetic())).collect()
    }

    /// The text without blanks or emphasis, with one mark for each cell.
    fn skeleton(&self, text: &[u8]) -> Vec<u8> {
        let mut skeleton = text.to_ascii_lowercase();
        for cell in cut(text, self.labels, Words::Labels) {
            skeleton[cell.start..cell.end()].fill(b' ');
            skeleton[cell.start] = 0;
        }
        skeleton.retain(|byte| !b" \t*`".contains(byte));
        skeleton
    }
}
