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
    let articles = body.windows(2).filter(|pair| is_article(line, pair[0], pair[1])).count();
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

/// Whether the token is the `a` of `a disk`, and not a peg's label.
fn is_article(line: &Line, token: Token, next: Token) -> bool {
    line.text_of(token) == b"a" && next.kind.is_word() && !matches!(next.kind, To | Name)
}
