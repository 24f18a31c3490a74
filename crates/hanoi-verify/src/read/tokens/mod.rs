//! A line as a short string of classes, a byte a token. `2. Then move disk 1 from rod A to rod C.`
//! is `n.vdnfrWtrW.`, since fillers are dropped.
//!
//! | Class | Token |
//! |---|---|
//! | A small letter | A word, by the table in [`words`]. `w` is any other, and `a` an article |
//! | A capital | The same, where the word can also be a peg's label |
//! | `n` | A number |
//! | `h`, `j` | The halves of two pegs run together, as in `AC` |
//! | `>`, `<` | An arrow |
//! | `(`, `)` | A round or square bracket |
//! | `,` `:` `.` `-` | A comma or semicolon; `:`, `=` or `?`; `.` or `!`; a dash or bullet |
//! | `#`, `~` | A comment sign, and an ellipsis |
//! | `{`, `}`, `\|` | Themselves |
//! | `@` | A whole move in a template or a learnt wording |
//! | `%` | Any other mark |

pub mod labels;
mod scanner;
pub mod tag;
pub mod words;

use std::ops::Range;

pub use scanner::{Scanner, is_seam};

pub const LINE_END: u8 = b'\n';

/// One move or position must fit in so many bytes.
pub const LONGEST_ITEM: usize = 8 << 10;

/// Most lines have fewer tokens, and these take under 1 KiB, which an allocator gives fastest.
pub const USUAL_TOKENS: usize = 42;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub class: u8,
    pub start: usize,
    pub end: usize,
}

impl Token {
    pub fn span(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn is_label(self) -> bool {
        self.class.is_ascii_uppercase()
    }

    /// Whether it is of this class, be it a label or not.
    pub fn is(self, class: u8) -> bool {
        self.class.to_ascii_lowercase() == class
    }
}

/// The tokens of a line, or of the start of a long one.
pub struct Tokens<'a> {
    pub text: &'a [u8],
    pub list: Vec<Token>,
    pub classes: Vec<u8>,
    /// Where the text after the line starts. It is `None` if the line goes on, which a last token
    /// of the class `%` then stands for.
    pub line_end: Option<usize>,
    /// How many tokens were asked for.
    pub most: usize,
}

impl<'a> Tokens<'a> {
    /// Takes up to `most` tokens from the `source`, which gives those of this text and the place at
    /// which it has stopped.
    pub fn new(
        text: &'a [u8],
        most: usize,
        mut source: impl FnMut() -> Result<Token, usize>,
    ) -> Self {
        let mut list = Vec::with_capacity(USUAL_TOKENS);
        let line_end = loop {
            match source() {
                Err(end) => break Some(end),
                Ok(token) if token.class == LINE_END => break Some(token.end),
                Ok(token) if list.len() == most || token.start >= LONGEST_ITEM => {
                    list.push(Token { class: b'%', ..token });
                    break None;
                }
                Ok(token) if token.class == words::FILLER => {}
                Ok(token) => list.push(token),
            }
        };
        let classes = list.iter().map(|token| token.class).collect();
        Self { text, list, classes, line_end, most }
    }

    /// Up to `most` tokens of the line that the scanner is at.
    pub fn of_line(mut scanner: Scanner<'a>, most: usize) -> Self {
        Self::new(scanner.text, most, || scanner.next().ok_or(scanner.at))
    }

    /// Whether asking for more tokens would give no more.
    pub fn is_all_in_sight(&self) -> bool {
        self.line_end.is_some() || self.len() <= self.most
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// The class of this token, or a line end past the last.
    pub fn class(&self, index: usize) -> u8 {
        self.classes.get(index).copied().unwrap_or(LINE_END)
    }

    pub fn text(&self, index: usize) -> &'a [u8] {
        &self.text[self.list[index].span()]
    }

    /// The first token from this one on that is of none of these classes.
    pub fn skip(&self, index: usize, classes: &[u8]) -> usize {
        index + self.classes[index..].iter().take_while(|class| classes.contains(class)).count()
    }

    /// The first token that is not part of a plan or a denial. Such a sentence goes on to the next
    /// colon, stop or dash, unless it is a program's question.
    pub fn after_plans(&self) -> usize {
        let is_plan = |&index: &usize| {
            self.class(index) == b'x'
                || self.class(index) == b'm' && self.text(index).ends_with(b"s")
        };
        let Some(last) = (0..self.len()).rfind(is_plan) else { return 0 };
        let is_apart = |&index: &usize| {
            b":.-".contains(&self.class(index - 1))
                || self.list[index - 1].end == self.list[index].start
                    && self.class(index).is_ascii_alphanumeric()
        };
        if self.classes[..last].contains(&b'q') {
            last + 1
        } else {
            (last + 1..self.len()).find(is_apart).unwrap_or(self.len())
        }
    }

    /// The token after the bracket that closes the one at `index`.
    pub fn after_group(&self, index: usize) -> Option<usize> {
        let mut depth = 0;
        let closes = |class: &u8| {
            depth += nesting(*class);
            depth == 0
        };
        self.classes[index..].iter().position(closes).map(|last| index + last + 1)
    }
}

/// By how much a token of this class changes the depth of brackets.
pub fn nesting(class: u8) -> i32 {
    i32::from(matches!(class, b'(' | b'{')) - i32::from(matches!(class, b')' | b'}'))
}

/// The value of these digits. Huge ones saturate.
pub fn number(text: &[u8]) -> Option<u64> {
    let append = |number: u64, digit: &u8| {
        let digit = char::from(*digit).to_digit(10)?;
        Some(number.saturating_mul(10).saturating_add(digit.into()))
    };
    text.iter().try_fold(0, append).filter(|_| !text.is_empty())
}
