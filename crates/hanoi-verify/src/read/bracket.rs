//! What brackets hold: a move as a tuple or a record, or a board. Each may span several lines.

use hanoi_core::Puzzle;

use super::cursor::Cursor;
use super::disk;
use super::grammar::{Context, Grammar, Phrase};
use super::label::Labels;
use super::table::Role;
use super::token::{Kind, Token};
use super::written::{Mark, Notation, Written};

/// The most tokens in one member of a record, enough for a board.
const LONGEST_VALUE: usize = 200;
const DEEPEST_VALUE: usize = 3;
const MOST_MEMBERS: usize = 12;

const BETWEEN: [Kind; 2] = [Kind::Separator, Kind::EndOfLine];

/// Reads on from the bracket `open`.
pub(super) fn phrase(
    grammar: &Grammar,
    open: Token,
    cursor: &mut Cursor,
    follows_prose: bool,
) -> Option<Phrase> {
    if grammar.context != Context::AfterMove(Notation::Bracketed) {
        let is_stack = follows_prose && open.text == b"[" && cursor.attempt(lone_stack).is_some();
        if is_stack || cursor.attempt(|cursor| position(grammar.puzzle, cursor)).is_some() {
            return Some(Phrase::Mark(Mark::Board));
        }
    }
    let step = cursor.attempt(|cursor| tuple(&grammar.labels, open, cursor));
    step.map(Phrase::Move)
        .or_else(|| (open.text == b"{").then(|| record(&grammar.labels, open, cursor))?)
}

/// Takes the rest of `moves = [` or `"moves": [`, short of the bracket. `Last moves: [` is prose.
pub(super) fn opens_named_list(word: Token, cursor: &mut Cursor) -> bool {
    let rest = |cursor: &mut Cursor| {
        let sign = cursor.take(&[Kind::Colon])?;
        let is_code = sign.text == b"="
            || matches!(cursor.consumed()[word.start + word.text.len()], b'"' | b'\'');
        let mut ahead = *cursor;
        ahead.skip(&[Kind::EndOfLine]);
        (is_code && matches!(ahead.next().kind, Kind::Open(_))).then_some(())
    };
    word.text.eq_ignore_ascii_case(b"moves") && cursor.attempt(rest).is_some()
}

/// `[1, 0, 2]`, `("A", "C")`.
fn tuple(labels: &Labels, open: Token, cursor: &mut Cursor) -> Option<Written> {
    let first = Some(next_inside(cursor)).filter(|token| token.is_atom())?;
    let (second, third) = (next_inside(cursor), next_inside(cursor));
    let (disk, from, to) = match (first.kind, third.kind) {
        (_, Kind::Close) => (None, first, second),
        (Kind::Number(disk), _) if next_inside(cursor).kind == Kind::Close => {
            (Some(disk), second, third)
        }
        _ => return None,
    };
    Some(Written::new(Notation::Bracketed, open.start, disk, labels.of(from)?, labels.of(to)?))
}

fn next_inside<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    let mut tokens = std::iter::repeat_with(|| cursor.next()).take(8);
    tokens.find(|token| !BETWEEN.contains(&token.kind)).unwrap_or_else(|| cursor.next())
}

/// `{"disk": 1, "from": "A", "to": "C"}`, or the start of an object that has a list of `moves`.
fn record(labels: &Labels, open: Token, cursor: &mut Cursor) -> Option<Phrase> {
    let (mut disk, mut from, mut to, mut count) = (None, None, None, None);
    for _ in 0..MOST_MEMBERS {
        let key = next_inside(cursor);
        if key.kind == Kind::Close {
            let step = Written::new(Notation::Bracketed, open.start, disk, from?, to?);
            return Some(Phrase::Move(step));
        }
        if opens_named_list(key, cursor) {
            return Some(Phrase::Mark(Mark::NamedList { count }));
        }
        if !key.is_atom() || cursor.take(&[Kind::Colon]).is_none() {
            return None;
        }
        match Role::of([key]) {
            Some(Role::Disk) => disk = disk::in_field(cursor),
            Some(Role::From) => from = cursor.attempt(|cursor| labels.peg(cursor)),
            Some(Role::To) => to = cursor.attempt(|cursor| labels.peg(cursor)),
            None if key.text == b"count" => count = cursor.number(),
            None => {}
        }
        skip_value(cursor)?;
    }
    None
}

/// Goes to the end of a member's value, if that is a small one.
fn skip_value(cursor: &mut Cursor) -> Option<()> {
    let mut depth = 0;
    for _ in 0..LONGEST_VALUE {
        let mut ahead = *cursor;
        match ahead.next().kind {
            Kind::Separator | Kind::Close if depth == 0 => return Some(()),
            Kind::Tag(_) | Kind::Fence | Kind::End => break,
            Kind::Open(_) if depth == DEEPEST_VALUE => break,
            Kind::Open(_) => depth += 1,
            Kind::Close => depth -= 1,
            _ => {}
        }
        *cursor = ahead;
    }
    None
}

/// The end of `A holds [3, 2, 1]`: falling numbers, and no further tuple.
fn lone_stack(cursor: &mut Cursor) -> Option<()> {
    let mut disks = Vec::new();
    stack(cursor, &mut disks)?;
    let mut ahead = *cursor;
    let is_alone = !matches!(next_inside(&mut ahead).kind, Kind::Open(_))
        || cursor.peek().kind == Kind::EndOfLine;
    (is_alone && !disks.is_empty() && disks.is_sorted_by(|lower, upper| lower > upper))
        .then_some(())
}

/// One stack a peg, on one line, with every disk once: `[3, 2], [], [1]`.
fn position(puzzle: &Puzzle, cursor: &mut Cursor) -> Option<()> {
    let mut disks = Vec::new();
    stack(cursor, &mut disks)?;
    for _ in 1..puzzle.pegs() {
        cursor.take(&[Kind::Separator]);
        cursor.take(&[Kind::Open(b'['), Kind::Open(b'(')])?;
        stack(cursor, &mut disks)?;
    }
    disks.sort_unstable();
    disks.into_iter().eq(1..=puzzle.disks() as u64).then_some(())
}

/// Disks' numbers up to a closing bracket.
fn stack(cursor: &mut Cursor, disks: &mut Vec<u64>) -> Option<()> {
    loop {
        match cursor.next().kind {
            Kind::Number(disk @ 1..) => disks.push(disk),
            Kind::Separator => {}
            Kind::Close => return Some(()),
            _ => return None,
        }
    }
}
