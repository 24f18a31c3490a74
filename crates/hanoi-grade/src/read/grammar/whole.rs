//! A move counts only if it is a whole item: its line, or one of a run of like moves.

use winnow::Parser;
use winnow::combinator::{alt, opt};

use super::found::Found;
use super::notations::{Joint, NOTATIONS};
use super::parser::{Parsed, Tokens, all_of, one_of, starts_with};
use super::phrases::{VERBS, bare_peg, two_pegs};
use super::{After, board, lead, record};
use crate::read::pattern::best_fit;
use crate::read::tokens::TokenKind::{self, *};
use crate::read::tokens::{Line, before, has, skip};
use crate::read::wording::Notation;

/// What may stand between a move and whatever follows it.
const JOINTS: &[TokenKind] = &[Stop, Comma, Bar, CloseCurly];

/// What a gloss may start with.
const GLOSS_SIGNS: &[TokenKind] =
    &[OpenRound, OpenSquare, OpenCurly, Colon, Comment, Ellipsis, Arrow, Dash];

/// A move that some tokens start with.
pub struct Candidate<'a> {
    pub found: Found,
    pub joint: Joint,
    is_bracketed: bool,
    /// The tokens after it.
    pub rest: Tokens<'a>,
}

/// What follows a whole move. Each but the first has the tokens from there on.
#[derive(Clone, Copy)]
pub enum Ending<'a> {
    Line,
    LikeMove(Tokens<'a>),
    OtherItem(Tokens<'a>),
    Gloss(Tokens<'a>),
}

/// The whole move that these tokens of the line start with.
pub fn whole_move<'a>(
    line: &Line,
    tokens: Tokens<'a>,
    after: After,
) -> Option<(Found, Ending<'a>)> {
    find(line, tokens, |mut candidate| {
        let ending = ending(line, &candidate, after)?;
        if matches!(ending, Ending::Line) && ends_in_fillers(line, before(tokens, candidate.rest)) {
            candidate.found.wording.has_aside = true;
        }
        Some((candidate.found, ending))
    })
}

/// Whether the line goes on after these tokens with words that were dropped, as in `A to C and back`.
fn ends_in_fillers(line: &Line, tokens: Tokens) -> bool {
    let Some(last) = tokens.last() else { return false };
    let mut later = line.scanner_at(last.end).take_while(|token| token.kind != End);
    later.any(|token| token.kind.is_word())
}

/// Gives the test each move that the tokens could start with, until it takes one.
pub fn find<'a, T>(
    line: &Line,
    tokens: Tokens<'a>,
    test: impl Fn(Candidate<'a>) -> Option<T>,
) -> Option<T> {
    // The tokens before a move's start are its lead.
    let offer = |start: Tokens, mut candidate: Candidate<'a>| {
        candidate.found.add_lead(before(tokens, start), line.text);
        if candidate.found.is_complete() { test(candidate) } else { None }
    };
    let starts = lead::starts(tokens);
    for start in starts.clone() {
        let candidate = as_pattern(line, start).or_else(|| as_record(line, start));
        if let Some(taken) = candidate.and_then(|candidate| offer(start, candidate)) {
            return Some(taken);
        }
    }
    for start in starts.filter(|start| !is_plain_prose(start)) {
        for index in 0..NOTATIONS.len() {
            let candidate = as_notation(line, start, index);
            if let Some(taken) = candidate.and_then(|candidate| offer(start, candidate)) {
                return Some(taken);
            }
        }
    }
    None
}

/// The move in the template or in a learnt wording that these tokens start with.
fn as_pattern<'a>(line: &Line, tokens: Tokens<'a>) -> Option<Candidate<'a>> {
    let worded = tokens.first().filter(|first| first.kind == Worded)?;
    let fit = best_fit(line.patterns, line.text, worded.start, line.pegs)?;
    Some(Candidate::new(Found::of_fit(&fit, line.text), Joint::Blank, tokens, &tokens[1..]))
}

fn as_record<'a>(line: &Line, tokens: Tokens<'a>) -> Option<Candidate<'a>> {
    let (found, rest) = record::find(line, tokens)?;
    Some(Candidate::new(found, Joint::Blank, tokens, rest))
}

/// The move that these tokens start with, in the notation that has this place in the table.
#[inline]
fn as_notation<'a>(line: &Line, tokens: Tokens<'a>, index: usize) -> Option<Candidate<'a>> {
    let row = &NOTATIONS[index];
    let mut rest = tokens;
    let parts = (row.parse)(&mut rest).ok()?;
    let found = Found::of_parts(Notation::Listed(index), parts, before(tokens, rest), line);
    Some(Candidate::new(found, row.joint, tokens, rest))
}

