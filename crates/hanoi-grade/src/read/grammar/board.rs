//! A whole position: `[3, 2] [] [1]`, or `A: 3 2`, `B:` and `C: 1`.
//!
//! Only here does the grammar look at values, since `[6, 5] [4, 3] [2, 1]` could also be three moves.

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, terminated};

use super::parser::{Parsed, Tokens, all_of, one_of, starts_with, token};
use super::phrases::{CLOSE, OPEN};
use super::table::cells;
use crate::read::pegs::{LabelSet, Pegs};
use crate::read::tokens::TokenKind::{self, *};
use crate::read::tokens::{Line, Scanner, Token, before, has};
use crate::read::wording::BoardCells;
use crate::text::number;

/// Each peg's disks, as they are written.
pub type Stacks = Vec<Vec<u64>>;

/// What may stand between two stacks.
const SEPARATORS: [TokenKind; 6] = [Comma, Bar, Dash, Stop, Comment, End];

pub struct Board {
    pub stacks: Stacks,
    /// The byte after its last token.
    pub end: usize,
    /// Each of its lines is also a move, as `1 -> 3`, `2 -> 2` and `3 -> 1` are.
    pub is_like_moves: bool,
}

struct Stack<'a> {
    heading: Option<Heading>,
    /// Its disks, and the marks between them.
    content: Tokens<'a>,
}

/// `A:` or `Peg 1 ->`
#[derive(Clone, Copy)]
struct Heading {
    has_noun: bool,
    label: Token,
    link: Option<TokenKind>,
}

/// Whether a position could start with these tokens of the line, whatever their values and the later
/// lines.
pub fn may_start(line: &Line, tokens: Tokens) -> bool {
    // This spares most prose the rest.
    if !tokens
        .iter()
        .take(2)
        .any(|token| token.is_label || token.kind == Number || token.kind.opens())
    {
        return false;
    }
    let may_be_tall = match before(&line.tokens, tokens) {
        // After `],` comes one more tuple, and after `to` a move's peg.
        [.., close, comma] if close.kind.closes() && comma.kind == Comma => return false,
        [.., last] if matches!(last.kind, To | From | Rod) => return false,
        [.., last] => !last.kind.is_word() && last.kind != Number,
        [] => true,
    };
    let open = || token(|token| token.kind.opens());
    let two_stacks = || (stack, all_of([Comma, Bar, Dash, Stop]), stack);
    let last_stack = || (stack, all_of([Comma, Bar, Dash, Stop]), End);
    if starts_with(tokens, alt((two_stacks(), preceded(open(), two_stacks())))) {
        return true;
    }
    let unclosed = (open(), all_of([OpenSquare, Number, Comma]), End).void();
    may_be_tall
        && starts_with(tokens, alt((last_stack().void(), (open(), last_stack()).void(), unclosed)))
}

/// The position that starts with these tokens of the line. It may go on in later lines.
pub fn starting(line: &Line, tokens: Tokens) -> Option<Board> {
    if !may_start(line, tokens) {
        return None;
    }
    let puzzle = line.pegs.puzzle;
    let board_in = |line: &Line, tokens: Tokens| {
        let (rest, stacks) =
            (|input: &mut _| position(input, puzzle.pegs())).parse_peek(tokens).ok()?;
        Some(checked(&stacks, before(tokens, rest), line))
    };
    board_in(line, tokens).unwrap_or_else(|| {
        // This is enough for each disk to have a line, and each peg a long heading.
        let most_tokens = 3 * puzzle.disks() + 12 * puzzle.pegs();
        let lines = Line::with_later_lines(line.scanner_at(tokens[0].start), most_tokens);
        board_in(&lines, &lines.tokens)?
    })
}

/// The first position among these tokens of the line, with the tokens from its start on.
pub fn first_in<'a>(line: &Line, tokens: Tokens<'a>) -> Option<(Board, Tokens<'a>)> {
    (0..tokens.len()).find_map(|index| {
        let rest = &tokens[index..];
        Some((starting(line, rest)?, rest))
    })
}

