//! The tokenizer. Spaces, quotes, emphasis and colour codes vanish here.

use bstr::decode_utf8;
use unicode_normalization::char::is_combining_mark;

use super::tag::{Tag, starts_with};
use super::word::Word;

/// Longer than any peg's name.
const LONGEST_WORD: usize = 256;

const HTML_SEPARATORS: [&str; 7] = ["<br>", "<br/>", "<br />", "<li>", "</li>", "<p>", "</p>"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word(Word),
    /// Its value is left in the text, so that one shape can stand for every value.
    Number,
    Arrow,
    /// `<-`.
    BackArrow,
    /// `[`, `(` or `{`.
    Open(u8),
    Close,
    /// `,`, `;`, `|`, or HTML that parts items.
    Separator,
    /// `:` or `=`.
    Colon,
    /// `.`, `!` or `?`.
    Stop,
    /// A dash, a bullet or `>`.
    Dash,
    /// `#` before a digit.
    NumberSign,
    /// `#`, `//` or `/*`.
    Comment,
    CommentEnd,
    /// `##` or more.
    Heading,
    Ellipsis,
    Fence,
    /// `~~`.
    Strike,
    Tag(Tag),
    Other,
    EndOfLine,
    /// The end of what is in sight.
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub start: usize,
    pub text: &'a [u8],
}

impl<'a> Token<'a> {
    /// The first token at or after `start`.
    pub fn at(text: &'a [u8], mut start: usize) -> Self {
        loop {
            match scan(&text[start..]) {
                (Some(kind), length) => {
                    return Self { kind, start, text: &text[start..start + length] };
                }
                (None, length) => start += length,
            }
        }
    }

