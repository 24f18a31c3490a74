//! The tree of calls, growing from left to right, so that the moves read from top to bottom.

use hanoi_core::Step;

use super::{Picture, text, text_width};
use crate::draw::palette::web_colour;
use crate::draw::tree::{Row, Tree};

/// All of eight disks.
pub const MOST_STEPS_IN_A_TREE: usize = 400;

const LINE: usize = 18;
const PADDING: usize = 10;
const COLUMN_GAP: usize = 44;
const ROW_GAP: usize = 8;

struct Node {
    lines: Vec<String>,
    /// A move has its disk's colour; a call has none.
    colour: Option<String>,
    depth: usize,
    parent: Option<usize>,
    /// The height of its middle.
    y: usize,
}

impl Node {
    fn height(&self) -> usize {
        self.lines.len() * LINE + PADDING
    }
}

pub fn tree(tree: &Tree) -> Picture {
    let mut nodes = nodes(tree);
    let mut height = spread_down(&mut nodes);
    let columns = columns(&nodes);
    let mut width = columns.last().map_or(0, |(left, width)| left + width);

    let mut elements = Vec::new();
    for node in &nodes {
        let (left, width) = columns[node.depth];
        if let Some(parent) = node.parent {
            let (from, bend) = (nodes[parent].y, left - COLUMN_GAP / 2);
            let path = format!(
                "M{} {from}C{bend} {from} {bend} {y} {left} {y}",
                left - COLUMN_GAP,
                y = node.y
            );
            elements.push(format!(r#"<path class="line" d="{path}"/>"#));
        }
        elements.extend(boxed(node, left, width));
    }
    if let Some(note) = tree.note() {
        (width, height) = (width.max(text_width(&note)), height + LINE + PADDING);
        elements.push(text("quiet", width / 2, height, &note));
    }
    Picture { title: format!("Tower of Hanoi: {}", nodes[0].lines[0]), width, height, elements }
}

fn nodes(tree: &Tree) -> Vec<Node> {
    let mut ancestors = Vec::new();
    let node = |(index, row): (usize, Row)| {
        ancestors.truncate(row.depth);
        let parent = ancestors.last().copied();
        ancestors.push(index);
        let colour = match row.step {
            Step::Move(step) => Some(web_colour(step.disk.number())),
            Step::Call(_) => None,
        };
        Node { lines: tree.label(&row), colour, depth: row.depth, parent, y: 0 }
    };
    tree.rows().enumerate().map(node).collect()
}

/// Gives each leaf a row, centres each call on its steps, and returns the total height.
fn spread_down(nodes: &mut [Node]) -> usize {
    let mut top = 0;
    let is_leaf = |index: usize, nodes: &[Node]| {
        nodes.get(index + 1).is_none_or(|next| next.parent != Some(index))
    };
    // A call with a single step is taller than that step.
    let least = if nodes.len() == 2 { nodes[0].height() } else { 0 };
    for index in 0..nodes.len() {
        if is_leaf(index, nodes) {
            let height = nodes[index].height().max(least);
            nodes[index].y = top + height / 2;
            top += height + ROW_GAP;
        }
    }
    for index in (0..nodes.len()).rev() {
        if let Some(last) = nodes.iter().rposition(|node| node.parent == Some(index)) {
            nodes[index].y = usize::midpoint(nodes[index + 1].y, nodes[last].y);
        }
    }
    top - ROW_GAP
}

/// The left edge and the width for each depth.
fn columns(nodes: &[Node]) -> Vec<(usize, usize)> {
    let mut left = 0;
    let column = |depth| {
        let lines = nodes.iter().filter(|node| node.depth == depth).flat_map(|node| &node.lines);
        let width = lines.map(|line| text_width(line)).max()? + PADDING;
        let column = (left, width);
        left += width + COLUMN_GAP;
        Some(column)
    };
    (0..).map_while(column).collect()
}

fn boxed(node: &Node, left: usize, width: usize) -> Vec<String> {
    let (height, top) = (node.height(), node.y - node.height() / 2);
    let (paint, classes) = match &node.colour {
        Some(colour) => (format!(r#"class="disk" fill="{colour}" rx="14""#), ["ink", "ink"]),
        None => (r#"class="call" rx="5""#.into(), ["", "quiet"]),
    };
    let mut elements =
        vec![format!(r#"<rect {paint} x="{left}" y="{top}" width="{width}" height="{height}"/>"#)];
    for (index, (line, class)) in node.lines.iter().zip(classes).enumerate() {
        elements.push(text(class, left + width / 2, top + (index + 1) * LINE + 1, line));
    }
    elements
}
