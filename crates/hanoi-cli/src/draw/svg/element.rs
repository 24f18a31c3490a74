//! The elements that several pictures use.

use unicode_width::UnicodeWidthStr;

pub fn group(x: usize, y: usize, elements: &[String]) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{}\n</g>", elements.join("\n"))
}

/// Text centred on `x`, with its baseline at `y`.
pub fn text(class: &str, x: usize, y: usize, text: &str) -> String {
    let class = if class.is_empty() { String::new() } else { format!(r#" class="{class}""#) };
    format!(r#"<text{class} x="{x}" y="{y}">{text}</text>"#)
}

/// Room enough for the text in the common fonts, since the viewer picks the font.
pub fn text_width(text: &str) -> usize {
    let room = |c: char| match c {
        'M' | 'W' | 'm' | 'w' | '…' => 15,
        'A'..='Z' => 12,
        '0'..='9' => 10,
        _ if c.is_ascii() => 8,
        _ => 10 * c.encode_utf8(&mut [0; 4]).width(),
    };
    text.chars().map(room).sum()
}