/// A quick test that spares most prose the notations. No move starts with two unknown words, a
/// closing bracket, or a number and a full stop.
fn is_plain_prose(tokens: Tokens) -> bool {
    let words = (Word, one_of([Word, Plural, State])).void();
    let end = one_of([CloseRound, CloseSquare, End]).void();
    starts_with(tokens, alt((words, end, (Number, Stop).void())))
}

impl<'a> Candidate<'a> {
    fn new(found: Found, joint: Joint, start: Tokens, rest: Tokens<'a>) -> Self {
        let is_bracketed = before(start, rest).last().is_some_and(|last| last.kind.closes());
        Self { found, joint, is_bracketed, rest }
    }
}

/// Whether the tokens start with a move, whole or not.
pub fn starts_move(line: &Line, tokens: Tokens) -> bool {
    find(line, tokens, |_| Some(())).is_some()
}

/// What follows the move, unless that makes it part of other text.
fn ending<'a>(line: &Line, candidate: &Candidate<'a>, after: After) -> Option<Ending<'a>> {
    let next = skip(candidate.rest, JOINTS);
    let joints = before(candidate.rest, next);
    let has_comma = has(joints, Comma);
    if next[0].kind == End {
        return Some(Ending::Line);
    }
    if is_like_move(line, candidate, joints, next) {
        return Some(Ending::LikeMove(next));
    }
    if starts_with(candidate.rest, hedge) {
        return None;
    }
    if matches!(next[0].kind, CloseRound | CloseSquare) {
        return Some(Ending::OtherItem(next));
    }
    // In a list of tuples, a further bracket or an ellipsis is the next item.
    let is_next_tuple = next[0].kind.opens() || next[0].kind == Ellipsis;
    if candidate.is_bracketed && has_comma && is_next_tuple {
        return Some(Ending::OtherItem(next));
    }
    if starts_gloss(joints, next) {
        return can_have_gloss(line, candidate).then_some(Ending::Gloss(candidate.rest));
    }
    if has_comma && after != After::LineEnd && candidate.joint != Joint::Line {
        return Some(Ending::OtherItem(next));
    }
    // Three like moves are a list wherever they stand, so a sentence may go on after them.
    let ends_list = after == After::MoreMoves && !candidate.found.wording.is_numbers;
    ends_list.then_some(Ending::Gloss(next))
}

/// Whether the next tokens are another move of the same run.
fn is_like_move(line: &Line, candidate: &Candidate, joints: Tokens, next: Tokens) -> bool {
    // A colon or a dash starts a gloss, even before a move.
    if matches!(next[0].kind, Colon | Dash) || has(joints, Bar) {
        return false;
    }
    let own = &candidate.found.wording;
    let is_parted = has(joints, Comma) || has(joints, Stop);
    let is_like = |later: Candidate| {
        let later = later.found.wording;
        let is_same = later.notation == own.notation;
        match candidate.joint {
            Joint::Line => false,
            Joint::Comma => is_same && is_parted,
            Joint::Blank if is_same => true,
            Joint::Blank => is_parted && !own.is_numbers && !later.is_numbers,
        }
    };
    find(line, next, |later| is_like(later).then_some(())).is_some()
}

/// Whether the tokens hold a route that goes on to another peg.
pub fn has_hedge(tokens: Tokens) -> bool {
    (0..tokens.len()).any(|index| starts_with(&tokens[index..], (two_pegs, hedge)))
}

/// ` or A`, ` -> B` or `, then to A`: a move that goes on to another peg is no move.
fn hedge(input: &mut Tokens) -> Parsed<()> {
    (all_of([Stop, Comma, Colon, OpenRound, OpenSquare, Dash]), all_of(VERBS)).parse_next(input)?;
    let link = alt(((Or, opt(one_of([To, On]))).void(), one_of([To, On, Arrow]).void()));
    let ends = [Stop, Comma, OpenRound, CloseRound, CloseSquare, Comment, Dash, Arrow, To, End];
    (link, bare_peg, opt(Rod), one_of(ends)).void().parse_next(input)
}

fn starts_gloss(joints: Tokens, next: Tokens) -> bool {
    if has(joints, Stop) || has(joints, Bar) {
        return true;
    }
    // `A -> C, state: …`
    let names_board = has(joints, Comma) && starts_with(next, (one_of([State, Plural]), Colon));
    GLOSS_SIGNS.contains(&next[0].kind) || names_board
}

/// After bare numbers, further numbers would be a drawing or a longer item.
fn can_have_gloss(line: &Line, candidate: &Candidate) -> bool {
    if candidate.joint == Joint::Blank || !candidate.found.wording.is_numbers {
        return true;
    }
    let rest = candidate.rest;
    let has_words = has(rest, Word) || has(rest, State) || has(rest, Comment);
    let after_marks = skip(rest, &[Stop, Comma, Bar, Colon, Arrow, Dash]);
    has_words || board::starting(line, after_marks).is_some()
}