/// The position that the rest of a table's row states, perhaps with a cell for each peg.
pub fn in_row(row: &[u8], place: BoardCells, pegs: &Pegs) -> Option<Stacks> {
    let cells: Vec<_> = cells(row, 0, place.separator).skip(place.cells_before).collect();
    let cells = match &cells[..] {
        [cells @ .., last]
            if place.separator == b'|' && row[last.clone()].trim_ascii().is_empty() =>
        {
            cells
        }
        cells => cells,
    };
    let text = &row[cells.first()?.start..cells.last()?.end];
    let is_plain = |byte: &u8| byte.is_ascii_digit() || b" ,;|\t-[]\"".contains(byte);
    if cells.len() == pegs.puzzle.pegs() && text.iter().all(is_plain) {
        let disks =
            |cell: &[u8]| cell.split(|byte| !byte.is_ascii_digit()).filter_map(number).collect();
        return Some(cells.iter().map(|cell| disks(&row[cell.clone()])).collect());
    }
    first_in_text(text, pegs)
}

/// The first position in some text.
pub fn first_in_text(text: &[u8], pegs: &Pegs) -> Option<Stacks> {
    let scanner = Scanner { text, pegs, at: 0 };
    let line = Line::new(scanner.clone());
    // A record may take several lines.
    let line =
        if line.tokens[0].kind == OpenCurly { Line::joined(scanner, OpenCurly) } else { line };
    first_in(&line, &line.tokens).map(|(board, _)| board.stacks)
}

/// The stacks, in brackets or not. They may not stop where a long line goes on out of sight.
fn position<'a>(input: &mut Tokens<'a>, pegs: usize) -> Parsed<Vec<Stack<'a>>> {
    let stacks = |input: &mut _| stacks(input, pegs);
    let open = (token(|token| token.kind.opens()), all_of([End]));
    let close = (all_of([Comma, End]), token(|token| token.kind.closes()));
    alt((delimited(open, stacks, close), terminated(stacks, not(More)))).parse_next(input)
}

/// A stack for each peg, all written alike.
fn stacks<'a>(input: &mut Tokens<'a>, pegs: usize) -> Parsed<Vec<Stack<'a>>> {
    let style =
        |stack: &Stack| stack.heading.map(|heading| (heading.label.kind == Number, heading.link));
    let mut stacks = vec![stack.parse_next(input)?];
    while stacks.len() < pegs {
        let like_first = stack.verify(|next| style(next) == style(&stacks[0]));
        let next = preceded(all_of(SEPARATORS), like_first).parse_next(input)?;
        stacks.push(next);
    }
    Ok(stacks)
}

/// `[3, 2]`, `A: [3, 2]` or `A: 3 2`
fn stack<'a>(input: &mut Tokens<'a>) -> Parsed<Stack<'a>> {
    let bracketed = || delimited(one_of(OPEN), all_of([Number, Comma, Disk, End]), one_of(CLOSE));
    let Some(heading) = opt(heading).parse_next(input)? else {
        return Ok(Stack { heading: None, content: bracketed().parse_next(input)? });
    };
    let content = alt((bracketed(), bare_disks)).parse_next(input)?;
    // `A -> C` is a move.
    if heading.link == Some(Arrow) && content.is_empty() {
        not(token(|token| token.kind.is_word())).parse_next(input)?;
    }
    Ok(Stack { heading: Some(heading), content })
}

