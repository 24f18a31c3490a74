//! The phrases that notations share: a peg, a route from one peg to another, and a disk.

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, terminated};

use super::parser::{Parsed, Tokens, all_of, one_of, token};
use crate::read::tokens::Token;
use crate::read::tokens::TokenKind::{self, *};

pub const OPEN: [TokenKind; 2] = [OpenRound, OpenSquare];
pub const CLOSE: [TokenKind; 2] = [CloseRound, CloseSquare];
pub const VERBS: [TokenKind; 2] = [Verb, Moves];

/// The labels of a move's two pegs.
#[derive(Clone, Copy)]
pub struct Route {
    pub from: Token,
    pub to: Token,
}

/// What a move says of its disk.
#[derive(Clone, Copy)]
pub enum DiskName {
    /// `disk 1`
    Number(Token),
    /// `1 disk`, which may say how many disks move, and not which
    Counted(Token),
    /// `the smallest disk`
    Size(Token),
    /// `the next smallest disk`
    Vague,
    /// `disk {n}`
    Placeholder,
    /// `the top disk`
    Unsaid,
}

/// `(`, `[` or `{`
#[inline]
pub fn opening_bracket(input: &mut Tokens) -> Parsed<Token> {
    token(|token| token.kind.opens()).parse_next(input)
}

/// `)`, `]` or `}`
#[inline]
pub fn closing_bracket(input: &mut Tokens) -> Parsed<Token> {
    token(|token| token.kind.closes()).parse_next(input)
}

/// `A`, `peg 1`, `the left rod`, `A (source)` or `the middle stick (B)`. It gives the label.
pub fn peg(input: &mut Tokens) -> Parsed<Token> {
    let remark = (one_of(OPEN), side_or_role, opt(Rod), one_of(CLOSE));
    let labelled = alt((described_peg, rod_and_label, label));
    terminated(labelled, (opt(Rod), opt(remark))).parse_next(input)
}

/// `source rod A` or `the middle stick (B)`
fn described_peg(input: &mut Tokens) -> Parsed<Token> {
    let in_brackets = delimited(one_of(OPEN), alt((rod_and_label, Name)), one_of(CLOSE));
    let label = alt((rod_and_label, preceded(opt(Rod), in_brackets), Name, Number));
    // After `the left rod`, an unknown word is more of the sentence.
    preceded(side_or_role, label.verify(|label| label.kind != Word)).parse_next(input)
}

/// `rod A` or `peg #1`
fn rod_and_label(input: &mut Tokens) -> Parsed<Token> {
    preceded((Rod, opt(one_of([Colon, Comment, Dash]))), label).parse_next(input)
}

/// `A`, `1`, `[A]`, or an unknown word such as `red`
fn label(input: &mut Tokens) -> Parsed<Token> {
    let word = || token(|token| token.is_cell() || token.kind == Word);
    alt((word(), delimited(one_of(OPEN), word(), one_of(CLOSE)))).parse_next(input)
}

fn side_or_role(input: &mut Tokens) -> Parsed<Token> {
    let is_middle = |token: &Token| token.kind == Size && token.is_label;
    alt((one_of([Side, Source, Target, Spare]), token(is_middle))).parse_next(input)
}

/// `A`, `1` or `peg1`, where no other word says that it is a peg
pub fn bare_peg(input: &mut Tokens) -> Parsed<Token> {
    let label = || token(|token| token.is_cell() && token.kind != Half);
    alt((preceded(Rod, label()), label())).parse_next(input)
}

/// `from A to C`, `A to C` or `A -> C`. It is none if it goes on, as `A -> B -> C` does.
pub fn route(input: &mut Tokens) -> Parsed<Route> {
    let goes_on = (one_of([To, Arrow]), bare_peg);
    terminated(two_pegs, not(goes_on)).parse_next(input)
}

/// A route, whatever follows it.
pub fn two_pegs(input: &mut Tokens) -> Parsed<Route> {
    alt((from_to, on_to, peg_to_peg)).parse_next(input)
}

/// `from A to C` or `off A and put it on C`
fn from_to(input: &mut Tokens) -> Parsed<Route> {
    let from = preceded((From, opt(Colon)), peg).parse_next(input)?;
    (opt(one_of([Comma, Bar])), all_of(VERBS)).parse_next(input)?;
    let link = alt((preceded(opt(Arrow), one_of([To, On])), Arrow));
    let to = preceded((link, opt(Colon)), peg).parse_next(input)?;
    Ok(Route { from, to })
}

