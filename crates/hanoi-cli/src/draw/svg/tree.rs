//! The tree of calls, growing from left to right, so that the moves read from top to bottom.

use super::element::{text, text_width};
use super::picture::Picture;
use crate::draw::palette::web_colour;
use crate::draw::tree::{Content, Tree};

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
    steps: Vec<usize>,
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
    let height = spread_down(&mut nodes);
    let columns = columns(&nodes);
    let width = columns.last().map_or(0, |(left, width)| left + width);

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
    Picture { title: format!("Tower of Hanoi: {}", nodes[0].lines[0]), width, height, elements }
}

fn nodes(tree: &Tree) -> Vec<Node> {
    let (mut nodes, mut ancestors) = (Vec::<Node>::new(), Vec::<usize>::new());
    for (index, row) in tree.rows().enumerate() {
        ancestors.truncate(row.depth);
        let parent = ancestors.last().copied();
        ancestors.push(index);
        if let Some(parent) = parent {
            nodes[parent].steps.push(index);
        }
        let colour = match row.content {
            Content::Move(step) => Some(web_colour(step.disk.number())),
            Content::Call(_) | Content::Rest => None,
        };
        let lines = tree.label(&row);
        nodes.push(Node { lines, colour, depth: row.depth, parent, steps: Vec::new(), y: 0 });
    }
    nodes
}

/// Gives each leaf a row, centres each call on its steps, and returns the total height.
fn spread_down(nodes: &mut [Node]) -> usize {
    let mut top = 0;
    for index in 0..nodes.len() {
        if nodes[index].steps.is_empty() {
            // A call with a single step shares that step's row, and is the taller of the two.
            let caller = nodes[index].parent.filter(|&parent| nodes[parent].steps.len() == 1);
            let height = nodes[caller.unwrap_or(index)].height();
            nodes[index].y = top + height / 2;
            top += height + ROW_GAP;
        }
    }
    for index in (0..nodes.len()).rev() {
        if let Some(&last) = nodes[index].steps.last() {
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
