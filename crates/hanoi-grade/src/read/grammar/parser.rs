//! What lets [`winnow`] parse tokens.
//!
//! A parser is a function that takes tokens off the front of its input, or fails. A kind of token is
//! the parser for one such token, and a tuple is its parsers one after another. `opt(p)` may leave
//! `p` out, `alt((p, q))` takes the first that fits, and `not(p)` only makes sure that `p` does not.

use winnow::Parser;
use winnow::error::EmptyError;
use winnow::token::take_while;

use crate::read::tokens::{Token, TokenKind};

pub type Tokens<'a> = &'a [Token];
pub type Parsed<T> = Result<T, EmptyError>;

impl<'a> Parser<Tokens<'a>, Token, EmptyError> for TokenKind {
    #[inline(always)]
    fn parse_next(&mut self, input: &mut Tokens<'a>) -> Parsed<Token> {
        take_if(input, |token| token.kind == *self)
    }
}

/// A token that passes the test.
#[inline(always)]
pub fn token<'a>(test: impl Fn(&Token) -> bool) -> impl Parser<Tokens<'a>, Token, EmptyError> {
    move |input: &mut Tokens| take_if(input, &test)
}

/// This very mark, such as `/`.
#[inline(always)]
pub fn mark<'a>(mark: char) -> impl Parser<Tokens<'a>, Token, EmptyError> {
    token(move |token| token.mark == Some(mark))
}

/// A token of one of these kinds.
#[inline(always)]
pub fn one_of<'a, const N: usize>(
    kinds: [TokenKind; N],
) -> impl Parser<Tokens<'a>, Token, EmptyError> {
    token(move |token| kinds.contains(&token.kind))
}

/// Any number of tokens of these kinds, or none.
#[inline(always)]
pub fn all_of<'a, const N: usize>(
    kinds: [TokenKind; N],
) -> impl Parser<Tokens<'a>, Tokens<'a>, EmptyError> {
    take_while(0.., move |token: Token| kinds.contains(&token.kind))
}

#[inline(always)]
fn take_if(input: &mut Tokens, test: impl Fn(&Token) -> bool) -> Parsed<Token> {
    let (first, rest) = input.split_first().filter(|(first, _)| test(first)).ok_or(EmptyError)?;
    *input = rest;
    Ok(*first)
}

/// Takes nothing, but fails unless a token of one of these kinds is still to come. With it, a rare
/// notation turns most lines down at once.
#[inline(always)]
pub fn needs<const N: usize>(kinds: [TokenKind; N], input: Tokens) -> Parsed<()> {
    if input.iter().any(|token| kinds.contains(&token.kind)) { Ok(()) } else { Err(EmptyError) }
}

/// Whether these tokens start with what the parser takes.
pub fn starts_with<'a, T>(
    tokens: Tokens<'a>,
    mut parser: impl Parser<Tokens<'a>, T, EmptyError>,
) -> bool {
    parser.parse_peek(tokens).is_ok()
}