/// `A:`, `Peg 1 ->`, `p1:`, `A (source):`, `A holds`, or `A` before its disks
fn heading(input: &mut Tokens) -> Parsed<Heading> {
    let label = || token(|token| token.is_label || token.kind == Number);
    let noun = alt((one_of([Rod, Word]), terminated(Name, peek((Number, Colon)))));
    let (noun, label) =
        alt(((noun.map(Some), label()), label().map(|label| (None, label)))).parse_next(input)?;
    let role = (one_of(OPEN), one_of([Source, Target, Spare]), one_of(CLOSE));
    (opt(Rod), opt(role)).parse_next(input)?;
    let sign = || one_of([Colon, Arrow, Bar, Dash]);
    let link = if label.kind == Number {
        Some(sign().parse_next(input)?)
    } else {
        let verb = terminated(Word, peek(one_of([Number, OpenSquare, Disk, End])));
        let nothing = peek(one_of([Number, OpenSquare, OpenRound, End])).value(None);
        alt((sign().map(Some), verb.map(Some), nothing)).parse_next(input)?
    };
    Ok(Heading {
        has_noun: noun.is_some_and(|noun| noun.kind != Word),
        label,
        link: link.map(|link| link.kind),
    })
}

/// `3 2` or nothing. A number before a colon or an arrow is the next stack's label.
fn bare_disks<'a>(input: &mut Tokens<'a>) -> Parsed<Tokens<'a>> {
    let start = *input;
    let mut disk = opt((all_of([Comma, Disk]), Number, not(one_of([Colon, Arrow]))));
    while disk.parse_next(input)?.is_some() {}
    Ok(before(start, input))
}

/// The stacks as a position, unless their values say that they are something else.
fn checked(stacks: &[Stack], tokens: Tokens, line: &Line) -> Option<Board> {
    let disks_of = |stack: &Stack| {
        let numbers = stack.content.iter().filter(|token| token.kind == Number);
        numbers.map(|&disk| number(line.text_of(disk)).filter(|&disk| disk > 0)).collect()
    };
    let disks: Stacks = stacks.iter().map(disks_of).collect::<Option<_>>()?;
    if disks.iter().all(Vec::is_empty) {
        return None;
    }
    let is_bare_number = |heading: Heading| heading.label.kind == Number && !heading.has_noun;
    let allowed_slips = match stacks[0].heading {
        Some(heading) if heading.label.kind != Number => usize::MAX,
        Some(Heading { has_noun: true, link: Some(Colon), .. }) => usize::MAX,
        None | Some(Heading { link: Some(Colon), .. }) => 1,
        // `1 -> 3` may well be a move.
        Some(_) => 0,
    };
    if slips(&disks, line.pegs.puzzle.disks()) > allowed_slips {
        return None;
    }
    let is_like_moves = has(tokens, Arrow)
        && stacks[0].heading.is_some_and(is_bare_number)
        && disks.iter().all(|stack| stack.len() == 1);
    let labels: Vec<_> =
        stacks.iter().filter_map(|stack| Some(line.text_of(stack.heading?.label))).collect();
    if allowed_slips == 0 && !labels.is_sorted_by_key(|label| number(label)) {
        return None;
    }
    Some(Board {
        stacks: in_order(disks, &labels, line.pegs)?,
        end: tokens.last()?.end,
        is_like_moves,
    })
}

/// By how many disks the stacks are off from holding each disk once.
fn slips(stacks: &Stacks, disks: usize) -> usize {
    let mut distinct = stacks.concat();
    let written = distinct.len();
    distinct.sort_unstable();
    distinct.dedup();
    distinct.retain(|&disk| disk <= disks as u64);
    written.max(disks) - distinct.len()
}

/// The stacks from the left peg to the right. Labels of no set are taken in the order of the text.
pub fn in_order(stacks: Stacks, labels: &[&[u8]], pegs: &Pegs) -> Option<Stacks> {
    if (0..labels.len()).any(|index| labels[..index].contains(&labels[index])) {
        return None;
    }
    let pegs_in = |set| labels.iter().map(|label| pegs.peg(set, label)).collect::<Option<Vec<_>>>();
    let Some(order) = LabelSet::ALL.into_iter().find_map(pegs_in).filter(|order| !order.is_empty())
    else {
        return Some(stacks);
    };
    let mut placed: Vec<_> = order.into_iter().zip(stacks).collect();
    placed.sort();
    Some(placed.into_iter().map(|(_, stack)| stack).collect())
}
