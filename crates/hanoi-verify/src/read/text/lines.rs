//! Lines end in `\n`, `\r\n` or `\r`.

use memchr::{memchr2, memchr2_iter, memchr3, memrchr2};

/// The first line, without its line end.
pub fn first(text: &[u8]) -> &[u8] {
    &text[..memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}

/// The lines after the first, without those that are blank.
pub fn following(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = &text[first(text).len()..];
    std::iter::from_fn(move || {
        let line;
        rest = rest.trim_ascii_start();
        (line, rest) = rest.split_at(first(rest).len());
        (!line.is_empty()).then_some(line)
    })
}

/// How many lines end before `offset`.
pub fn breaks(text: &[u8], offset: usize) -> u64 {
    let ends_line = |&at: &usize| !text[at..].starts_with(b"\r\n");
    memchr2_iter(b'\n', b'\r', &text[..offset]).filter(ends_line).count() as u64
}

/// Where the line that holds `offset` starts, unless that is before the text does.
pub fn start(text: &[u8], offset: usize) -> Option<usize> {
    memrchr2(b'\n', b'\r', &text[..offset]).map(|end| end + 1)
}

/// The length of the first line with its line end, unless it may hold a tag.
#[inline]
pub fn untagged_length(text: &[u8]) -> Option<usize> {
    let end = memchr3(b'\n', b'\r', b'<', text)?;
    match text[end..] {
        [b'\r', b'\n', ..] => Some(end + 2),
        [b'<', ..] | [b'\r'] => None,
        _ => Some(end + 1),
    }
}

/// How many characters the UTF-8 text has.
pub fn columns(text: &[u8]) -> u64 {
    let starts_character = |byte: &&u8| **byte & 0xC0 != 0x80;
    (if text.is_ascii() { text.len() } else { text.iter().filter(starts_character).count() }) as u64
}
