//! The items that are no moves: what starts and ends lists, glosses, boards and text.

use super::found::Joint;
use super::line::Line;
use super::outline;
use super::position::Board;
use super::reading::{Context, Grounds, Reading};
use crate::read::item::{Kind, Title};
use crate::read::text::lines;
use crate::read::tokens::{LINE_END, Scanner, Tokens, number};

/// The text before this token, or else the whole line, as an item of this kind.
pub fn before(tokens: &Tokens, end: usize, kind: Kind, next: Context) -> Reading {
    match (tokens.list.get(end), tokens.line_end) {
        (Some(token), _) => Reading::new(kind, token.start, next),
        (None, line_end) => {
            Reading::new(kind, line_end.unwrap_or(tokens.text.len()), Context::Nothing)
        }
    }
}

/// A line that has nothing, or only a fence.
pub fn empty(tokens: &Tokens) -> Option<Reading> {
    let text = tokens.text[..tokens.line_end?].trim_ascii();
    let language = text.strip_prefix(b"```").or(text.strip_prefix(b"~~~"));
    let kind = if language.is_some_and(|name| {
        name.iter().all(|byte| byte.is_ascii_alphabetic() || b"`~+".contains(byte))
    }) {
        Kind::Fence
    } else if tokens.skip(0, b",.|}") == tokens.len() && !has_words(tokens) {
        Kind::Blank
    } else {
        return None;
    };
    Some(Reading {
        grounds: Grounds::new(tokens, None, &[]),
        ..before(tokens, usize::MAX, kind, Context::Nothing)
    })
}

/// Whether the line has any word, be it a filler.
fn has_words(tokens: &Tokens) -> bool {
    let mut words = lines::first(&tokens.text[..tokens.line_end.unwrap_or(0)])
        .split(|byte| !byte.is_ascii_alphabetic());
    !tokens.text.starts_with(b"<")
        && !tokens.text.starts_with(b"\\")
        && words.any(|word| word.len() > 1)
}

/// What follows a move: a bracket, after which the line goes on, or else the rest of the line.
pub fn gloss(tokens: &Tokens, board: Option<&Board>) -> Option<Reading> {
    let first = tokens.skip(0, b".,");
    let end = (tokens.class(first) == b'(').then(|| tokens.after_group(first)).flatten();
    let end = end
        .map(|end| tokens.skip(end, b".,"))
        .into_iter()
        .chain(board.map(|board| board.first))
        .min();
    if end.is_none() && tokens.line_end.is_none() {
        return tokens.is_all_in_sight().then(|| text(tokens, false));
    }
    let grounds = Grounds::new(tokens, end, &[]);
    Some(Reading {
        grounds,
        ..before(tokens, end.unwrap_or(usize::MAX), Kind::Gloss, Context::Run)
    })
}

/// A bracket, an ellipsis, a count or `Final answer` at the start.
pub fn at_start(line: &Line, scanner: &Scanner, context: Context) -> Option<Reading> {
    let tokens = &line.tokens;
    let first = tokens.skip(0, b",");
    let next = if context == Context::Prose { context } else { Context::Run };
    let single = |kind, index: usize| {
        let grounds =
            Grounds::new(tokens, tokens.line_end.is_none().then(|| tokens.len() - 1), &[]);
        Some(Reading { grounds, ..before(tokens, tokens.skip(index + 1, b".,"), kind, next) })
    };
    if tokens.class(first) == b')' {
        return single(Kind::Close, first);
    } else if tokens.class(first) == b'~' {
        return single(Kind::Text, first);
    } else if let Some(open) = outline::starts(tokens, 0).find(|&index| opens_list(line, index)) {
        return single(Kind::Open { is_named: false }, open);
    } else if tokens.line_end.is_some() && tokens.len() < 16 && outline::is_count(tokens) {
        let count = number(tokens.text(tokens.classes.iter().position(|&class| class == b'n')?))?;
        return Some(before(tokens, usize::MAX, Kind::Count(count), next));
    }
    (tokens.class(tokens.skip(0, b"-#")) == b'w').then_some(())?;
    let mut words = scanner.clone().skip_while(|token| b"-#".contains(&token.class));
    let mut is_next = |word: &[u8]| {
        words.next().filter(|token| tokens.text[token.span()].eq_ignore_ascii_case(word))
    };
    let answer = is_next(b"final")
        .and_then(|_| is_next(b"answer"))
        .filter(|_| context == Context::Nothing)?;
    Some(Reading::new(Kind::FinalAnswer, answer.end, Context::Nothing))
}

