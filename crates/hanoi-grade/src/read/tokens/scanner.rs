//! Cutting text into tokens.

use bstr::decode_utf8;

use super::TokenKind::{self, *};
use super::seams::{is_seam, word_length};
use super::{Tag, Token, words};
use crate::read::pegs::Pegs;
use crate::text::span_of;

/// LaTeX and HTML that stand for a token.
const MARKUP: [(TokenKind, &[&str]); 3] = [
    (Arrow, &[r"\rightarrow", r"\Rightarrow", r"\longrightarrow", r"\to "]),
    (BackArrow, &[r"\leftarrow", r"\gets"]),
    (End, &["<br>", "<br/>", "<br />", "</li>", "</p>", r"\n"]),
];

/// Markup that stands for nothing.
const WRAPPERS: [&[&str]; 2] = [
    &[r"\text{", r"\boxed{", r"\(", r"\)", r"\[", r"\]"],
    &["<li>", "<p>", "<|message|>", "<|end|>", "<|return|>"],
];

/// Gives every token from some place on, fillers and line ends too. It stops at a tag.
#[derive(Clone)]
pub struct Scanner<'a> {
    pub text: &'a [u8],
    pub pegs: &'a Pegs<'a>,
    pub at: usize,
}

/// What the next few bytes are, and how many.
enum Piece {
    Word,
    Mark(TokenKind, usize),
    /// A mark of one character, other than a hyphen or a tilde.
    Sign(char),
    /// A blank, a quotation mark, Markdown or a colour code.
    Noise(usize),
}

impl Iterator for Scanner<'_> {
    type Item = Token;

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        loop {
            // Most tokens follow one blank.
            self.at += usize::from(self.text.get(self.at) == Some(&b' '));
            let token = match self.peek()? {
                Piece::Word => self.word(),
                Piece::Mark(kind, length) => self.token(kind, false, length),
                Piece::Sign(mark) => {
                    let token = self.token(punctuation(mark), false, mark.len_utf8());
                    Token { mark: Some(mark), ..token }
                }
                Piece::Noise(length) => {
                    self.at += length;
                    continue;
                }
            };
            self.at = token.end;
            return Some(token);
        }
    }
}

impl Scanner<'_> {
    #[inline(always)]
    fn peek(&self) -> Option<Piece> {
        use Piece::{Mark, Noise, Sign};
        let text = &self.text[self.at..];
        let run = |from: usize, bytes: &[u8]| from + span_of(&text[from..], |b| bytes.contains(b));
        Some(match *text {
            [] => return None,
            [b' ' | b'\t' | b'"' | b'*' | b'_' | b'`' | b'$', ..] => Noise(1),
            [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..] => Piece::Word,
            [mark @ (b',' | b';'), ..] => Sign(mark.into()),
            [b'\r', b'\n', ..] => Mark(End, 2),
            [b'\n' | b'\r', ..] => Mark(End, 1),
            [b'<' | b'[', ..] if Tag::starting(text).is_some() => return None,
            [b'.', b'.', b'.', ..] => Mark(Ellipsis, run(0, b".")),
            // Numeric libraries write whole numbers as `1.0`.
            [b'.', b'0', ref rest @ ..] if self.follows_digit() && ends_number(rest) => Noise(2),
            [b'-', b'0'..=b'9', ..] if b" ,([".contains(&self.last_byte()) => {
                Mark(Number, run(1, b"0123456789"))
            }
            [b'-' | b'=' | b'~', ..] => dash_or_arrow(text),
            [b'<', b'-' | b'=', ..] => Mark(BackArrow, run(1, b"-=")),
            [b'#', b'#', ..] => Mark(Dash, run(0, b"#")),
            [b'/', b'/' | b'*', ..] => Mark(Comment, 2),
            [0x1B, b'[', ..] => Noise(text.len().min(run(2, b"0123456789;") + 1)),
            [b'\\' | b'<', ..] => markup(text),
            _ => match decode_utf8(text) {
                (Some('\'' | '’'), length) => Noise(length + self.contraction(&text[length..])),
                (Some(letter), _) if letter.is_alphanumeric() => Piece::Word,
                (Some(mark), length) if is_noise(mark) => Noise(length),
                (Some(mark), _) => Sign(mark),
                (None, length) => Mark(TokenKind::Mark, length),
            },
        })
    }

    /// The word or the number that comes next.
    #[inline(always)]
    fn word(&self) -> Token {
        let text = &self.text[self.at..];
        let name = self.pegs.long_name_starting(text).filter(|&end| is_seam(text, end));
        let length = name.unwrap_or_else(|| word_length(text, self.pegs));
        let (word, rest) = text.split_at(length);
        if word.iter().all(u8::is_ascii_digit) {
            return self.token(Number, length <= self.pegs.most_digits(), length);
        }
        let kind = words::kind(word);
        match (word, rest) {
            _ if name.is_some() && matches!(kind, Word | Filler) => self.token(Name, true, length),
            _ if name.is_some() => self.token(kind, true, length),
            ([b'd' | b'D'], [b'0'..=b'9', ..]) => self.token(Disk, false, 1),
            // Programs often leave out a blank, as in `from Ato C`.
            ([b'A'..=b'Z', b't', b'o'], _) => self.token(Name, true, 1),
            (b"e", [b'.', b'g', b'.', ..]) => self.token(Denial, false, 4),
            ([.., b'n'], _) if is_negation(rest) => self.token(Denial, false, length),
            ([_, _], _) if kind == Word && self.are_names(word) => self.token(Half, true, 1),
            ([_], _) if self.is_second_half() => self.token(Half, true, 1),
            ([_], _) if kind == Word || self.are_names(word) => self.token(Name, true, 1),
            _ => self.token(kind, self.is_side_or_role(kind, word), length),
        }
    }

    fn token(&self, kind: TokenKind, is_label: bool, length: usize) -> Token {
        Token { is_label, ..Token::new(kind, self.at..self.at + length) }
    }

    fn is_side_or_role(&self, kind: TokenKind, word: &[u8]) -> bool {
        match kind {
            Source | Target | Spare | Side => self.pegs.has_default_names,
            Size => self.pegs.has_default_names && word.eq_ignore_ascii_case(b"middle"),
            _ => false,
        }
    }

    /// Whether each of these letters is a peg's name.
    fn are_names(&self, letters: &[u8]) -> bool {
        letters.chunks(1).all(|letter| self.pegs.is_name(letter))
    }

    fn is_second_half(&self) -> bool {
        self.last_byte().is_ascii_alphabetic() && !is_seam(self.text, self.at)
    }

    fn last_byte(&self) -> u8 {
        self.text[..self.at].last().copied().unwrap_or(b' ')
    }

    fn follows_digit(&self) -> bool {
        self.last_byte().is_ascii_digit()
    }

    /// The length of the ending in `let's`, `we'll` or `can't`, given the text after the apostrophe.
    fn contraction(&self, text: &[u8]) -> usize {
        let ending = &text[..span_of(text, u8::is_ascii_alphabetic)];
        let follows_word = self.last_byte().is_ascii_alphabetic();
        if follows_word && matches!(ending, b"s" | b"ll" | b"t") { ending.len() } else { 0 }
    }
}

