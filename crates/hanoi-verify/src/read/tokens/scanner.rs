//! Cutting text into tokens.

use std::ops::RangeInclusive;

use bstr::{ByteSlice, decode_utf8};
use unicode_normalization::char::is_combining_mark;

use super::labels::Labels;
use super::tag::Tag;
use super::{LINE_END, Token};

/// The class of what stands for nothing, such as a blank, a quotation mark or a colour code.
const NOISE: u8 = 0;

/// Markup, by what it stands for.
const MARKUP: [(u8, &[&str]); 4] = [
    (b'>', &[r"\rightarrow", r"\Rightarrow", r"\longrightarrow", r"\to "]),
    (b'<', &[r"\leftarrow", r"\gets"]),
    (LINE_END, &["<br>", "<br/>", "<br />", "</li>", "</p>", r"\n"]),
    (
        NOISE,
        &[
            r"\text{",
            r"\boxed{",
            r"\(",
            r"\)",
            r"\[",
            r"\]",
            "<li>",
            "<p>",
            "<|message|>",
            "<|end|>",
            "<|return|>",
        ],
    ),
];

/// Every token from some place on, fillers and line ends too. It ends at a tag.
#[derive(Clone)]
pub struct Scanner<'a> {
    pub text: &'a [u8],
    pub labels: &'a Labels<'a>,
    pub at: usize,
}

impl Iterator for Scanner<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        loop {
            self.at += usize::from(self.text.get(self.at) == Some(&b' '));
            let (start, (class, length)) = (self.at, self.peek()?);
            self.at += length;
            if class != NOISE {
                return Some(Token { class, start, end: self.at });
            }
        }
    }
}

impl Scanner<'_> {
    /// The class and the length of what comes next.
    #[inline]
    fn peek(&self) -> Option<(u8, usize)> {
        let text = &self.text[self.at..];
        let digits = |from: usize| from + run(&text[from..], u8::is_ascii_digit);
        let run =
            |from: usize, bytes: &[u8]| from + run(&text[from..], |byte| bytes.contains(byte));
        let before = self.text[..self.at].last().copied().unwrap_or(b' ');
        Some(match *text {
            [] => return None,
            [b' ' | b'\t' | b'"' | b'*' | b'_' | b'`' | b'$', ..] => (NOISE, 1),
            [b'0'..=b'9', ..] if !self.labels.has_long_names => (b'n', digits(0)),
            [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..] => self.word(text, before),
            [b',' | b';', ..] => (b',', 1),
            [b'\r', b'\n', ..] => (LINE_END, 2),
            [b'\n' | b'\r', ..] => (LINE_END, 1),
            [b'<' | b'[', ..] if Tag::starting(text).is_some() => return None,
            [b'[' | b'(', ..] => (b'(', 1),
            [b']' | b')', ..] => (b')', 1),
            [b'.', b'.', b'.', ..] => (b'~', run(0, b".")),
            // Numeric libraries write whole numbers as `1.0`.
            [b'.', b'0', ref rest @ ..] if before.is_ascii_digit() && ends_number(rest) => {
                (NOISE, 2)
            }
            [b'-', b'0'..=b'9', ..] if b" ,([".contains(&before) => (b'n', digits(1)),
            [b'-' | b'=' | b'~', ..] => match (run(0, b"-=~"), text[0]) {
                (shaft, _) if text.get(shaft) == Some(&b'>') => (b'>', run(shaft, b">")),
                (1, b'=') => (b':', 1),
                // Two tildes strike a move out.
                (2, b'~') => (b'x', 2),
                (length, _) => (b'-', length),
            },
            [b'<', b'-' | b'=', ..] => (b'<', run(1, b"-=")),
            [b'#', b'#', ..] => (b'-', run(0, b"#")),
            [b'/', b'/' | b'*', ..] => (b'#', 2),
            [b'\'', ..] => (NOISE, 1 + contraction(&text[1..], before)),
            [0x1B, b'[', ..] => (NOISE, text.len().min(run(2, b"0123456789;") + 1)),
            [b'\\' | b'<', ..] => markup(text),
            _ => match decode_utf8(text) {
                (Some(letter), _) if letter.is_alphanumeric() => self.word(text, before),
                (Some('’'), length) => (NOISE, length + contraction(&text[length..], before)),
                (mark, length) => (mark.map_or(b'%', punctuation), length),
            },
        })
    }

    /// The class and the length of the word or the number that starts the text.
    fn word(&self, text: &[u8], before: u8) -> (u8, usize) {
        let name = self.labels.name_starting(text).filter(|&end| is_seam(text, end));
        let length = name.unwrap_or_else(|| self.word_length(text));
        let (word, rest) = text.split_at(length);
        let is_peg = |letter: &u8| self.labels.is_name(*letter);
        let class = match (word, rest) {
            ([b'0'..=b'9', ..], _) if word.iter().all(u8::is_ascii_digit) => b'n',
            _ if name.is_some() => self.labels.class(word),
            ([b'd' | b'D'], [b'0'..=b'9', ..]) => b'd',
            (b"e", [b'.', b'g', b'.', ..]) => return (b'x', 4),
            (b"etc", _) => b'~',
            ([.., b'n'], [b'\'', b't', ..] | [0xE2, 0x80, 0x99, b't', ..]) => b'x',
            // Each half of `AC` is a token, for the learner to find.
            ([one, other], _)
                if is_peg(one) && is_peg(other) && self.labels.class(word) == b'w' =>
            {
                return (b'h', 1);
            }
            ([letter], _) if is_peg(&before) && before.is_ascii_alphabetic() && is_peg(letter) => {
                let is_half = !is_seam(&self.text[self.at - 1..], 1);
                if is_half { b'j' } else { self.labels.class(word) }
            }
            _ => self.labels.class(word),
        };
        (class, length)
    }

    fn word_length(&self, text: &[u8]) -> usize {
        // Most words are plain enough for this.
        let plain = match text[0] {
            b'0'..=b'9' => return run(text, u8::is_ascii_digit),
            first if first.is_ascii() => 1 + run(&text[1..], u8::is_ascii_lowercase),
            _ => decode_utf8(text).1,
        };
        if text.get(plain).is_none_or(|next| next.is_ascii() && !next.is_ascii_alphabetic()) {
            return plain;
        }
        // In a script without blanks, a peg's name may start anywhere.
        let starts_name = |at: usize| {
            script(decode_utf8(&text[at..]).0) == Script::Other
                && self.labels.name_starting(&text[at..]).is_some()
        };
        let goes_on = |at: usize| {
            let next = decode_utf8(&text[at..]).0;
            let is_foreign = |letter| script(letter) == Script::Other;
            next.is_some_and(is_combining_mark)
                || is_foreign(next) && is_foreign(decode_utf8(text).0) && !starts_name(at)
                || !is_seam(text, at)
        };
        let mut ends = text[plain..].char_indices().map(|(start, ..)| plain + start);
        ends.find(|&end| !goes_on(end)).unwrap_or(text.len())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Lower,
    Upper,
    /// A letter that is not Latin, and so never part of a word with one that is.
    Other,
    Digit,
    None,
}

