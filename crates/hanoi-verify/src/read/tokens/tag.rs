//! The tags that language models put around their thinking and their answer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

const TAGS: [(&str, Tag); 10] = [
    ("<think>", Tag::Think),
    ("</think>", Tag::EndThink),
    ("<thinking>", Tag::Think),
    ("</thinking>", Tag::EndThink),
    ("<reasoning>", Tag::Think),
    ("</reasoning>", Tag::EndThink),
    ("[think]", Tag::Think),
    ("[/think]", Tag::EndThink),
    ("<answer>", Tag::Answer),
    ("</answer>", Tag::EndAnswer),
];

impl Tag {
    /// The tag that starts the text, in any case, and its length.
    pub fn starting(text: &[u8]) -> Option<(Self, usize)> {
        TAGS.iter().find(|(name, _)| starts_with(text, name)).map(|(name, tag)| (*tag, name.len()))
    }

    /// How much of the text comes before its first tag in angle brackets.
    pub fn untagged_length(text: &[u8]) -> usize {
        memchr::memchr_iter(b'<', text)
            .find(|&start| Self::starting(&text[start..]).is_some())
            .unwrap_or(text.len())
    }

    /// Where the first tag that ends thinking starts.
    pub fn end_of_thinking(text: &[u8]) -> Option<usize> {
        let ends =
            |&start: &usize| matches!(Self::starting(&text[start..]), Some((Self::EndThink, _)));
        memchr::memchr_iter(b'/', text).filter_map(|slash| slash.checked_sub(1)).find(ends)
    }
}

pub fn starts_with(text: &[u8], start: &str) -> bool {
    text.get(..start.len()).is_some_and(|text| text.eq_ignore_ascii_case(start.as_bytes()))
}