    /// The tokens from `start` on.
    pub fn all(text: &'a [u8], mut start: usize) -> impl Iterator<Item = Self> {
        let tokens = std::iter::repeat_with(move || {
            let token = Self::at(text, start);
            start = token.end();
            token
        });
        tokens.take_while(|token| token.kind != Kind::End)
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Whether this could be a peg's label.
    pub fn is_atom(self) -> bool {
        matches!(self.kind, Kind::Word(_) | Kind::Number)
    }
}

/// How far the tokenizer may have looked to find a token that ends at `end`.
///
/// It never looks past a blank, a line end or a separator, and no further than a tag is long.
pub fn reach(text: &[u8], end: usize) -> usize {
    let Some(last) = end.checked_sub(1) else { return 0 };
    let is_firm = |at: &usize| text.get(*at).is_none_or(|byte| b" \t\n,;|])}({".contains(byte));
    (last..last + 16).find(is_firm).map_or(last + 16, |firm| firm + 1)
}

/// The kind and length of the token that starts the text. Noise has no kind.
fn scan(text: &[u8]) -> (Option<Kind>, usize) {
    let run = |from: usize, bytes: &[u8]| from + run(&text[from..], |byte| bytes.contains(byte));
    let (kind, length) = match text {
        [] => (Kind::End, 0),
        [b' ' | b'\t', ..] => return (None, 1),
        [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9', ..] => return atom(text),
        [b'\r', b'\n', ..] => (Kind::EndOfLine, 2),
        [b'\n' | b'\r', ..] => (Kind::EndOfLine, 1),
        [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] => {
            (Kind::Fence, with_language(text, run(0, b"`~")))
        }
        [b'~', b'~', ..] => (Kind::Strike, 2),
        [b'.', b'.', b'.', ..] => (Kind::Ellipsis, run(0, b".")),
        // Numeric libraries write whole numbers as `1.0`.
        [b'.', b'0', b',' | b';' | b']' | b')' | b'}' | b'\t' | b'\r' | b'\n', ..] => {
            return (None, 2);
        }
        [b'-', b'0'..=b'9', ..] => (Kind::Number, run(1, b"0123456789")),
        [b'-' | b'=', ..] => match run(0, b"-=") {
            shaft if text.get(shaft) == Some(&b'>') => (Kind::Arrow, run(shaft, b">")),
            1 if text[0] == b'=' => (Kind::Colon, 1),
            length => (Kind::Dash, length),
        },
        [b'#', b'0'..=b'9', ..] => (Kind::NumberSign, 1),
        [b'#', b'#', ..] => (Kind::Heading, run(0, b"#")),
        [b'#', ..] => (Kind::Comment, 1),
        [b'/', b'/' | b'*', ..] => (Kind::Comment, 2),
        [b'*', b'/', ..] => (Kind::CommentEnd, 2),
        [b'<', b'-' | b'=', ..] if text.get(run(1, b"-=")) != Some(&b'>') => {
            (Kind::BackArrow, run(1, b"-="))
        }
        [b'<', next, ..] if *next == b'/' || next.is_ascii_alphanumeric() => {
            // Any other `<` before a word is only a quote mark.
            let Some(tag) = tag(text) else { return (None, 1) };
            tag
        }
        [b'[', b'/' | b't' | b'T', ..] => tag(text).unwrap_or((Kind::Open(b'['), 1)),
        [b'\\', b'r' | b'R', rest @ ..] if rest.starts_with(b"ightarrow") => (Kind::Arrow, 11),
        [b'\\', b't', b'o', b' ', ..] => (Kind::Arrow, 3),
        [b'\\', b'l' | b'L', rest @ ..] if rest.starts_with(b"eftarrow") => (Kind::BackArrow, 10),
        [b'\\', rest @ ..] if rest.starts_with(b"gets") => (Kind::BackArrow, 5),
        [0x1B, b'[', ..] => return (None, text.len().min(run(2, b"0123456789;") + 1)),
        [bracket @ (b'[' | b'(' | b'{'), ..] => (Kind::Open(*bracket), 1),
        _ => {
            let (character, length) = decode_utf8(text);
            return match character {
                Some(character) if character.is_alphanumeric() => atom(text),
                Some(character) => (punctuation(character), length),
                None => (Some(Kind::Other), length),
            };
        }
    };
    (Some(kind), length)
}

fn punctuation(character: char) -> Option<Kind> {
    Some(match character {
        ']' | ')' | '}' => Kind::Close,
        ',' | ';' | '|' | '，' | '；' => Kind::Separator,
        ':' | '：' => Kind::Colon,
        '.' | '!' | '?' | '。' | '？' => Kind::Stop,
        '>' | '+' | '•' | '‐'..='―' => Kind::Dash,
        '→' | '⇒' | '⇨' | '↦' | '⟶' | '⟹' | '➔'..='➾' => Kind::Arrow,
        '←' | '⇐' | '⇦' | '⟵' | '⟸' | '⬅' => Kind::BackArrow,
        '…' | '⋮' | '⋯' => Kind::Ellipsis,
        '"' | '\'' | '‘'..='‟' | '«' | '»' | '`' | '*' | '_' | '$' | '\\' => return None,
        '\u{FEFF}' | '\u{FE0F}' | '\u{200B}'..='\u{200F}' | '\u{1A}' => return None,
        _ if character.is_whitespace() => return None,
        _ => Kind::Other,
    })
}

fn tag(text: &[u8]) -> Option<(Kind, usize)> {
    let html = || HTML_SEPARATORS.iter().find(|html| starts_with(text, html));
    Tag::starting(text)
        .map(|(tag, length)| (Kind::Tag(tag), length))
        .or_else(|| html().map(|html| (Kind::Separator, html.len())))
}

/// The length of a fence with the name of its language, if the line has nothing else.
fn with_language(text: &[u8], fence: usize) -> usize {
    let end = fence + run(&text[fence..], u8::is_ascii_alphabetic);
    if matches!(text.get(end), Some(b'\n' | b'\r')) { end } else { fence }
}

/// A word or a number. Like a peg's name, a word may have `-` and `_` inside.
fn atom(text: &[u8]) -> (Option<Kind>, usize) {
    let mut length = run(&text[..text.len().min(LONGEST_WORD)], u8::is_ascii_alphanumeric);
    let mut scanned = length;
    let may_go_on =
        |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    while scanned < LONGEST_WORD && text.get(scanned).is_some_and(may_go_on) {
        let (Some(character), width) = decode_utf8(&text[scanned..]) else { break };
        scanned += width;
        if character.is_alphanumeric() || !character.is_ascii() && is_combining_mark(character) {
            length = scanned;
        } else if character != '-' && character != '_' {
            break;
        }
    }
    let text = &text[..length];
    (Some(if is_digits(text) { Kind::Number } else { Kind::Word(Word::of(text)) }), length)
}

/// How many bytes at the start of the text pass the test.
#[inline]
pub fn run(text: &[u8], test: impl Fn(&u8) -> bool) -> usize {
    text.iter().position(|byte| !test(byte)).unwrap_or(text.len())
}

pub fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

/// The value of these digits. Huge ones saturate.
pub fn number(text: &[u8]) -> Option<u64> {
    let append =
        |number: u64, digit: &u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
    is_digits(text).then(|| text.iter().fold(0, append))
}