/// `moves = [`, or what comes before it on its line or in its JSON object.
pub fn named_list(line: &Line) -> Option<Reading> {
    let tokens = &line.tokens;
    let is_name = |&index: &usize| {
        tokens.classes[index..].starts_with(b"v:(")
            && tokens.text(index).eq_ignore_ascii_case(b"moves")
            && (tokens.text(index + 1) == b"="
                || b"\"'".contains(&tokens.text[tokens.list[index].end]))
            && tokens.list[index + 2].start != line.board_start
            && !line.has_move_at(index + 2)
    };
    let name = (0..tokens.len()).find(is_name).filter(|_| tokens.class(0) != b'#')?;
    if name == tokens.skip(0, b"-,") {
        return Some(before(tokens, name + 3, Kind::Open { is_named: true }, Context::Run));
    }
    let count = tokens.classes[..name].windows(3).position(|field| field == b"c:n");
    let kind = match count.and_then(|key| number(tokens.text(key + 2))) {
        _ if tokens.class(0) != b'{' => Kind::Text,
        Some(count) => Kind::Count(count),
        None => Kind::Header,
    };
    Some(before(tokens, name, kind, Context::Run))
}

/// The words before a list in brackets.
pub fn before_list(line: &Line) -> Option<Reading> {
    let tokens = &line.tokens;
    let is_open = |&index: &usize| {
        opens_list(line, index)
            || tokens.class(index) == b'{' && tokens.class(index + 1) == LINE_END
    };
    let open = (1..tokens.len()).find(is_open).filter(|_| tokens.class(0) != b'#')?;
    let is_set_off = outline::title(tokens, open).is_some_and(|title| title != Title::RunOn);
    Some(before(tokens, open, Kind::Text, if is_set_off { Context::Run } else { Context::Prose }))
}

fn opens_list(line: &Line, index: usize) -> bool {
    let tokens = &line.tokens;
    tokens.class(index) == b'('
        && tokens.list[index].start < line.board_start
        && match (tokens.text(index), tokens.class(index + 1)) {
            (_, b'(') | (b"[", b'{' | b'#' | LINE_END) => true,
            (b"[", b')') => tokens.len() == 2,
            (b"[", _) => {
                b"\"'".contains(&tokens.text[tokens.list[index].end]) && !line.has_move_at(index)
                    || line
                        .find(index + 1, |found| (found.joint == Joint::Blank).then_some(()))
                        .is_some()
            }
            _ => false,
        }
}

/// The line as text, or as much of a long one as has been seen.
pub fn text(tokens: &Tokens, has_table: bool) -> Reading {
    let is_rule = tokens.classes.contains(&b'|') && tokens.skip(0, b"|-:") == tokens.len();
    let kind = match tokens.class(0) {
        _ if has_table && is_rule => Kind::Header,
        b'#' => Kind::Comment,
        _ if tokens.classes.iter().any(|&class| class.is_ascii_lowercase() && class != b'n') => {
            Kind::Text
        }
        _ => Kind::Drawing,
    };
    // The last few tokens are seen again, in case they start a named list.
    let end =
        if tokens.line_end.is_some() { usize::MAX } else { tokens.len().saturating_sub(4).max(1) };
    let reading = before(
        tokens,
        end.min(tokens.len() - usize::from(tokens.line_end.is_none())),
        kind,
        Context::Prose,
    );
    Reading { grounds: Grounds::new(tokens, None, &[]), ..reading }
}
