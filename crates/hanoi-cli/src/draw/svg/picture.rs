//! The card and the styles that every picture has.

use std::fmt;

use hanoi_core::Puzzle;

use super::element::{group, text, text_width};
use crate::draw::rule::rule;
use crate::draw::text::wrap;

const MARGIN: usize = 16;
const RULE_LINE: usize = 20;

/// The picture lies on an opaque card, so it is legible on any page whichever theme applies.
///
/// Inside a web page these styles apply to the whole page, so each is confined to the class `hanoi`.
/// Inkscape reads no colour with an alpha channel.
const STYLE: &str = "\
.hanoi text{font-family:system-ui,'Segoe UI',Helvetica,Arial,sans-serif;font-size:15px;text-anchor:middle;fill:#1f2328}
.hanoi .card{fill:#fff;stroke:#d0d7de}
.hanoi .frame{fill:#8c959f}
.hanoi .call{fill:#f3f5f7;stroke:#8c959f}
.hanoi .line{fill:none;stroke:#8c959f;stroke-width:1.5}
.hanoi .arrow{fill:none;stroke:#1f2328;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}
.hanoi .disk{stroke:#000;stroke-opacity:.4;stroke-linejoin:round}
.hanoi .moved{stroke:#1f2328;stroke-width:2.5;stroke-linejoin:round}
.hanoi .quiet{font-size:13px;fill:#59636e}
.hanoi .ink{fill:#14171a}
.hanoi .number{font-size:13px;font-weight:600}
@media (prefers-color-scheme:dark){
.hanoi text{fill:#e6edf3}
.hanoi .card{fill:#161b22;stroke:#3d444d}
.hanoi .call{fill:#262c36}
.hanoi .arrow,.hanoi .moved{stroke:#fff}
.hanoi .quiet{fill:#b1bac4}
}";

pub struct Picture {
    /// What a screen reader says.
    pub(super) title: String,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) elements: Vec<String>,
}

impl Picture {
    /// Adds the puzzle's rule at the foot, if it has one.
    pub fn with_rule(mut self, puzzle: &Puzzle) -> Self {
        let Some(rule) = rule(puzzle) else { return self };
        self.height += RULE_LINE / 2;
        for line in wrap(rule.split(' '), " ", |line| text_width(line) <= self.width) {
            self.height += RULE_LINE;
            self.elements.push(text("", self.width / 2, self.height - 4, &line));
        }
        self
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (width, height) = (self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="hanoi" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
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
