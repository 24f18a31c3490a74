//! The tokenizer. Spaces, quotes, emphasis and colour codes vanish here.

use bstr::decode_utf8;
use unicode_normalization::char::is_combining_mark;

use super::word::Word;

/// Longer than any peg's name.
const LONGEST_WORD: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word(Word),
    /// Negative and huge numbers are both `u64::MAX`: no disk or peg has that one.
    Number(u64),
    Arrow,
    /// `[`, `(` or `{`.
    Open(u8),
    Close,
    /// `,`, `;` or `|`.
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
    Tag(Tag),
    Other,
    EndOfLine,
    /// The end of what is in sight.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

const TAGS: [(&str, Tag); 6] = [
    ("<think>", Tag::Think),
    ("</think>", Tag::EndThink),
    ("<thinking>", Tag::Think),
    ("</thinking>", Tag::EndThink),
    ("<answer>", Tag::Answer),
    ("</answer>", Tag::EndAnswer),
];

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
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

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Whether this could be a peg's label.
    pub fn is_atom(self) -> bool {
        matches!(self.kind, Kind::Word(_) | Kind::Number(_))
    }
}

/// The kind and length of the token that starts the text. Noise has no kind.
fn scan(text: &[u8]) -> (Option<Kind>, usize) {
    let run = |from: usize, bytes: &[u8]| {
        from + text[from..].iter().take_while(|byte| bytes.contains(byte)).count()
    };
    let (kind, length) = match text {
        [] => (Kind::End, 0),
        [b' ' | b'\t', ..] => return (None, 1),
        [first, ..] if first.is_ascii_alphanumeric() => return atom(text),
        [b'\r', b'\n', ..] => (Kind::EndOfLine, 2),
        [b'\n' | b'\r', ..] => (Kind::EndOfLine, 1),
        [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] => (Kind::Fence, run(0, b"`~")),
        [b'.', b'.', b'.', ..] => (Kind::Ellipsis, run(0, b".")),
        // Numeric libraries write whole numbers as `1.0`.
        [b'.', b'0', b',' | b';' | b']' | b')' | b'}' | b'\t' | b'\r' | b'\n', ..] => {
            return (None, 2);
        }
        [b'-', b'0'..=b'9', ..] => (Kind::Number(u64::MAX), run(1, b"0123456789")),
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
        [b'<', next, ..] if *next == b'/' || next.is_ascii_alphanumeric() => return tag(text),
        [b'\\', b'r' | b'R', rest @ ..] if rest.starts_with(b"ightarrow") => (Kind::Arrow, 11),
        [b'\\', b't', b'o', b' ', ..] => (Kind::Arrow, 3),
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
        '.' | '!' | '?' | '。' => Kind::Stop,
        '>' | '+' | '•' | '‐'..='―' => Kind::Dash,
        '→' | '⇒' | '⇨' | '↦' | '⟶' | '⟹' | '➔'..='➾' => Kind::Arrow,
        '…' | '⋮' | '⋯' => Kind::Ellipsis,
        '"' | '\'' | '‘'..='‟' | '«' | '»' | '`' | '*' | '_' | '$' | '\\' => return None,
        '\u{FEFF}' | '\u{FE0F}' | '\u{200B}'..='\u{200F}' | '\u{1A}' => return None,
        _ if character.is_whitespace() => return None,
        _ => Kind::Other,
    })
}

/// Any other `<` before a word is only a quote mark.
fn tag(text: &[u8]) -> (Option<Kind>, usize) {
    let starts = |name: &str| {
        text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
    };
    TAGS.into_iter()
        .find(|(name, _)| starts(name))
        .map_or((None, 1), |(name, tag)| (Some(Kind::Tag(tag)), name.len()))
}

/// A word or a number. Like a peg's name, a word may have `-` and `_` inside.
fn atom(text: &[u8]) -> (Option<Kind>, usize) {
    let mut length =
        text.iter().take(LONGEST_WORD).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let mut scanned = length;
    while scanned < LONGEST_WORD && !matches!(text.get(scanned), Some(b' ' | b',')) {
        let (Some(character), width) = decode_utf8(&text[scanned..]) else { break };
        scanned += width;
        if character.is_alphanumeric() || !character.is_ascii() && is_combining_mark(character) {
            length = scanned;
        } else if character != '-' && character != '_' {
            break;
        }
    }
    let text = &text[..length];
    (Some(number(text).map_or_else(|| Kind::Word(Word::of(text)), Kind::Number)), length)
}

pub(super) fn number(text: &[u8]) -> Option<u64> {
    text.first()?;
    text.iter().try_fold(0_u64, |number, byte| {
        Some(number.saturating_mul(10).saturating_add(char::from(*byte).to_digit(10)?.into()))
    })
}
