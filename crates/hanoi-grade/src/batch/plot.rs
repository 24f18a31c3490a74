//! The share solved against the number of disks, as an SVG picture for a slide.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::tally::Tally;
use crate::text::shortened;

/// The edges of the area within the axes.
const LEFT: f64 = 96.0;
const RIGHT: f64 = 796.0;
const TOP: f64 = 96.0;
const BOTTOM: f64 = 466.0;

const LEGEND: f64 = RIGHT + 28.0;
const LEGEND_ROW: f64 = 30.0;
const LONGEST_NAME: usize = 80;

/// A picture cannot measure its text, so each column of it gets more room than most letters take.
const LETTER_WIDTH: f64 = 11.5;

/// The first six are from Okabe and Ito's palette for the colour-blind, and the rest from Tol's.
const COLOURS: [&str; 10] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#999933",
    "#882255", "#555555",
];

/// A circle, a square, a triangle, a diamond, two more triangles and a cross. They tell lines apart
/// in grey, and make 70 pairs with the colours.
const MARKS: [&str; 7] = [
    "m-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
    "m-5-5h10v10h-10z",
    "m0-7l6.5 12h-13z",
    "m0-7l7 7l-7 7l-7-7z",
    "m0 7l6.5-12h-13z",
    "m7 0l-12 6.5v-13z",
    "m-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z",
];

const MIDDLE: &str = r#"text-anchor="middle""#;

/// A group's name, and its tally for each number of disks.
pub(super) struct Curve<'a> {
    pub name: String,
    pub tallies: &'a BTreeMap<usize, Tally>,
}

/// `heading` says what the curves' names are. Without one there is no legend.
pub(super) fn draw(heading: &str, curves: &[Curve]) -> String {
    let width = LEGEND + legend_width(heading, curves);
    let height = (BOTTOM + 74.0).max(legend_y(curves.len()));
    let mut svg = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="18" fill="#222">"##
        ),
        "<title>Share solved by number of disks</title>".into(),
        r##"<rect width="100%" height="100%" fill="#fff"/>"##.into(),
        text(LEFT, 40.0, r#"font-size="26" font-weight="bold""#, "Share solved by number of disks"),
        text(LEFT, 68.0, r##"fill="#666""##, "Bars are 95% Wilson intervals"),
    ];
    let axis = Axis::of(curves);
    svg.extend(axis.draw());
    // Each curve stands a little aside, so that equal rates do not hide each other.
    let gap = (axis.unit() * 0.6 / curves.len() as f64).min(9.0);
    let middle = (curves.len() as f64 - 1.0) / 2.0;
    for (index, curve) in curves.iter().enumerate() {
        let aside = gap * (index as f64 - middle);
        svg.push(curve.draw(index, &axis, aside));
    }
    if !heading.is_empty() {
        svg.push(text(LEGEND, TOP + 6.0, r#"font-weight="bold""#, heading));
        for (index, curve) in curves.iter().enumerate() {
            svg.push(legend_entry(index, &curve.name));
        }
    }
    svg.join("\n") + "\n</svg>\n"
}

impl Curve<'_> {
    /// Draws a bar for each interval, and a line through the rates. `index` picks the colour.
    fn draw(&self, index: usize, axis: &Axis, aside: f64) -> String {
        let mut bars = String::new();
        let mut points = Vec::new();
        for (&disks, tally) in self.tallies {
            let x = axis.x(disks) + aside;
            let rate = tally.rate();
            bars += &format!("M{x:.1} {:.1}V{:.1}", y(rate.low), y(rate.high));
            points.push((x, y(rate.share)));
        }
        let colour = COLOURS[index % COLOURS.len()];
        format!(r#"<path d="{bars}" stroke="{colour}" stroke-width="2" opacity="0.45"/>"#)
            + &stroke(index, &points, &points)
    }
}

/// The numbers of disks along the bottom.
struct Axis {
    least: usize,
    most: usize,
}

impl Axis {
    fn of(curves: &[Curve]) -> Self {
        let disks = || curves.iter().flat_map(|curve| curve.tallies.keys().copied());
        Self { least: disks().min().unwrap_or(0), most: disks().max().unwrap_or(0) }
    }

    /// The width of one disk.
    fn unit(&self) -> f64 {
        (RIGHT - LEFT) / (self.most - self.least + 1) as f64
    }

    fn x(&self, disks: usize) -> f64 {
        LEFT + self.unit() * ((disks - self.least) as f64 + 0.5)
    }

    /// The first of 1, 2, 5, 10, 20 and so on that leaves room between the numbers.
    fn step(&self) -> usize {
        let room = LETTER_WIDTH * (self.most.to_string().len() + 1) as f64;
        let mut power = 1;
        loop {
            for step in [power, 2 * power, 5 * power] {
                if step as f64 * self.unit() >= room {
                    return step;
                }
            }
            power *= 10;
        }
    }

    fn draw(&self) -> Vec<String> {
        let turned = format!(r#"{MIDDLE} transform="rotate(-90)""#);
        let mut svg = vec![
            text(f64::midpoint(LEFT, RIGHT), BOTTOM + 58.0, MIDDLE, "Disks"),
            text(-f64::midpoint(TOP, BOTTOM), 28.0, &turned, "Solved"),
        ];
        for percent in (0..=100).step_by(25) {
            let y = y(f64::from(percent) / 100.0);
            svg.push(format!(r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>"##));
            svg.push(text(LEFT - 8.0, y + 6.0, r#"text-anchor="end""#, &format!("{percent}%")));
        }
        let step = self.step();
        let first = self.least.next_multiple_of(step);
        for disks in (first..=self.most).step_by(step) {
            svg.push(text(self.x(disks), BOTTOM + 30.0, MIDDLE, &disks.to_string()));
        }
        svg
    }
}

fn y(share: f64) -> f64 {
    BOTTOM - share * (BOTTOM - TOP)
}

fn legend_width(heading: &str, curves: &[Curve]) -> f64 {
    if heading.is_empty() {
        return 0.0;
    }
    let mut widest = shortened(heading, LONGEST_NAME).width();
    for curve in curves {
        widest = widest.max(shortened(&curve.name, LONGEST_NAME).width());
    }
    60.0 + LETTER_WIDTH * widest as f64
}

fn legend_y(index: usize) -> f64 {
    TOP + LEGEND_ROW * (index + 1) as f64
}

fn legend_entry(index: usize, name: &str) -> String {
    let y = legend_y(index);
    stroke(index, &[(LEGEND, y), (LEGEND + 32.0, y)], &[(LEGEND + 16.0, y)])
        + &text(LEGEND + 42.0, y + 6.0, "", name)
}

fn stroke(index: usize, corners: &[(f64, f64)], marks: &[(f64, f64)]) -> String {
    let colour = COLOURS[index % COLOURS.len()];
    let mark = MARKS[index % MARKS.len()];
    let corners: String = corners.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    let marks: String = marks.iter().map(|(x, y)| format!("M{x:.1} {y:.1}{mark}")).collect();
    format!(
        r#"<polyline points="{corners}" fill="none" stroke="{colour}" stroke-width="3" stroke-linejoin="round"/><path d="{marks}" fill="{colour}"/>"#
    )
}

fn text(x: f64, y: f64, style: &str, words: &str) -> String {
    let words = shortened(words, LONGEST_NAME);
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{words}</text>"#)
}
