//! Moving through tokens, and back again.
//!
//! A cursor also records what its rules have seen, which is what a shape must cover.

use std::ops::Range;

use super::token::{self, Kind, Token};

/// A place that a cursor can go back to.
#[derive(Clone, Copy)]
pub struct Bookmark {
    next: usize,
    at: usize,
}

pub struct Cursor<'a> {
    text: &'a [u8],
    /// The tokens that have been scanned so far.
    tokens: Vec<Token<'a>>,
    here: Bookmark,
    /// Where the furthest token ends, and the furthest bytes that a rule has looked at by itself.
    scanned: usize,
    seen: usize,
    has_read_values: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let here = Bookmark { next: 0, at: 0 };
        let tokens = Vec::with_capacity(24);
        Self { text, tokens, here, scanned: 0, seen: 0, has_read_values: false }
    }

    /// A cursor of its own for a part of the text. Its offsets are the same as this one's.
    pub fn part(&mut self, part: Range<usize>) -> Self {
        self.look_to(part.end);
        let mut cursor = Self::new(&self.text[..part.end]);
        cursor.jump_to(part.start);
        cursor
    }

    pub fn text(&self) -> &'a [u8] {
        self.text
    }

    /// Where the last token that was taken ends.
    pub fn at(&self) -> usize {
        self.here.at
    }

    /// How much text the rules have seen, unless they also depended on the value of a number.
    pub fn seen_blindly(&self) -> Option<usize> {
        (!self.has_read_values).then(|| self.seen.max(token::reach(self.text, self.scanned)))
    }

    /// Records that a rule has looked at the bytes before `offset`.
    pub fn look_to(&mut self, offset: usize) {
        self.seen = self.seen.max(offset);
    }

    /// The value of some digits. Text that is read this way has no shape.
    pub fn value(&mut self, digits: &[u8]) -> Option<u64> {
        self.has_read_values = true;
        token::number(digits)
    }

    /// Passes over bytes. A rule that has done so must not fail.
    pub fn jump_to(&mut self, offset: usize) {
        self.tokens.truncate(self.here.next);
        self.here.at = offset;
        self.look_to(offset);
    }

    pub fn bookmark(&self) -> Bookmark {
        self.here
    }

    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.here = bookmark;
    }

    #[inline]
    pub fn peek(&mut self) -> Token<'a> {
        self.tokens.get(self.here.next).copied().unwrap_or_else(|| self.scan())
    }

    #[inline]
    pub fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.here = Bookmark { next: self.here.next + 1, at: token.end() };
        token
    }

    /// Applies a rule, and stays here if it fails.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.here;
        rule(self).or_else(|| {
            self.here = before;
            None
        })
    }

    /// Applies a rule, and stays here in any case.
    pub fn look_ahead<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.here;
        let found = rule(self);
        self.here = before;
        found
    }

    /// Whether the next token is of one of these kinds.
    #[inline(always)]
    pub fn sees(&mut self, kinds: &[Kind]) -> bool {
        kinds.contains(&self.peek().kind)
    }

    /// Takes the next token if it is of one of these kinds.
    #[inline(always)]
    pub fn take(&mut self, kinds: &[Kind]) -> Option<Token<'a>> {
        self.sees(kinds).then(|| self.next())
    }

    /// Takes a few tokens of these kinds. The cap keeps every rule's cost constant.
    #[inline]
    pub fn skip(&mut self, kinds: &[Kind]) {
        for _ in 0..8 {
            if self.take(kinds).is_none() {
                break;
            }
        }
    }

    /// Takes tokens up to one of this kind, if the line has one soon and before any tag.
    pub fn take_up_to(&mut self, end: Kind) -> Option<()> {
        let stops = |kind: &Kind| {
            *kind == end || matches!(kind, Kind::EndOfLine | Kind::End | Kind::Tag(_))
        };
        self.attempt(|cursor| {
            let stop = std::iter::repeat_with(|| cursor.next().kind).take(100).find(stops);
            (stop == Some(end)).then_some(())
        })
    }

    /// Whether the line holds nothing more than punctuation, a comment or a tag.
    pub fn is_at_end_of_line(&mut self) -> bool {
        self.look_ahead(|ahead| {
            ahead.skip(&[Kind::Separator, Kind::Stop]);
            matches!(
                ahead.peek().kind,
                Kind::EndOfLine | Kind::End | Kind::Comment | Kind::Tag(_) | Kind::Fence
            )
        })
    }

    /// Whether the last token that was taken ended its line.
    pub fn has_ended_line(&self) -> bool {
        matches!(self.text[..self.at()], [.., b'\n' | b'\r'])
    }

    #[inline(never)]
    fn scan(&mut self) -> Token<'a> {
        let token = Token::at(self.text, self.at());
        self.tokens.push(token);
        // Seeing the end counts as seeing one byte more than there is.
        self.scanned = self.scanned.max(token.end() + usize::from(token.kind == Kind::End));
        token
    }
}