/// Whether this is the end of `can't` or `don't`.
fn is_negation(rest: &[u8]) -> bool {
    rest.starts_with(b"'t") || rest.starts_with("’t".as_bytes())
}

fn ends_number(rest: &[u8]) -> bool {
    match rest {
        [b' ', next, ..] => !b"-=>".contains(next),
        [next, ..] => b",;|])}\"\t\r\n".contains(next),
        [] => true,
    }
}

fn dash_or_arrow(text: &[u8]) -> Piece {
    let shaft = span_of(text, |byte| b"-=~".contains(byte));
    let head = span_of(&text[shaft..], |&byte| byte == b'>');
    match &text[..shaft] {
        _ if head > 0 => Piece::Mark(Arrow, shaft + head),
        b"=" => Piece::Sign('='),
        // Two tildes strike a move out.
        b"~~" => Piece::Mark(Denial, 2),
        _ => Piece::Mark(Dash, shaft),
    }
}

fn markup(text: &[u8]) -> Piece {
    let length_among = |spellings: &[&str]| {
        spellings.iter().find(|own| text.starts_with(own.as_bytes())).map(|own| own.len())
    };
    for (kind, spellings) in MARKUP {
        if let Some(length) = length_among(spellings) {
            return Piece::Mark(kind, length);
        }
    }
    match WRAPPERS.into_iter().find_map(length_among) {
        Some(length) => Piece::Noise(length),
        None if text[0] == b'<' => Piece::Sign('<'),
        None => Piece::Noise(1),
    }
}

fn is_noise(mark: char) -> bool {
    match mark {
        '‘'..='‟' | '«' | '»' => true,
        '\u{FEFF}' | '\u{FE0F}' | '\u{200B}'..='\u{200F}' | '\u{FFFD}' | '\u{1A}' => true,
        _ => mark.is_whitespace(),
    }
}

fn punctuation(mark: char) -> TokenKind {
    match mark {
        '(' | '（' => OpenRound,
        ')' | '）' => CloseRound,
        '[' => OpenSquare,
        ']' => CloseSquare,
        '{' => OpenCurly,
        '}' => CloseCurly,
        '#' => Comment,
        '|' | '│' => Bar,
        ',' | ';' | '，' | '；' | '、' => Comma,
        ':' | '=' | '?' | '：' | '？' => Colon,
        '.' | '!' | '。' | '！' => Stop,
        '>' | '+' | '•' | '‐'..='―' | '─'..='╿' => Dash,
        '→' | '⇒' | '⇨' | '↦' | '⟶' | '⟹' | '➔'..='➾' => Arrow,
        '←' | '⇐' | '⇦' | '⟵' | '⟸' | '⬅' => BackArrow,
        '…' | '⋮' | '⋯' => Ellipsis,
        _ => Mark,
    }
}
