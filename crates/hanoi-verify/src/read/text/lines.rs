//! Lines end in `\n`, `\r\n` or `\r`.

use memchr::{memchr2, memchr2_iter, memrchr2};

/// The first line, without its line end.
pub fn first(text: &[u8]) -> &[u8] {
    &text[..memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}

/// How many lines end before `offset`.
pub fn breaks(text: &[u8], offset: usize) -> u64 {
    let ends_line = |&at: &usize| !text[at..].starts_with(b"\r\n");
    memchr2_iter(b'\n', b'\r', &text[..offset]).filter(ends_line).count() as u64
}

/// Where the last line starts, unless that is before the text does.
pub fn last_start(text: &[u8]) -> Option<usize> {
    memrchr2(b'\n', b'\r', text).map(|end| end + 1)
}

/// How many characters the UTF-8 text has.
pub fn columns(text: &[u8]) -> u64 {
    let starts_character = |byte: &&u8| **byte & 0xC0 != 0x80;
    (if text.is_ascii() { text.len() } else { text.iter().filter(starts_character).count() }) as u64
}

/// The length of the first line with its line end, unless it may hold a tag or may go on.
#[inline]
pub fn untagged_length(text: &[u8]) -> Option<usize> {
    let end = memchr::memchr3(b'\n', b'\r', b'<', text)?;
    match text[end..] {
        [b'\r', b'\n', ..] => Some(end + 2),
        [b'<', ..] | [b'\r'] | [b'\r', 0, ..] => None,
        _ => Some(end + 1),
    }
}

/// The lines that are not blank.
pub fn nonblank(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (rest, line);
        rest = text.trim_ascii_start();
        (line, text) = rest.split_at(first(rest).len());
        (!line.is_empty()).then_some(line)
    })
}
