//! What may stand before a move: bullets and step numbers.

use winnow::Parser;
use winnow::combinator::{alt, opt};

use super::parser::{Parsed, Tokens, all_of, one_of};
use super::phrases::{CLOSE, OPEN, VERBS};
use crate::read::tokens::TokenKind::{self, *};
use crate::read::tokens::skip;

const BULLETS: &[TokenKind] = &[Dash, Comma, Bar, Stop, Colon];
const AFTER_NUMBER: [TokenKind; 4] = [Stop, Colon, CloseRound, CloseSquare];

/// `Step 2: 1. A -> C` has two step numbers.
const MOST_STEPS: usize = 2;

/// The places at which a move may start, each as the tokens from there on. The last comes first.
pub fn starts(tokens: Tokens) -> impl Iterator<Item = Tokens> + Clone {
    let mut starts = [None; 1 + MOST_STEPS];
    let mut rest = Some(skip(tokens, BULLETS));
    for start in &mut starts {
        *start = rest;
        rest = rest.and_then(after_step);
    }
    starts.into_iter().rev().flatten()
}

/// The tokens after all bullets and step numbers.
pub fn after_lead(tokens: Tokens) -> Tokens {
    starts(tokens).next().unwrap_or(tokens)
}

fn after_step(mut tokens: Tokens) -> Option<Tokens> {
    alt((step_number, step_words)).parse_next(&mut tokens).ok()?;
    Some(skip(tokens, BULLETS))
}

/// `2.`, `(2)`, `#2`, `b)`, `Step 2` or `Move 2:`
fn step_number(input: &mut Tokens) -> Parsed<()> {
    alt((
        (Number, one_of(AFTER_NUMBER)).void(),
        (one_of(OPEN), Number, one_of(CLOSE)).void(),
        (Comment, Number, all_of(AFTER_NUMBER)).void(),
        (Name, one_of([Stop, CloseRound])).void(),
        (Step, opt(Comment), Number, all_of(AFTER_NUMBER), opt(Arrow)).void(),
        (one_of(VERBS), opt(Comment), Number, one_of(AFTER_NUMBER)).void(),
    ))
    .parse_next(input)
}

/// `Move:`, `1st step:`, `To begin,` or `After that`
fn step_words(input: &mut Tokens) -> Parsed<()> {
    alt((
        (opt(OpenCurly), opt(Number), one_of([Step, Verb, Moves]), Colon).void(),
        (To, one_of([Step, Source]), Comma).void(),
        (On, This).void(),
    ))
    .parse_next(input)
}
