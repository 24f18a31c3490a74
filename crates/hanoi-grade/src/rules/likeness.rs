//! Rule 8: how an item opens, which tells a broken move from other text.

use crate::context::Context;
use crate::read::grammar::lead::after_lead;
use crate::read::item::Item;
use crate::read::tokens::TokenKind::{Denial, Number, Word};
use crate::read::tokens::{Line, Scanner, Token, before, has};
use crate::read::wording::Notation;
use crate::text::number;

/// So many tokens show whether an item opens as a move does.
const TELLING_TOKENS: usize = 3;

/// An item as far as it can be told from a move.
pub struct Opening<'a> {
    /// Its step number.
    pub step: Option<u64>,
    /// Its tokens after any bullet or step number.
    pub pieces: Vec<Piece<'a>>,
    /// It says to move something.
    pub is_order: bool,
    pub names_pegs: bool,
    /// It starts with a word that the grammar does not know.
    is_foreign: bool,
}

/// A token, with its value left out if that changes from move to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece<'a> {
    Number,
    Label,
    Text(&'a [u8]),
}

impl<'a> Opening<'a> {
    /// The opening of the item at this place.
    pub fn of(items: &[Item], index: usize, context: Context<'_, 'a>) -> Self {
        let text = text_of(items, index, context);
        let pegs = context.grader.pegs();
        let line = Line::new(Scanner { text, pegs: &pegs, at: 0 });
        let body = after_lead(line.content());
        let lead = before(line.content(), body);
        let step = lead.iter().find(|token| token.kind == Number);
        let names_pegs = body.iter().filter(|token| token.is_label).count() > 1;
        let says_move = match body.iter().position(|token| token.kind.is_verb()) {
            None => false,
            Some(0) => true,
            Some(_) => names_pegs,
        };
        Self {
            step: step.and_then(|&step| number(line.text_of(step))),
            pieces: body.iter().map(|token| Piece::of(token, text)).collect(),
            is_order: says_move && !has(body, Denial),
            names_pegs,
            is_foreign: body.first().is_some_and(|first| first.kind == Word),
        }
    }

    /// Whether it opens as the model does, which is a move in this notation.
    pub fn is_like(&self, model: &Self, notation: &Notation) -> bool {
        let pairs = self.pieces.iter().zip(&model.pieces);
        let alike = pairs.take_while(|(own, other)| own.is_like(other)).count();
        match notation {
            Notation::Position => return alike >= 1 && self.pieces.contains(&Piece::Number),
            Notation::Row { .. } => return alike >= 2,
            _ => {}
        }
        // In another language, nothing tells a filler from a word that matters.
        if self.is_foreign && self.names_pegs {
            return alike >= 1;
        }
        // After `1 3`, the row `3 2 1` is a drawing.
        if model.pieces.len() == 2 {
            let is_longer_row = self.has_cell_at(1) && self.has_cell_at(2);
            return alike == 2 && !is_longer_row;
        }
        alike >= self.pieces.len().clamp(2, TELLING_TOKENS)
    }

    /// Whether it could be the start of the model, cut off anywhere.
    pub fn is_start_of(&self, model: &Self, notation: &Notation) -> bool {
        let telling = match notation {
            Notation::Position => 1,
            Notation::Row { .. } => 2,
            _ if self.pieces.len() > model.pieces.len() => return false,
            _ => TELLING_TOKENS,
        };
        let mut pairs = self.pieces.iter().zip(&model.pieces).take(telling);
        !self.pieces.is_empty() && pairs.all(|(own, other)| own.starts(other))
    }

    fn has_cell_at(&self, place: usize) -> bool {
        matches!(self.pieces.get(place), Some(Piece::Number | Piece::Label))
    }
}

/// The text of the item at this place. A title is taken together with its move.
fn text_of<'a>(items: &[Item], index: usize, context: Context<'_, 'a>) -> &'a [u8] {
    let item = &items[index];
    let text = context.text(item);
    match items.get(index + 1) {
        Some(next) if !item.is_title() => text.get(..next.at() - item.at()).unwrap_or(text),
        _ => text,
    }
}

impl<'a> Piece<'a> {
    fn of(token: &Token, text: &'a [u8]) -> Self {
        if token.kind == Number {
            Self::Number
        } else if token.is_label {
            Self::Label
        } else {
            Self::Text(&text[token.span()])
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        self.starts(other) && other.starts(self)
    }

    fn starts(&self, other: &Self) -> bool {
        let (Self::Text(own), Self::Text(whole)) = (self, other) else { return self == other };
        whole.get(..own.len()).is_some_and(|start| start.eq_ignore_ascii_case(own))
    }
}
