//! Lines end in `\n`, `\r\n` or `\r`.

use memchr::{memchr_iter, memchr2, memchr3, memrchr2};

/// The first line, without its line end.
pub fn first(text: &[u8]) -> &[u8] {
    let end = memchr2(b'\n', b'\r', text).unwrap_or(text.len());
    &text[..end]
}

/// How many lines end in so many bytes of the text.
pub fn breaks(text: &[u8], length: usize) -> u64 {
    let is_alone = |&at: &usize| text.get(at + 1) != Some(&b'\n');
    let lone_returns = memchr_iter(b'\r', &text[..length]).filter(is_alone).count();
    let line_feeds = memchr_iter(b'\n', &text[..length]).count();
    (lone_returns + line_feeds) as u64
}

/// Where the last line starts, unless that is before the text does.
pub fn last_start(text: &[u8]) -> Option<usize> {
    memrchr2(b'\n', b'\r', text).map(|end| end + 1)
}

/// How many characters the UTF-8 text has.
pub fn characters(text: &[u8]) -> u64 {
    if text.is_ascii() {
        return text.len() as u64;
    }
    let starts_character = |byte: &&u8| **byte & 0xC0 != 0x80;
    text.iter().filter(starts_character).count() as u64
}

/// The length of the first line with its line end, or up to a `<` that may open a tag.
#[inline]
pub fn length_before_tag(text: &[u8]) -> usize {
    let Some(end) = memchr3(b'\n', b'\r', b'<', text) else { return text.len() };
    match text[end..] {
        [b'\r', b'\n', ..] => end + 2,
        [b'<', ..] => end,
        _ => end + 1,
    }
}
