//! The notations. To add one, write a function like those below, and give it a row in the table.
//!
//! A function takes its move's [tokens](crate::read::tokens) off the input, and says which of them
//! are the pegs and the disk. [`parser`](super::parser) explains `opt`, `alt` and the rest. Bullets,
//! step numbers, glosses and any other numbers are dealt with elsewhere.
//!
//! A mark can be asked for by itself, as in `mark('/')`. A word is known only by its kind, which is
//! `Word` unless [the table of words](crate::read::tokens::words) gives it another. A first line
//! with `needs` only saves time.

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, terminated};

use super::parser::{Parsed, Tokens, all_of, needs, one_of, token};
use super::phrases::{CLOSE, OPEN, VERBS, closing_bracket, opening_bracket};
use super::phrases::{
    DiskName, Route, bare_peg, disk, disk_among, has_pegs_of_one_kind, peg, route,
};
use crate::read::tokens::Token;
use crate::read::tokens::TokenKind::*;

/// The first row that fits a whole item is used. Each example takes the smallest disk to the third
/// peg, and a test reads it.
pub const NOTATIONS: &[Row] = &[
    row(triple, Joint::Blank, "[1, A, C]"),
    row(pair, Joint::Blank, "(A, C)"),
    row(action, Joint::Blank, "(move d1 d2 peg3)"),
    row(disk_last, Joint::Blank, "From A to C move disk 1"),
    row(sentence, Joint::Blank, "Move disk 1 from A to C"),
    row(onto_disk, Joint::Blank, "Move disk 1 from A onto disk 2 on C"),
    row(on_top_of_disk, Joint::Blank, "Move disk 1 from A to C on top of disk 2"),
    row(target_first, Joint::Blank, "Move disk 1 to C from A"),
    row(source_and_target, Joint::Blank, "source: A, target: C"),
    row(back_arrow, Joint::Blank, "C <- A"),
    row(target_only, Joint::Blank, "Put disk 1 on C"),
    row(placeholder, Joint::Blank, "Move disk {n} from A to C"),
    row(bare_triple, Joint::Comma, "1 A C"),
    row(bare_pair, Joint::Comma, "A C"),
    row(separated_triple, Joint::Line, "1;A;C"),
    row(separated_pair, Joint::Line, "A,C"),
    row(number_and_target, Joint::Comma, "1 -> C"),
];

pub struct Row {
    pub parse: fn(&mut Tokens) -> Parsed<Parts>,
    pub joint: Joint,
    #[cfg_attr(not(test), expect(dead_code))]
    example: &'static str,
}

/// What it takes to part a move from a like one on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    /// Its words or marks show where it ends, as in `A -> B A -> C`. Most notations are like that.
    Blank,
    /// It is only numbers and labels, so it takes a comma: `A B, A C`.
    Comma,
    /// It has commas of its own, and so needs a line to itself.
    Line,
}

/// The tokens that say what moves where.
#[derive(Clone, Copy)]
pub struct Parts {
    pub disk: DiskName,
    pub from: Option<Place>,
    pub to: Place,
}

#[derive(Clone, Copy)]
pub enum Place {
    /// The peg with this label.
    Peg(Token),
    /// The top of the disk with this number.
    OnDisk(Token),
}

const fn row(parse: fn(&mut Tokens) -> Parsed<Parts>, joint: Joint, example: &'static str) -> Row {
    Row { parse, joint, example }
}

impl Parts {
    fn new(disk: DiskName, from: Token, to: Token) -> Self {
        Self { disk, from: Some(Place::Peg(from)), to: Place::Peg(to) }
    }

    fn without_source(disk: DiskName, to: Token) -> Self {
        Self { disk, from: None, to: Place::Peg(to) }
    }
}

/// `(move d1 d2 peg3)`: the disk, what it lies on, and what it will lie on
fn action(input: &mut Tokens) -> Parsed<Parts> {
    let place = || alt((preceded(Disk, Number).map(Place::OnDisk), bare_peg.map(Place::Peg)));
    let open = opt(one_of(OPEN)).parse_next(input)?;
    let (_, _, disk, from, to) = (Verb, Disk, Number, place(), place()).parse_next(input)?;
    if open.is_some() {
        one_of(CLOSE).parse_next(input)?;
    }
    Ok(Parts { disk: DiskName::Number(disk), from: Some(from), to })
}

/// `Move disk 1 from A to C`, `Disk 1: A -> C`, `A to C` or `A -> C (disk 1)`
fn sentence(input: &mut Tokens) -> Parsed<Parts> {
    let (first_name, Route { from, to }) = (opening, route).parse_next(input)?;
    let last_name = opt(disk_in_brackets).parse_next(input)?;
    let disk = match first_name {
        DiskName::Unsaid => last_name.unwrap_or(first_name),
        _ => first_name,
    };
    Ok(Parts::new(disk, from, to))
}

