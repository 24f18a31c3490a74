//! Self-contained SVG pictures: no scripts, fonts or links.
//!
//! Their only text from users is the pegs' names, which never need escaping.

mod animation;
mod board;
mod sheet;
mod tree;

use std::fmt;

pub use animation::{MOST_MOVES_IN_AN_ANIMATION, animation};
pub use sheet::{MOST_MOVES_IN_A_SHEET, sheet};
pub use tree::{MOST_STEPS_IN_A_TREE, tree};
use unicode_width::UnicodeWidthStr;

const MARGIN: usize = 16;

/// The picture lies on an opaque card, so it is legible on any page whichever theme applies.
const STYLE: &str = "\
text{font:15px system-ui,'Segoe UI',Helvetica,Arial,sans-serif;text-anchor:middle;fill:#1f2328}
.card{fill:#fff;stroke:#d0d7de}
.frame{fill:#8c959f}
.call{fill:#f3f5f7;stroke:#8c959f}
.line{fill:none;stroke:#8c959f;stroke-width:1.5}
.arrow{fill:none;stroke:#1f2328;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}
.disk{stroke:#0006;stroke-linejoin:round}
.moved{stroke:#1f2328;stroke-width:2.5;stroke-linejoin:round}
.quiet{font-size:13px;fill:#59636e}
@media (prefers-color-scheme:dark){
text{fill:#e6edf3}
.card{fill:#161b22;stroke:#3d444d}
.call{fill:#262c36}
.arrow,.moved{stroke:#fff}
.quiet{fill:#b1bac4}
}
.ink{fill:#14171a}
.number{font-size:13px;font-weight:600}";

pub struct Picture {
    /// What a screen reader says.
    title: String,
    width: usize,
    height: usize,
    elements: Vec<String>,
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
        )?;
        writeln!(f, "<title>{}</title>\n<style>\n{STYLE}\n</style>", self.title)?;
        writeln!(
            f,
            r#"<rect class="card" x=".5" y=".5" width="{}" height="{}" rx="8"/>"#,
            width - 1,
            height - 1
        )?;
        writeln!(f, "{}\n</svg>", group(MARGIN, MARGIN, &self.elements))
    }
}

fn group(x: usize, y: usize, elements: &[String]) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{}\n</g>", elements.join("\n"))
}

/// Text centred on `x`, with its baseline at `y`.
fn text(class: &str, x: usize, y: usize, text: &str) -> String {
    let class = if class.is_empty() { String::new() } else { format!(r#" class="{class}""#) };
    format!(r#"<text{class} x="{x}" y="{y}">{text}</text>"#)
}

/// Room enough for the text in the common fonts, since the viewer picks the font.
fn text_width(text: &str) -> usize {
    let room = |c: char| match c {
        'M' | 'W' | 'm' | 'w' | '…' => 15,
        'A'..='Z' => 12,
        '0'..='9' => 10,
        _ if c.is_ascii() => 8,
        _ => 10 * c.encode_utf8(&mut [0; 4]).width(),
    };
    text.chars().map(room).sum()
}
