//! A move that the grammar has found: its wording, and where in the text its pegs and numbers are.

use std::ops::Range;

use super::notations::{Parts, Place};
use super::parser::Tokens;
use super::phrases::DiskName;
use crate::read::item::Written;
use crate::read::pattern::{Fit, Origin, Part};
use crate::read::tokens::{Line, Token, TokenKind, has, words};
use crate::read::wording::{Column, Notation, Wording};
use crate::text::number;

/// A move keeps so many of its numbers.
const MOST_NUMBERS: usize = 3;

pub struct Found {
    pub wording: Wording,
    pub from: Option<Range<usize>>,
    pub to: Option<Range<usize>>,
    /// One for each of the wording's columns.
    pub numbers: Vec<Number>,
}

#[derive(Clone)]
pub enum Number {
    Digits(Range<usize>),
    /// The words give it, as `smallest` does.
    Fixed(u16),
}

impl Number {
    /// Its value, given the text that it was found in.
    pub fn value(&self, text: &[u8]) -> u16 {
        let digits = match self {
            Self::Digits(digits) => &text[digits.clone()],
            Self::Fixed(value) => return *value,
        };
        number(digits).map_or(Written::NO_NUMBER, Written::number)
    }
}

impl Found {
    pub fn new(notation: Notation) -> Self {
        let wording = Wording::new(notation, Vec::new());
        Self { wording, from: None, to: None, numbers: Vec::new() }
    }

    /// The move that a notation has found in the tokens of its `body`.
    pub fn of_parts(notation: Notation, parts: Parts, body: Tokens, line: &Line) -> Self {
        let mut found = Self::new(notation);
        match parts.from {
            Some(Place::Peg(label)) => found.set_from(label),
            Some(Place::OnDisk(number)) => found.add_digits(Column::Beneath, number),
            None => {}
        }
        match parts.to {
            Place::Peg(label) => found.set_to(label),
            Place::OnDisk(number) => found.add_digits(Column::Onto, number),
        }
        // Where any pegs will do, `from red to blue` needs no guess.
        if line.pegs.takes_any && has(body, TokenKind::From) {
            found.wording.is_last_resort = false;
        }
        found.wording.is_last_resort |= matches!(parts.disk, DiskName::Placeholder);
        found.add_disk(parts.disk, line);
        // A loose number before the move may be the end of a prompt, and is no part of its wording.
        let is_mark = |token: &Token| !token.kind.is_word() && !token.kind.opens();
        let is_loose = |token: &&Token| is_mark(token) && !found.uses(token);
        let loose = body.iter().take_while(is_loose).count();
        found.describe(&body[loose..], line);
        let others = body.iter().filter(|token| token.kind == TokenKind::Number);
        found.add_first(Column::Unnamed, others);
        found
    }

    /// The move that fits a template or a learnt wording.
    pub fn of_fit(fit: &Fit, text: &[u8]) -> Self {
        let mut found = Self::new(Notation::Template);
        if fit.pattern.origin != Origin::Template {
            let is_numeric = |byte: &u8| b"0123456789 \t|,;.[]()-".contains(byte);
            found.wording.notation = Notation::Learnt(fit.pattern.clone());
            found.wording.is_numbers = text[fit.span()].iter().all(is_numeric);
        }
        for (part, place) in fit.pattern.parts.iter().zip(fit.places.clone()) {
            match *part {
                Part::From => found.from = Some(place),
                Part::To => found.to = Some(place),
                Part::Number(column) => found.add(column, Number::Digits(place)),
                Part::Text(_) | Part::OtherLabel => {}
            }
        }
        found
    }

    pub fn set_from(&mut self, label: Token) {
        self.from = Some(label.span());
        self.wording.is_last_resort |= label.kind == TokenKind::Word;
    }

    pub fn set_to(&mut self, label: Token) {
        self.to = Some(label.span());
        self.wording.is_last_resort |= label.kind == TokenKind::Word;
    }

    pub fn add(&mut self, column: Column, number: Number) {
        self.wording.columns.push(column);
        self.numbers.push(number);
    }

    pub fn add_digits(&mut self, column: Column, number: Token) {
        self.add(column, Number::Digits(number.span()));
    }

    pub fn add_disk(&mut self, disk: DiskName, line: &Line) {
        match disk {
            DiskName::Number(number) => self.add_digits(Column::Disk, number),
            // With no peg to leave, the number has to name the disk. Otherwise the list must show it.
            DiskName::Counted(number) if self.from.is_none() => {
                self.add_digits(Column::Disk, number);
            }
            DiskName::Counted(_) => {}
            DiskName::Size(size) => {
                match words::sized_disk(line.text_of(size), line.pegs.puzzle.disks()) {
                    Some(disk) => self.add(Column::Disk, Number::Fixed(disk as u16)),
                    None => self.wording.describes_disk = true,
                }
            }
            DiskName::Vague => self.wording.describes_disk = true,
            DiskName::Placeholder => self.add(Column::Disk, Number::Fixed(Written::NO_NUMBER)),
            DiskName::Unsaid => {}
        }
    }