/// What a sentence has before its pegs: `Move disk 1`, `1 | 3:`, `Move 1` or nothing
fn opening(input: &mut Tokens) -> Parsed<DiskName> {
    // `Moves 1 to 3` are three moves.
    not((Moves, Number)).parse_next(input)?;
    (opt(loose_number), opt(loose_number)).parse_next(input)?;
    // `Move 1 --> A to C` has an arrow that is no part of its route.
    opt((verbs, opt((no_route, Number, Arrow)))).parse_next(input)?;
    // In `Move 1 from A`, the number can only be the disk.
    let moved_number = terminated(Number, peek(From)).map(DiskName::Number);
    let named_disk = delimited(no_route, disk, opt(one_of([Colon, Comma, Bar, Dash, Arrow])));
    let any_disk = preceded(opt(loose_number), opt(named_disk));
    let name = alt((moved_number.map(Some), any_disk)).parse_next(input)?;
    opt(verbs).parse_next(input)?;
    Ok(name.unwrap_or(DiskName::Unsaid))
}

/// `3` or `3:`, unless that starts the route or the disk's name
fn loose_number(input: &mut Tokens) -> Parsed<()> {
    (peek(Number), no_route, not(disk)).parse_next(input)?;
    (Number, opt(one_of([Colon, Comma, Bar, Dash]))).void().parse_next(input)
}

/// `move` or `pick up and move`
fn verbs(input: &mut Tokens) -> Parsed<()> {
    (peek(one_of(VERBS)), no_route, all_of(VERBS)).void().parse_next(input)
}

/// Makes sure that what comes next is not the first peg, as the `1` of `1 -> 3` is.
fn no_route(input: &mut Tokens) -> Parsed<()> {
    not((peek(token(Token::is_cell)), route)).parse_next(input)
}

/// `(disk 1)` or `[small]`. In `(1)` the number has no name.
fn disk_in_brackets(input: &mut Tokens) -> Parsed<DiskName> {
    let named = alt(((Disk, opt(Colon), Number).take(), (Size, opt(Disk)).take()));
    let named = delimited(one_of(OPEN), named.verify_map(disk_among), one_of(CLOSE));
    let unnamed = (OpenRound, opt((Word, opt(Colon))), Number, CloseRound);
    alt((named, unnamed.value(DiskName::Unsaid))).parse_next(input)
}

/// `From A to C move disk 1`
fn disk_last(input: &mut Tokens) -> Parsed<Parts> {
    let Route { from, to } = preceded(all_of(VERBS), route).parse_next(input)?;
    (opt(one_of([Comma, Colon])), opt(Verb), Disk).parse_next(input)?;
    let number = Number.parse_next(input)?;
    Ok(Parts::new(DiskName::Number(number), from, to))
}

/// `Move disk 1 from A onto disk 2 on C`
fn onto_disk(input: &mut Tokens) -> Parsed<Parts> {
    needs([On], input)?;
    let (name, _, from) = (opening, From, peg).parse_next(input)?;
    let to = preceded((all_of(VERBS), one_of([To, On]), disk, On), peg).parse_next(input)?;
    Ok(Parts::new(name, from, to))
}

/// `Move disk 1 from A to C on top of disk 2`
fn on_top_of_disk(input: &mut Tokens) -> Parsed<Parts> {
    needs([On], input)?;
    terminated(sentence, (opt(Comma), On, disk)).parse_next(input)
}

/// `Move disk 1 to C from A`
fn target_first(input: &mut Tokens) -> Parsed<Parts> {
    needs([From, Source], input)?;
    let disk = opening.parse_next(input)?;
    let link = alt(((one_of([To, On]), opt(Colon)).void(), (Target, Colon).void()));
    let to = preceded(link, peg).parse_next(input)?;
    let link = alt(((From, opt(Colon)).void(), (Source, Colon).void()));
    let from = preceded((opt(Comma), all_of(VERBS), link), peg).parse_next(input)?;
    Ok(Parts::new(disk, from, to))
}

/// `source: A, target: C`
fn source_and_target(input: &mut Tokens) -> Parsed<Parts> {
    needs([Target], input)?;
    let disk = opening.parse_next(input)?;
    let from = preceded((Source, Colon), peg).parse_next(input)?;
    let to = preceded((opt(Comma), Target, Colon), peg).parse_next(input)?;
    Ok(Parts::new(disk, from, to))
}

/// `C <- A` or `Disk 1: C <- A`
fn back_arrow(input: &mut Tokens) -> Parsed<Parts> {
    needs([BackArrow], input)?;
    let route = || {
        (peg, BackArrow, peg).map(|(to, _, from)| Route { from, to }).verify(has_pegs_of_one_kind)
    };
    let alone = route().map(|route| (DiskName::Unsaid, route));
    let (disk, Route { from, to }) = alt((alone, (opening, route()))).parse_next(input)?;
    Ok(Parts::new(disk, from, to))
}

/// `Put disk 1 on C` or `Disk 1 -> C`, but not `Disk 1 on C`, which says where it lies
fn target_only(input: &mut Tokens) -> Parsed<Parts> {
    opt((Number, opt(one_of([Colon, Comma, Bar, Dash])))).parse_next(input)?;
    let (verbs, disk) = (all_of(VERBS), disk).parse_next(input)?;
    (opt(one_of([Colon, Comma])), all_of(VERBS)).parse_next(input)?;
    let link = alt((one_of([To, Arrow]), On.verify(|_| !verbs.is_empty())));
    let to = preceded((link, opt(Colon)), peg).parse_next(input)?;
    Ok(Parts::without_source(disk, to))
}

