//! Moving through tokens, and back again.

use super::token::{Kind, Token};

#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub at: usize,
    pub line_breaks: u64,
    /// Where the line after the last break starts.
    pub line_start: usize,
}

/// A place in some text. It is `Copy`, so going back is just keeping the old one.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a [u8],
    progress: Progress,
    /// The next token, scanned once however many rules look at it.
    ahead: Token<'a>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8], at: usize) -> Self {
        Self {
            text,
            progress: Progress { at, line_breaks: 0, line_start: 0 },
            ahead: Token::at(text, at),
        }
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub fn at(&self) -> usize {
        self.progress.at
    }

    pub fn consumed(&self) -> &'a [u8] {
        &self.text[..self.at()]
    }

    /// The text from here to the end of the line.
    pub fn rest_of_line(&self) -> &'a [u8] {
        let rest = &self.text[self.at()..];
        &rest[..memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())]
    }

    /// A cursor that sees only the next `length` bytes.
    pub fn limited(&self, length: usize) -> Self {
        let text = &self.text[..self.at() + length];
        Self { text, ahead: Token::at(text, self.at()), ..*self }
    }

    /// Passes over bytes of this line.
    pub fn skip_bytes(&mut self, length: usize) {
        self.progress.at += length;
        self.ahead = Token::at(self.text, self.at());
    }

    pub fn next(&mut self) -> Token<'a> {
        let token = self.ahead;
        self.progress.at = token.end();
        if token.kind == Kind::EndOfLine {
            self.progress.line_breaks += 1;
            self.progress.line_start = token.end();
        }
        self.ahead = Token::at(self.text, token.end());
        token
    }

    pub fn peek(&self) -> Token<'a> {
        self.ahead
    }

    /// Applies a rule, and stays here if it fails.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = rule(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// Takes the next token if it is of one of these kinds.
    pub fn take(&mut self, kinds: &[Kind]) -> Option<Token<'a>> {
        kinds.contains(&self.ahead.kind).then(|| self.next())
    }

    /// Takes a few tokens of these kinds. The cap keeps every rule's cost constant.
    pub fn skip(&mut self, kinds: &[Kind]) {
        for _ in 0..8 {
            if self.take(kinds).is_none() {
                break;
            }
        }
    }

    pub fn number(&mut self) -> Option<u64> {
        let Kind::Number(number) = self.ahead.kind else { return None };
        self.next();
        Some(number)
    }

    /// Whether the line holds nothing more than punctuation, a comment or a tag.
    pub fn is_at_end_of_line(&self) -> bool {
        let mut ahead = *self;
        ahead.skip(&[Kind::Separator, Kind::Stop]);
        matches!(
            ahead.peek().kind,
            Kind::EndOfLine | Kind::End | Kind::Comment | Kind::Tag(_) | Kind::Fence
        )
    }
}
