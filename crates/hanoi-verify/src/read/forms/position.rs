//! The disks on each peg, from the bottom: `[3, 2] [] [1]`, or `A: 3 2`, `B:` and `C: 1`.

use hanoi_core::Puzzle;

use super::tuple::next_inside;
use crate::read::label::{Labels, Meaning};
use crate::read::phrases::peg;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::token::{Kind, Token};
use crate::read::tokens::word::Word;

const OPEN: [Kind; 2] = [Kind::Open(b'['), Kind::Open(b'(')];

type Stack<'a> = Vec<Token<'a>>;

/// A stack for each peg, in brackets of their own or under their pegs' labels.
pub fn read(puzzle: &Puzzle, labels: &Labels, cursor: &mut Cursor) -> Option<Vec<Vec<u32>>> {
    let pegs = puzzle.pegs();
    let stacks = match cursor.peek().kind {
        Kind::Open(b'{') => enclosed(cursor, |cursor| labelled(labels, cursor, pegs, true)),
        Kind::Open(_) => cursor
            .attempt(|cursor| enclosed(cursor, |cursor| in_a_row(cursor, pegs, true)))
            .or_else(|| in_a_row(cursor, pegs, false)),
        _ => labelled(labels, cursor, pegs, false),
    }?;

    // Stacks that are all as long as moves are a position only if they have every disk once.
    let could_be_moves = stacks.iter().all(|stack| (2..=4).contains(&stack.len()));
    if could_be_moves && stacks.iter().map(Vec::len).sum::<usize>() != puzzle.disks() {
        return None;
    }
    let stacks: Vec<_> = stacks.iter().map(|stack| disks(cursor, stack)).collect::<Option<_>>()?;
    let mut all = stacks.concat();
    all.sort_unstable();
    (!could_be_moves || all.into_iter().eq(1..=puzzle.disks() as u32)).then_some(stacks)
}

/// The end of `A holds [3, 2, 1]`: falling numbers, and no further tuple.
pub fn lone_stack(cursor: &mut Cursor) -> Option<()> {
    cursor.sees(&OPEN[..1]).then_some(())?;
    let stack = bracketed(cursor).filter(|stack| !stack.is_empty())?;
    let is_alone = cursor.sees(&[Kind::EndOfLine])
        || !matches!(cursor.look_ahead(next_inside).kind, Kind::Open(_));
    is_alone.then_some(())?;
    disks(cursor, &stack)?.is_sorted_by(|lower, upper| lower > upper).then_some(())
}

fn disks(cursor: &mut Cursor, stack: &Stack) -> Option<Vec<u32>> {
    let disk = |token: &Token| cursor.value(token.text)?.try_into().ok().filter(|&disk| disk > 0);
    stack.iter().map(disk).collect()
}

/// What the bracket that comes next holds.
fn enclosed<'a, T>(
    cursor: &mut Cursor<'a>,
    inside: impl FnOnce(&mut Cursor<'a>) -> Option<T>,
) -> Option<T> {
    cursor.next();
    cursor.skip(&[Kind::EndOfLine]);
    let found = inside(cursor)?;
    (next_inside(cursor).kind == Kind::Close).then_some(found)
}

fn in_a_row<'a>(cursor: &mut Cursor<'a>, pegs: usize, may_wrap: bool) -> Option<Vec<Stack<'a>>> {
    let between = [Kind::Separator, Kind::EndOfLine];
    let stack = |peg| {
        if peg > 0 {
            cursor.skip(&between[..1 + usize::from(may_wrap)]);
        }
        bracketed(cursor)
    };
    (0..pegs).map(stack).collect()
}

fn labelled<'a>(
    labels: &Labels,
    cursor: &mut Cursor<'a>,
    pegs: usize,
    is_enclosed: bool,
) -> Option<Vec<Stack<'a>>> {
    let mut stacks: Vec<(usize, Stack)> = Vec::new();
    for index in 0..pegs {
        if index > 0 {
            cursor.skip(&[Kind::Separator, Kind::EndOfLine, Kind::Dash]);
        }
        // A bare number before a colon is more likely a step's.
        let is_label = is_enclosed || matches!(cursor.peek().kind, Kind::Word(_));
        let label = is_label.then(|| peg::phrase(labels, cursor))??;
        let peg = match label.meaning {
            Meaning::Named(peg) | Meaning::Side(peg) => peg.index(),
            Meaning::Unknown => return None,
            _ => index,
        };
        let has_colon =
            cursor.take(&[Kind::Colon, Kind::Arrow]).is_some_and(|sign| sign.kind == Kind::Colon);
        let stack = cursor.attempt(bracketed).or_else(|| has_colon.then(|| unbracketed(cursor)))?;
        stacks.push((peg, stack));
    }
    stacks.sort_by_key(|(peg, _)| *peg);
    let has_each_peg = stacks.iter().map(|(peg, _)| *peg).eq(0..pegs);
    let is_whole = !cursor.sees(&[Kind::Arrow, Kind::Word(Word::To)]);
    (has_each_peg && is_whole).then(|| stacks.into_iter().map(|(_, stack)| stack).collect())
}

fn bracketed<'a>(cursor: &mut Cursor<'a>) -> Option<Stack<'a>> {
    cursor.take(&OPEN)?;
    let mut stack = Vec::new();
    loop {
        let token = next_inside(cursor);
        match token.kind {
            Kind::Number => stack.push(token),
            Kind::Close => return Some(stack),
            _ => return None,
        }
    }
}

/// `3 2`, `3, 2`, or nothing, which may be written as `-` or `empty`.
fn unbracketed<'a>(cursor: &mut Cursor<'a>) -> Stack<'a> {
    if cursor.sees(&[Kind::Dash]) || cursor.peek().text.eq_ignore_ascii_case(b"empty") {
        cursor.next();
    }
    let disk = |cursor: &mut Cursor<'a>| {
        cursor.take(&[Kind::Separator]);
        cursor.take(&[Kind::Number])
    };
    std::iter::from_fn(|| cursor.attempt(disk)).collect()
}