/// `on A to C`
fn on_to(input: &mut Tokens) -> Parsed<Route> {
    preceded((On, opt(Colon)), peg_to_peg).parse_next(input)
}

/// `A -> C` or `A to C`, but not `Welcome to Hanoi`
fn peg_to_peg(input: &mut Tokens) -> Parsed<Route> {
    let from = peg.parse_next(input)?;
    let after_arrow = preceded(Arrow, alt((preceded(To, peg), peg)));
    let after_to = preceded((opt(one_of([Comma, Bar])), all_of(VERBS), To, opt(Colon)), peg);
    let after_to = after_to.verify(|to| from.kind != Word && to.kind != Word);
    alt((after_arrow, after_to))
        .map(|to| Route { from, to })
        .verify(has_pegs_of_one_kind)
        .parse_next(input)
}

/// Whether both pegs are numbers, or neither is. `A -> 3` is part of a board.
pub fn has_pegs_of_one_kind(route: &Route) -> bool {
    (route.from.kind == Number) == (route.to.kind == Number)
}

/// `disk 1`, `the smallest disk`, `a disk`, `1 disk` or `the small disk (1)`
pub fn disk(input: &mut Tokens) -> Parsed<DiskName> {
    let article = alt((This, terminated(Name, peek(one_of([Disk, Size])))));
    opt(article).parse_next(input)?;
    let unsaid = Disk.value(DiskName::Unsaid);
    let name = alt((numbered_disk, sized_disk, counted_disk, unsaid)).parse_next(input)?;
    let Some(second_name) = opt(aside).parse_next(input)?.flatten() else { return Ok(name) };
    // A number says more than a size does.
    match (name, second_name) {
        (DiskName::Number(_), _) => Ok(name),
        (DiskName::Unsaid, _) | (_, DiskName::Number(_)) => Ok(second_name),
        _ => Ok(name),
    }
}

/// `disk 1`, `small disk #1`, `disk of size 1` or `disk=1`
fn numbered_disk(input: &mut Tokens) -> Parsed<DiskName> {
    (opt(Next), opt(Size), Disk, opt(Disk)).parse_next(input)?;
    // In `Move a disk: 1 -> 3` the number is a peg.
    let after_colon = preceded((Colon, not(route)), Number);
    let number = alt((preceded(opt(one_of([Comment, Dash])), Number), after_colon));
    number.map(DiskName::Number).parse_next(input)
}

/// `smallest disk` or `the largest`
fn sized_disk(input: &mut Tokens) -> Parsed<DiskName> {
    // `middle` alone is a peg.
    let size = alt((terminated(Size, Disk), token(|token| token.kind == Size && !token.is_label)));
    let (next, size) = (opt(Next), size).parse_next(input)?;
    Ok(if next.is_some() { DiskName::Vague } else { DiskName::Size(size) })
}

/// `1 disk` or `1st disk`
fn counted_disk(input: &mut Tokens) -> Parsed<DiskName> {
    let (number, _) = (Number, Disk).parse_next(input)?;
    // In `1 disk 2 from A`, the first number is a step's. In `1 disk 2 -> 3`, the second is a peg.
    not((Number, not(one_of([To, Arrow])))).parse_next(input)?;
    Ok(DiskName::Counted(number))
}

/// `(1)`, `(the smallest)` or `(red)` after a disk. It may give the disk another name.
pub fn aside(input: &mut Tokens) -> Parsed<Option<DiskName>> {
    let words = all_of([Next, Size, Disk, Number, Word, Colon]);
    let number = delimited(OpenSquare, Number.take(), CloseSquare);
    let words = alt((delimited(OpenRound, words, CloseRound), number)).parse_next(input)?;
    Ok(disk_among(words))
}

/// The disk that some words name: by their first number, or else by their size.
pub fn disk_among(words: Tokens) -> Option<DiskName> {
    let first = |kind| words.iter().find(|token| token.kind == kind).copied();
    if let Some(number) = first(Number) {
        return Some(DiskName::Number(number));
    }
    if first(Next).is_some() {
        return Some(DiskName::Vague);
    }
    first(Size).map(DiskName::Size)
}
