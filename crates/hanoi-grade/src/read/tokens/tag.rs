//! The tags that language models put round their thinking and their answer.

use memchr::memchr2_iter;
use regex::bytes::Regex;

use crate::lazy::Lazy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

/// No tag has more bytes than this.
const LONGEST_TAG: usize = 48;

static TAG: Lazy<Regex> = Lazy::new(|| {
    let pattern = r"(?xi-u) ^ (?:
        </? (?: [a-z]{1,16} [:_] )? (?: think | thinking | thought | reasoning ) >
        | \[ /? think \]
        | <\|channel\|> (?: analysis | final )
        | </? answer > )";
    Regex::new(pattern).expect("a valid pattern")
});

impl Tag {
    /// The tag that starts the text, in any case, and its length.
    #[inline]
    pub fn starting(text: &[u8]) -> Option<(Self, usize)> {
        let [b'<' | b'[', b'/' | b'|' | b'a'..=b'z' | b'A'..=b'Z', ..] = text else { return None };
        let found = TAG.find(&text[..text.len().min(LONGEST_TAG)])?;
        Some((Self::of(found.as_bytes()), found.end()))
    }

    /// Where the first tag that ends thinking starts.
    pub fn end_of_thinking(text: &[u8]) -> Option<usize> {
        // Such a tag has one of these for its second byte.
        let mut starts = memchr2_iter(b'/', b'|', text).filter_map(|at| at.checked_sub(1));
        starts.find(|&at| matches!(Self::starting(&text[at..]), Some((Self::EndThink, _))))
    }

    fn of(tag: &[u8]) -> Self {
        match &tag.to_ascii_lowercase()[..] {
            b"<answer>" => Self::Answer,
            b"</answer>" => Self::EndAnswer,
            [_, b'/', ..] | b"<|channel|>final" => Self::EndThink,
            _ => Self::Think,
        }
    }
}
