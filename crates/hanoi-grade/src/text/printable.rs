//! Whoever hands in a file or a row chooses its text, which must not drive the reader's terminal.

/// The text on one line, with control characters and invisible ones escaped.
pub fn printable(text: &str) -> String {
    const HARMLESS: [char; 3] = ['"', '\'', '\\'];
    let mut shown = String::new();
    for part in text.split_inclusive(HARMLESS) {
        let body = part.trim_end_matches(HARMLESS);
        shown.extend(body.escape_debug());
        shown.push_str(&part[body.len()..]);
    }
    shown
}

/// The same for at most `most` characters, with an ellipsis for the rest.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