fn script(letter: Option<char>) -> Script {
    const FIRST_GREEK: char = '\u{370}';
    const LATER_LATIN: RangeInclusive<char> = '\u{1E00}'..='\u{1EFF}';
    match letter {
        Some('0'..='9') => Script::Digit,
        Some(letter)
            if letter >= FIRST_GREEK
                && !LATER_LATIN.contains(&letter)
                && letter.is_alphanumeric() =>
        {
            Script::Other
        }
        Some(letter) if letter.is_lowercase() => Script::Lower,
        Some(letter) if letter.is_uppercase() => Script::Upper,
        Some(letter) if letter.is_alphanumeric() => Script::Other,
        _ => Script::None,
    }
}

/// Whether one word may end here and another start, as in `disk1`, `toPeg` and `CMove`.
pub fn is_seam(text: &[u8], at: usize) -> bool {
    let (next, length) = decode_utf8(&text[at..]);
    match (script(bstr::decode_last_utf8(&text[..at]).0), script(next)) {
        (Script::Upper, Script::Upper) => {
            script(decode_utf8(&text[at + length..]).0) == Script::Lower
        }
        (Script::Lower | Script::Upper, Script::Lower) | (Script::Digit, Script::Digit) => false,
        _ => true,
    }
}

fn punctuation(mark: char) -> u8 {
    match mark {
        '{' | '}' | '|' | '#' => mark as u8,
        '（' => b'(',
        '）' => b')',
        '，' | '；' | '、' => b',',
        '│' => b'|',
        ':' | '?' | '：' | '？' => b':',
        '.' | '!' | '。' | '！' => b'.',
        '>' | '+' | '•' | '‐'..='―' | '─'..='╿' => b'-',
        '→' | '⇒' | '⇨' | '↦' | '⟶' | '⟹' | '➔'..='➾' => b'>',
        '←' | '⇐' | '⇦' | '⟵' | '⟸' | '⬅' => b'<',
        '…' | '⋮' | '⋯' => b'~',
        '‘'..='‟' | '«' | '»' => NOISE,
        '\u{FEFF}' | '\u{FE0F}' | '\u{200B}'..='\u{200F}' | '\u{FFFD}' | '\u{1A}' => NOISE,
        _ if mark.is_whitespace() => NOISE,
        _ => b'%',
    }
}

fn markup(text: &[u8]) -> (u8, usize) {
    let starting = |(class, spellings): (u8, &[&str])| {
        let spelling = spellings.iter().find(|spelling| text.starts_with(spelling.as_bytes()))?;
        Some((class, spelling.len()))
    };
    MARKUP.into_iter().find_map(starting).unwrap_or((if text[0] == b'<' { b'%' } else { NOISE }, 1))
}

/// The length of the ending in `let's`, `we'll` or `can't`, given the text after the apostrophe.
fn contraction(text: &[u8], before: u8) -> usize {
    let ending = &text[..run(text, u8::is_ascii_alphabetic)];
    let is_ending = before.is_ascii_alphabetic() && matches!(ending, b"s" | b"ll" | b"t");
    if is_ending { ending.len() } else { 0 }
}

fn ends_number(rest: &[u8]) -> bool {
    match rest {
        [b' ', next, ..] => !b"-=>".contains(next),
        [next, ..] => b",;|])}\"\t\r\n".contains(next),
        [] => true,
    }
}

/// How many bytes at the start of the text pass the test.
#[inline]
fn run(text: &[u8], test: impl Fn(&u8) -> bool) -> usize {
    text.iter().position(|byte| !test(byte)).unwrap_or(text.len())
}
