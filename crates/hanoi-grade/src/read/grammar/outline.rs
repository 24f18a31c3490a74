//! What text looks like from afar.

use super::lead::after_lead;
use super::parser::Tokens;
use crate::read::item::Outline;
use crate::read::tokens::TokenKind::*;
use crate::read::tokens::{Line, Token, skip};

/// The outline of these tokens of the line.
pub fn of(line: &Line, tokens: Tokens) -> Outline {
    let body = after_lead(tokens);
    let count = |test: fn(&Token) -> bool| body.iter().filter(|token| test(token)).count();
    let is_article = |pair: &&[Token]| {
        line.text_of(pair[0]) == b"a"
            && pair[1].kind.is_word()
            && !matches!(pair[1].kind, To | Name)
    };
    let articles = body.windows(2).filter(is_article).count();
    let labels = count(|token| token.is_worded_label()) + 2 * count(|token| token.kind == Worded);
    let digits = count(|token| token.is_label && token.kind == Number);
    let first = skip(body, &[Comment, OpenRound, OpenSquare, On]).first();
    Outline {
        labels: (labels - articles).try_into().unwrap_or(u8::MAX),
        digits: digits.try_into().unwrap_or(u8::MAX),
        has_words: count(|token| token.kind.is_word() && !token.is_label) > 0,
        trails_off: first.is_some_and(|first| first.kind == Ellipsis),
    }
}
