//! A move with named fields in any order: `{"to": "C", "from": "A"}` or `move(src=A, dst=C)`.

use hanoi_core::Puzzle;
use winnow::Parser;
use winnow::combinator::preceded;

use super::found::Found;
use super::parser::{Tokens, all_of};
use super::phrases::{DiskName, disk_among, peg};
use crate::read::pegs::Pegs;
use crate::read::tokens::TokenKind::*;
use crate::read::tokens::{Line, Scanner, Token, after_group, before};
use crate::read::wording::{Column, Notation};

/// What the name of a record's field, or of a table's column, says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    From,
    To,
    /// Both pegs, as under `From → To`.
    Route,
    Disk,
    Step,
    Board,
    Other,
}

impl Field {
    /// The field that this text names, in any puzzle.
    pub fn of_name(name: &str) -> Self {
        let puzzle = Puzzle::classic(1).expect("one disk makes a puzzle");
        let pegs = Pegs::new(&puzzle, false);
        let line = Line::new(Scanner { text: name.as_bytes(), pegs: &pegs, at: 0 });
        Self::named(&line, line.content())
    }

    /// The field that these tokens of the line name.
    pub fn named(line: &Line, name: Tokens) -> Self {
        let is_telling = |token: &&Token| match token.kind {
            Rod | Dash | Comment | Stop => false,
            kind => kind.nesting() == 0,
        };
        let is_initial = |token: Token| matches!(line.text_of(token), b"d" | b"n" | b"D" | b"N");
        let is_disk = |token: &Token| token.kind == Disk || is_initial(*token);
        let telling: Vec<_> = name.iter().filter(is_telling).map(|token| token.kind).collect();
        match telling[..] {
            [From | Source] | [Verb, From] => Self::From,
            [To | Target] | [Verb, To] => Self::To,
            [From | Source, Arrow, To | Target] | [From, To] => Self::Route,
            _ if name.iter().any(is_disk) => Self::Disk,
            [Step | Verb | Moves | Total] => Self::Step,
            // `Peg 1`, `A`, `After` and `State`
            [Number | On | Name | Side | Size] | [On, Verb] => Self::Board,
            _ if telling.contains(&State) || telling.contains(&Plural) => Self::Board,
            _ => Self::Other,
        }
    }
}

/// The record that these tokens start with, and the tokens after it. It may be wrapped in others, as
/// a tool's call is.
pub fn find<'a>(line: &Line, tokens: Tokens<'a>) -> Option<(Found, Tokens<'a>)> {
    let group = match tokens {
        [first, ..] if first.kind == OpenCurly => tokens,
        [first, second, ..] if first.kind == Verb && second.kind == OpenRound => &tokens[1..],
        _ => return None,
    };
    let rest = after_group(group)?;
    let group = before(group, rest);

    let mut found = Found::new(Notation::Record { shows_board: false });
    let is_edge = |token: &Token| matches!(token.kind, Comma | Colon) || token.kind.nesting() != 0;
    for colon in (0..group.len()).filter(|&index| group[index].kind == Colon) {
        let name = group[..colon].rsplit(is_edge).next()?;
        let value = group[colon + 1..].split(is_edge).next()?;
        let field = Field::named(line, name);
        // `"moves": [` holds a list of moves, and is none itself.
        if field == Field::Step && group[colon + 1].kind == OpenSquare {
            return None;
        }
        add_field(&mut found, field, value, line)?;
        if field == Field::Board && found.to.is_some() {
            found.wording.notation = Notation::Record { shows_board: true };
        }
    }
    found.is_complete().then_some((found, rest))
}

/// Adds the value of a field or a cell to a move. Gives `None` if that makes it no move.
pub fn add_field(found: &mut Found, field: Field, value: Tokens, line: &Line) -> Option<()> {
    let label = || preceded(all_of([Dash]), peg).parse(value).ok();
    let first_number = value.iter().find(|token| token.kind == Number);
    match (field, first_number) {
        (Field::From, _) if found.from.is_none() => found.set_from(label()?),
        (Field::To, _) if found.to.is_none() => found.set_to(label()?),
        (Field::From | Field::To, _) => return None,
        (Field::Disk, _) => {
            found.add_disk(disk_among(value).unwrap_or(DiskName::Placeholder), line);
        }
        (Field::Step, Some(&number)) => found.add_digits(Column::Step, number),
        (Field::Other, Some(&number)) if value.len() == 1 => {
            found.add_digits(Column::Unnamed, number);
        }
        _ => {}
    }
    found.wording.is_last_resort &= !line.pegs.takes_any;
    Some(())
}

/// The label in a value such as `A` or `peg 1`, if that names a peg and nothing else.
pub fn label_in<'a>(value: &'a [u8], pegs: &Pegs) -> Option<&'a [u8]> {
    let line = Line::new(Scanner { text: value, pegs, at: 0 });
    let label = peg.parse(line.content()).ok()?;
    let is_all = line.last().start == value.len();
    is_all.then(|| &value[label.span()])
}

/// The number of the disk in a value such as `1`, `d1` or `smallest`, unless it cannot be checked.
pub fn disk_in(value: &[u8], pegs: &Pegs) -> Option<u16> {
    let line = Line::new(Scanner { text: value, pegs, at: 0 });
    let mut found = Found::new(Notation::Record { shows_board: false });
    add_field(&mut found, Field::Disk, line.content(), &line);
    found.numbers.first().map(|number| number.value(value))
}
