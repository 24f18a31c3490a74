//! The tokens that the grammar is given at one time.

use std::sync::Arc;

use super::TokenKind::{self, *};
use super::{Scanner, Token};
use crate::read::pattern::{self, Pattern};
use crate::read::pegs::Pegs;

/// One move or position must fit in so many bytes.
pub const LONGEST_ITEM: usize = 8 << 10;

/// A longer line is seen a part at a time.
pub const MOST_TOKENS: usize = 128;

/// Most lines have fewer tokens, and these take under 1 KiB, which an allocator gives fastest.
const USUAL_TOKENS: usize = 40;

/// How deeply a record on several lines may be nested.
const DEEPEST_RECORD: i32 = 4;

/// The tokens of a line, without its fillers. The last is `End`, or `More` if the line goes on.
pub struct Line<'a> {
    pub text: &'a [u8],
    pub tokens: Vec<Token>,
    pub pegs: &'a Pegs<'a>,
    /// What its `Worded` tokens fit.
    pub patterns: &'a [Arc<Pattern>],
}

#[derive(PartialEq, Eq)]
enum Extent {
    Line,
    Lines,
}

impl<'a> Line<'a> {
    /// The line that the scanner is at.
    pub fn new(scanner: Scanner<'a>) -> Self {
        Self::with_patterns(scanner, &[], MOST_TOKENS)
    }

    /// So many of its tokens, with one for each move that fits one of these patterns.
    pub fn with_patterns(scanner: Scanner<'a>, patterns: &'a [Arc<Pattern>], most: usize) -> Self {
        let next = |scanner: &mut Scanner| next_token(scanner, patterns);
        Self { patterns, ..Self::collect(scanner, most, Extent::Line, next) }
    }

    /// So many tokens, with the line ends among them.
    pub fn with_later_lines(scanner: Scanner<'a>, most: usize) -> Self {
        Self::collect(scanner, most, Extent::Lines, Scanner::next)
    }

    /// The lines of a tuple or a record, joined into one.
    pub fn joined(scanner: Scanner<'a>, opener: TokenKind) -> Self {
        let deepest = if opener == OpenCurly { DEEPEST_RECORD } else { 1 };
        let mut depth = 0;
        let mut is_closed = false;
        let next = |scanner: &mut Scanner| {
            let token = scanner.find(|token| token.kind != End || is_closed)?;
            depth += token.kind.nesting();
            is_closed |= token.kind.closes() && depth <= 0;
            if depth > deepest { Some(Token { kind: More, ..token }) } else { Some(token) }
        };
        Self::collect(scanner, LONGEST_ITEM, Extent::Line, next)
    }

    #[inline]
    fn collect(
        mut scanner: Scanner<'a>,
        most: usize,
        extent: Extent,
        mut next: impl FnMut(&mut Scanner<'a>) -> Option<Token>,
    ) -> Self {
        let mut tokens = Vec::with_capacity(USUAL_TOKENS);
        let mut filler = None;
        let last = loop {
            let Some(token) = next(&mut scanner) else {
                break Token::new(End, scanner.at..scanner.at);
            };
            if token.kind == End && extent == Extent::Line {
                break token;
            }
            let is_full = tokens.len() >= most || token.start >= LONGEST_ITEM;
            if is_full || token.kind == More {
                break Token::new(More, token.start..token.start);
            }
            if matches!(token.kind, Filler | Next) && !token.is_label {
                filler = Some(token);
                continue;
            }
            // `The next smallest disk` is not the smallest.
            if token.kind == Size {
                tokens.extend(filler.filter(|filler: &Token| filler.kind == Next));
            }
            filler = None;
            tokens.push(token);
        };
        tokens.push(last);
        Self { text: scanner.text, tokens, pegs: scanner.pegs, patterns: &[] }
    }

    /// A scanner at this place in the text.
    pub fn scanner_at(&self, at: usize) -> Scanner<'a> {
        Scanner { text: self.text, pegs: self.pegs, at }
    }

    pub fn text_of(&self, token: Token) -> &'a [u8] {
        &self.text[token.span()]
    }

    /// The `End` or the `More`.
    pub fn last(&self) -> Token {
        self.tokens[self.tokens.len() - 1]
    }

    /// Whether all of the line is here.
    pub fn is_whole(&self) -> bool {
        self.last().kind == End
    }

    /// The tokens before the last.
    pub fn content(&self) -> &[Token] {
        &self.tokens[..self.tokens.len() - 1]
    }
}

/// The scanner's next token, or a whole move that starts there and fits one of the patterns.
#[inline]
fn next_token(scanner: &mut Scanner, patterns: &[Arc<Pattern>]) -> Option<Token> {
    let before = scanner.at;
    let token = scanner.next()?;
    if patterns.is_empty() {
        return Some(token);
    }
    let fit = |at| pattern::best_fit(patterns, scanner.text, at, scanner.pegs);
    // A pattern may start with what the scanner takes for noise.
    if let Some(fit) = fit(before).or_else(|| fit(token.start)) {
        scanner.at = fit.span().end;
        return Some(Token::new(Worded, fit.span()));
    }
    // In a script without blanks, it may start inside a word.
    let starts_wide_letter = |&at: &usize| scanner.text[at] >= 0xE0;
    let mut inside = (token.start + 1..token.end).filter(starts_wide_letter);
    let end = inside.find(|&at| fit(at).is_some()).unwrap_or(token.end);
    scanner.at = end;
    Some(Token { end, ..token })
}