/// `Move disk {n} from A to C` or `Move disk <number> from A to C`
fn placeholder(input: &mut Tokens) -> Parsed<Parts> {
    (all_of(VERBS), Disk, opt(Colon)).parse_next(input)?;
    let name = || one_of([Word, Name, Disk]);
    let open = one_of([Mark, OpenCurly, OpenSquare]);
    let close = all_of([Dash, CloseCurly, CloseSquare]);
    let marked = (open, opt(name()), close);
    alt((marked.void(), name().void())).parse_next(input)?;
    let Route { from, to } = preceded(opt(one_of([Colon, Comma])), route).parse_next(input)?;
    Ok(Parts::new(DiskName::Placeholder, from, to))
}

/// `[1, A, C]` or `move(1, "A", "C")`
fn triple(input: &mut Tokens) -> Parsed<Parts> {
    let number = delimited((tuple_start, opt(Disk)), Number, opt(Comma)).parse_next(input)?;
    let Route { from, to } = tuple_end.parse_next(input)?;
    Ok(Parts::new(DiskName::Number(number), from, to))
}

/// `(A, C)` or `[0 2]`
fn pair(input: &mut Tokens) -> Parsed<Parts> {
    let Route { from, to } = preceded(tuple_start, tuple_end).parse_next(input)?;
    Ok(Parts::new(DiskName::Unsaid, from, to))
}

fn tuple_start(input: &mut Tokens) -> Parsed<Token> {
    preceded(opt(Verb), opening_bracket).parse_next(input)
}

fn tuple_end(input: &mut Tokens) -> Parsed<Route> {
    let (from, _, to) = (bare_peg, opt(one_of([Comma, Arrow])), bare_peg).parse_next(input)?;
    let route = Route { from, to };
    closing_bracket.value(route).verify(has_pegs_of_one_kind).parse_next(input)
}

/// `1 A C`
fn bare_triple(input: &mut Tokens) -> Parsed<Parts> {
    let (_, number, pair) = (opt(Verb), Number, bare_pair).parse_next(input)?;
    Ok(Parts { disk: DiskName::Number(number), ..pair })
}

/// `A C`, `A-C` or `move 1 3`
fn bare_pair(input: &mut Tokens) -> Parsed<Parts> {
    let pegs = || (bare_peg, opt(Dash), bare_peg).verify_map(|(from, _, to)| short_pair(from, to));
    // A peg may be called `move`.
    alt((preceded(Verb, pegs()), pegs())).parse_next(input)
}

/// `1;A;C` or `1 | A | C`
fn separated_triple(input: &mut Tokens) -> Parsed<Parts> {
    let (number, _, pair) = (Number, one_of([Comma, Bar]), separated_pair).parse_next(input)?;
    Ok(Parts { disk: DiskName::Number(number), ..pair })
}

/// `A,C`
fn separated_pair(input: &mut Tokens) -> Parsed<Parts> {
    let pegs = (bare_peg, one_of([Comma, Bar]), bare_peg);
    pegs.verify_map(|(from, _, to)| short_pair(from, to)).parse_next(input)
}

/// With nothing round them, long numbers such as `16,383` are no pegs.
fn short_pair(from: Token, to: Token) -> Option<Parts> {
    let are_pegs = from.is_label && to.is_label && has_pegs_of_one_kind(&Route { from, to });
    are_pegs.then_some(Parts::new(DiskName::Unsaid, from, to))
}

/// `1 -> C` or `1 C`
fn number_and_target(input: &mut Tokens) -> Parsed<Parts> {
    let number = delimited(opt(Verb), Number, opt(one_of([Comma, To, Arrow]))).parse_next(input)?;
    let to = bare_peg.verify(|label| label.kind != Number).parse_next(input)?;
    Ok(Parts::without_source(DiskName::Number(number), to))
}

#[cfg(test)]
mod tests {
    use hanoi_core::Puzzle;

    use super::*;
    use crate::read::pegs::Pegs;
    use crate::read::tokens::{Line, Scanner};

    #[test]
    fn each_example_is_read_whole_by_its_own_row_and_by_none_before_it() {
        let puzzle = Puzzle::classic(3).unwrap();
        let pegs = Pegs::new(&puzzle, false);
        for (index, Row { example, parse, .. }) in NOTATIONS.iter().enumerate() {
            let line = Line::new(Scanner { text: example.as_bytes(), pegs: &pegs, at: 0 });
            let fits = |row: &Row| { row.parse }.parse(line.content()).is_ok();
            assert_eq!(NOTATIONS.iter().position(fits), Some(index), "{example}");

            let Parts { from, to, .. } = parse(&mut line.content()).unwrap();
            let text = |(Place::Peg(token) | Place::OnDisk(token))| &example[token.span()];
            assert!(matches!(from.map(text), None | Some("A" | "1" | "2")), "{example}");
            assert!(matches!(text(to), "C" | "3"), "{example}");
        }
    }
}