    /// Adds the bullets and the step numbers before the move. Then it is complete.
    pub fn add_lead(&mut self, lead: Tokens, text: &[u8]) {
        let column = if has(lead, TokenKind::Step) { Column::Step } else { Column::Unnamed };
        // The `2` of `2.1` numbers a section, and not a step.
        let is_section = |number: &Token| matches!(text[number.end..], [b'.', b'0'..=b'9', ..]);
        let steps = lead.iter().filter(|token| token.kind == TokenKind::Number);
        self.add_first(column, steps.filter(|token| !is_section(token)));
        self.wording.lead = kinds(lead).collect();
        self.drop_surplus_numbers();
    }

    /// Whether it says enough to be played: its target, and its disk or the peg that it leaves.
    pub fn is_complete(&self) -> bool {
        let has_column = |column| self.wording.place_of(column).is_some();
        let has_target = self.to.is_some() || has_column(Column::Onto);
        has_target && (self.from.is_some() || has_column(Column::Disk))
    }

    /// Puts these numbers before the others, unless they already are a peg or have a column.
    fn add_first<'a>(
        &mut self,
        column: Column,
        numbers: impl DoubleEndedIterator<Item = &'a Token>,
    ) {
        for number in numbers.rev() {
            if !self.uses(number) {
                self.wording.columns.insert(0, column);
                self.numbers.insert(0, Number::Digits(number.span()));
            }
        }
    }

    /// Keeps the disk and an action's supports. Of the rest it keeps the first and the last.
    fn drop_surplus_numbers(&mut self) {
        while self.numbers.len() > MOST_NUMBERS {
            let columns = &self.wording.columns;
            let is_spare = |column: Column| matches!(column, Column::Step | Column::Unnamed);
            let mut places = (1..columns.len()).chain([0]);
            let place = places.find(|&place| is_spare(columns[place])).unwrap_or(MOST_NUMBERS);
            self.wording.columns.remove(place);
            self.numbers.remove(place);
        }
    }

    /// Fills in what the wording says of the move's own tokens.
    fn describe(&mut self, body: Tokens, line: &Line) {
        let kinds = body.iter().map(|token| self.kind_in_wording(token, line));
        self.wording.body = kinds.filter(|&kind| kind != TokenKind::Comma).collect();
        if let Some(&verb) = body.iter().find(|token| token.kind.is_verb() && !self.uses(token)) {
            self.wording.verb = line.text_of(verb).to_ascii_lowercase();
        }
        self.wording.is_numbers = body.iter().all(is_bare);
        self.wording.has_aside = body.windows(2).any(|pair| self.is_aside(pair, line));
    }

    /// All of a wording's pegs have one kind. `from source to target` is not `from A to C`.
    fn kind_in_wording(&self, token: &Token, line: &Line) -> TokenKind {
        if !self.is_peg(token) || matches!(token.kind, TokenKind::Number | TokenKind::Name) {
            return token.kind;
        }
        let may_be_name = line.pegs.takes_any || line.pegs.has_long_names;
        if may_be_name { TokenKind::Name } else { TokenKind::Word }
    }

    /// Whether the first of two tokens is a word or a letter that is no part of the move.
    fn is_aside(&self, pair: &[Token], line: &Line) -> bool {
        let is_unknown = match pair[0].kind {
            // In `(disco 1)`, the word names the number.
            TokenKind::Word => pair[1].kind != TokenKind::Number,
            TokenKind::Name => !line.text_of(pair[0]).eq_ignore_ascii_case(b"a"),
            _ => false,
        };
        is_unknown && !self.uses(&pair[0])
    }

    fn is_peg(&self, token: &Token) -> bool {
        self.from == Some(token.span()) || self.to == Some(token.span())
    }

    fn uses(&self, token: &Token) -> bool {
        let is_at = |digits: &Range<usize>| *digits == token.span();
        let is_token = |number: &Number| matches!(number, Number::Digits(digits) if is_at(digits));
        self.is_peg(token) || self.numbers.iter().any(is_token)
    }
}

/// Whether the token is a number or a mark other than an arrow.
fn is_bare(token: &Token) -> bool {
    !token.kind.is_word() && !matches!(token.kind, TokenKind::Arrow | TokenKind::BackArrow)
}

fn kinds(tokens: Tokens) -> impl Iterator<Item = TokenKind> {
    tokens.iter().map(|token| token.kind).filter(|&kind| kind != TokenKind::Comma)
}
