//! The items that are neither moves nor text: fences, brackets, counts and `Final answer`.

use winnow::Parser;
use winnow::combinator::{alt, not, opt, preceded, terminated};
use winnow::error::EmptyError;

use super::notations::Joint;
use super::parser::{Parsed, Tokens, all_of, mark, one_of, starts_with};
use super::{After, Reading, board, lead, outline, whole};
use crate::read::item::ItemKind;
use crate::read::tokens::TokenKind::{self, *};
use crate::read::tokens::{Line, Token, before, has, skip};

/// A line such as ` ```text `.
pub fn is_fence(line: &Line) -> bool {
    let text = line.text[..line.last().start].trim_ascii();
    let language = text.strip_prefix(b"```").or(text.strip_prefix(b"~~~"));
    let is_in_name = |byte: &u8| byte.is_ascii_alphabetic() || b"`~+".contains(byte);
    line.is_whole() && language.is_some_and(|name| name.iter().all(is_in_name))
}

/// A line with nothing but a few marks, and not even a filler.
pub fn is_blank(line: &Line) -> bool {
    const MARKS: &[TokenKind] = &[Comma, Stop, Bar, CloseCurly];
    let mut all_tokens = line.scanner_at(0).take_while(|token| token.kind != End);
    skip(&line.tokens, MARKS)[0].kind == End && all_tokens.all(|token| MARKS.contains(&token.kind))
}

/// The bracket that opens or closes a list, at the start of the line's tokens.
pub fn bracket(line: &Line) -> Option<Reading> {
    let first = skip(&line.tokens, &[Comma]);
    if matches!(first[0].kind, CloseRound | CloseSquare) {
        let rest = skip(&first[1..], &[Stop, Comma]);
        return Some(Reading::up_to(rest, ItemKind::Close, After::Mark));
    }
    let open = lead::starts(&line.tokens).find(|start| opens_list(line, start))?;
    Some(Reading::up_to(&open[1..], ItemKind::Open { is_named: false }, After::Mark))
}

/// Whether these tokens start with the bracket of a list: `[[`, `[{`, `["`, `[A -> C` or a lone `[`.
pub fn opens_list(line: &Line, tokens: Tokens) -> bool {
    let [open, next, rest @ ..] = tokens else { return false };
    let is_sentence = |candidate: whole::Candidate| (candidate.joint == Joint::Blank).then_some(());
    match (open.kind, next.kind) {
        (OpenRound | OpenSquare, OpenRound | OpenSquare) => true,
        (OpenSquare, OpenCurly | Comment | End) => true,
        (OpenSquare, CloseSquare) => rest[0].kind == End,
        (OpenSquare, _) if is_quoted_after(line, *open) => !whole::starts_move(line, tokens),
        (OpenSquare, _) => whole::find(line, &tokens[1..], is_sentence).is_some(),
        _ => false,
    }
}

/// `moves = [`, or what comes before it on its line or in its JSON object.
pub fn named_list(line: &Line) -> Option<Reading> {
    let tokens = &line.tokens[..];
    let mut rests = (0..tokens.len()).map(|index| &tokens[index..]);
    let named = rests.find(|rest| is_named_list(line, rest))?;
    let words = before(tokens, named);
    let Some(first) = skip(words, &[Dash, Comma]).first() else {
        let open = ItemKind::Open { is_named: true };
        return Some(Reading::up_to(&named[3..], open, After::Mark));
    };
    let kind = match first.kind {
        Comment => return None,
        OpenCurly => earlier_fields(words),
        _ => ItemKind::Text(outline::of(line, words)),
    };
    Some(Reading::up_to(named, kind, After::Mark))
}

/// What a JSON object has before its moves. That is a count if it has a field such as `total`.
fn earlier_fields(tokens: Tokens) -> ItemKind {
    match tokens.windows(3).find(|field| starts_with(field, (Total, Colon, Number))) {
        Some(field) => count_at(field[2]),
        None => ItemKind::Header,
    }
}

/// Whether the tokens start with `moves = [` or `"moves": [`, and a list follows.
fn is_named_list(line: &Line, tokens: Tokens) -> bool {
    if !starts_with(tokens, (Moves, Colon, one_of([OpenSquare, OpenRound]))) {
        return false;
    }
    let is_code = starts_with(tokens, (Moves, mark('='))) || is_quoted_after(line, tokens[0]);
    let list = &tokens[2..];
    is_code && !whole::starts_move(line, list) && board::starting(line, list).is_none()
}

fn is_quoted_after(line: &Line, token: Token) -> bool {
    matches!(line.text.get(token.end), Some(b'"' | b'\''))
}

/// A line that gives a number of moves, and nothing else.
pub fn count(line: &Line) -> Option<Reading> {
    let end = (all_of([Comma, CloseCurly]), End);
    let alone = terminated(Number, not(Stop));
    let mut count = preceded(all_of([Comma]), terminated(alt((count_in_words, alone)), end));
    let digits = count.parse(&line.tokens[..]).ok()?;
    line.text_of(digits)[0].is_ascii_digit().then(|| Reading::line(line, count_at(digits)))
}

/// `7 moves`, `Total moves: 7` or `Moves: 7`
fn count_in_words(input: &mut Tokens) -> Parsed<Token> {
    let words = || all_of([Total, Verb, Moves]);
    let (before, colon) = (words(), opt(Colon)).parse_next(input)?;
    let (digits, after, _) = (Number, words(), opt(Stop)).parse_next(input)?;
    // `Move 7` is a step's number.
    let has_heading = !before.is_empty() && colon.is_some();
    let is_count = has_heading || has(before, Total) || !after.is_empty();
    if is_count { Ok(digits) } else { Err(EmptyError) }
}

fn count_at(digits: Token) -> ItemKind {
    ItemKind::Count { offset: digits.start as u16 }
}

/// The words `Final answer` at the start of the line. What follows them is read as a new line.
pub fn final_answer(line: &Line) -> Option<Reading> {
    let answer = skip(&line.tokens, &[Dash, Comment])[0];
    if !line.text_of(answer).eq_ignore_ascii_case(b"answer") {
        return None;
    }
    // `Final` is a filler, and so not among the line's tokens.
    let mut words = line.scanner_at(0).filter(|token| token.kind.is_word());
    let is_final = line.text_of(words.next()?).eq_ignore_ascii_case(b"final");
    let reading = Reading::new(ItemKind::FinalAnswer, answer.end, After::LineEnd);
    (is_final && words.next()? == answer).then_some(reading)
}

/// `|---|:-:|` under a table's header.
pub fn is_rule(line: &Line) -> bool {
    has(&line.tokens, Bar) && skip(&line.tokens, &[Bar, Dash, Colon])[0].kind == End
}
