//! The stacks of a position, as tokens: `[3, 2]`, `A: [3, 2]` or `A: 3 2`.

use winnow::Parser;
use winnow::combinator::{alt, delimited, not, opt, peek, preceded, repeat, terminated};

use super::parser::{Parsed, Tokens, all_of, one_of, starts_with, token};
use super::phrases::{CLOSE, OPEN, closing_bracket, opening_bracket};
use crate::read::tokens::TokenKind::{self, *};
use crate::read::tokens::{Line, Token, before};

/// What may stand between two stacks of a line.
const SEPARATORS: [TokenKind; 4] = [Comma, Bar, Dash, Stop];

pub struct Stack<'a> {
    pub heading: Option<Heading>,
    /// Its disks, and the marks between them.
    pub content: Tokens<'a>,
}

/// `A:` or `Peg 1 ->`
#[derive(Clone, Copy)]
pub struct Heading {
    pub has_noun: bool,
    pub label: Token,
    /// The mark or the word between the label and the disks.
    pub link: Option<TokenKind>,
}

/// Whether a position could start with these tokens of the line, whatever their values and the later
/// lines.
pub fn may_start(line: &Line, tokens: Tokens) -> bool {
    // This spares most prose the rest.
    if !tokens.iter().take(2).any(|token| token.is_cell() || token.kind.opens()) {
        return false;
    }
    let may_take_lines = match before(&line.tokens, tokens) {
        // After `],` comes one more tuple, and after `to` a move's peg.
        [.., close, comma] if close.kind.closes() && comma.kind == Comma => return false,
        [.., last] if matches!(last.kind, To | From | Rod) => return false,
        [.., last] => !last.kind.is_word() && last.kind != Number,
        [] => true,
    };
    if starts_with(tokens, alt((two_stacks, preceded(opening_bracket, two_stacks)))) {
        return true;
    }
    let unclosed = (opening_bracket, all_of([OpenSquare, Number, Comma]), End).void();
    let first_line = alt((last_stack, preceded(opening_bracket, last_stack), unclosed));
    may_take_lines && starts_with(tokens, first_line)
}

fn two_stacks(input: &mut Tokens) -> Parsed<()> {
    (stack, all_of(SEPARATORS), stack).void().parse_next(input)
}

/// A stack that ends its line.
fn last_stack(input: &mut Tokens) -> Parsed<()> {
    (stack, all_of(SEPARATORS), End).void().parse_next(input)
}

/// The stacks, in brackets or not. They may not stop where a long line goes on out of sight.
pub fn position<'a>(input: &mut Tokens<'a>, pegs: usize) -> Parsed<Vec<Stack<'a>>> {
    let stacks = |input: &mut _| stacks(input, pegs);
    let open = (opening_bracket, all_of([End]));
    let close = (all_of([Comma, End]), closing_bracket);
    alt((delimited(open, stacks, close), terminated(stacks, not(More)))).parse_next(input)
}

/// A stack for each peg, all written alike.
fn stacks<'a>(input: &mut Tokens<'a>, pegs: usize) -> Parsed<Vec<Stack<'a>>> {
    let first = stack.parse_next(input)?;
    let mut stacks = Vec::with_capacity(pegs);
    stacks.push(first);
    while stacks.len() < pegs {
        all_of([Comma, Bar, Dash, Stop, Comment, End]).parse_next(input)?;
        let next = stack.verify(|next| are_alike(next, &stacks[0])).parse_next(input)?;
        stacks.push(next);
    }
    Ok(stacks)
}

fn are_alike(one: &Stack, other: &Stack) -> bool {
    let style = |heading: Heading| (heading.label.kind == Number, heading.link);
    one.heading.map(style) == other.heading.map(style)
}

/// `[3, 2]`, `A: [3, 2]` or `A: 3 2`
pub fn stack<'a>(input: &mut Tokens<'a>) -> Parsed<Stack<'a>> {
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
    let label = || token(Token::is_cell);
    let noun = alt((one_of([Rod, Word]), terminated(Name, peek((Number, Colon)))));
    let bare_label = label().map(|label| (None, label));
    let (noun, label) = alt(((noun.map(Some), label()), bare_label)).parse_next(input)?;
    let role = (one_of(OPEN), one_of([Source, Target, Spare]), one_of(CLOSE));
    (opt(Rod), opt(role)).parse_next(input)?;
    let link = if label.kind == Number { Some(sign(input)?) } else { link(input)? };
    let has_noun = noun.is_some_and(|noun| noun.kind != Word);
    Ok(Heading { has_noun, label, link: link.map(|link| link.kind) })
}

fn sign(input: &mut Tokens) -> Parsed<Token> {
    one_of([Colon, Arrow, Bar, Dash]).parse_next(input)
}

/// `:`, `holds`, or nothing before the disks
fn link(input: &mut Tokens) -> Parsed<Option<Token>> {
    let verb = terminated(Word, peek(one_of([Number, OpenSquare, Disk, End])));
    let nothing = peek(one_of([Number, OpenSquare, OpenRound, End])).value(None);
    alt((sign.map(Some), verb.map(Some), nothing)).parse_next(input)
}

/// `3 2` or nothing. A number before a colon or an arrow is the next stack's label.
fn bare_disks<'a>(input: &mut Tokens<'a>) -> Parsed<Tokens<'a>> {
    let disk = (all_of([Comma, Disk]), Number, not(one_of([Colon, Arrow])));
    repeat::<_, _, (), _, _>(0.., disk).take().parse_next(input)
}
