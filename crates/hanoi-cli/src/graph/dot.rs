//! The graph in the language of Graphviz.

use std::collections::HashSet;
use std::io::{self, Write};

use hanoi_core::Plan;

use super::{Graph, Point};

/// Writes a line for each legal move. Only the solution's moves have a `color`.
pub fn write_dot(graph: &Graph, plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    let positions = graph.positions();
    writeln!(out, "digraph hanoi {{\n  node [shape=box, style=rounded]")?;
    if plan.puzzle().pegs() == 3 {
        // Left to itself, Graphviz would not find the triangle. It measures in inches, upwards.
        writeln!(out, "  layout=neato")?;
        let inches = 1.0 + 0.2 * plan.puzzle().disks() as f64;
        for position in positions {
            let (x, y) = Point::of(position).scaled(inches);
            writeln!(out, r#"  "{position}" [pos="{x:.2},{:.2}!"]"#, 0.0 - y)?;
        }
    } else {
        // Without disks, no move would mention the only position.
        writeln!(out, "  layout=sfdp\n  overlap=false\n  \"{}\"", positions[Graph::START])?;
    }
    let solution: HashSet<_> =
        graph.route(plan).windows(2).map(|ends| (ends[0], ends[1])).collect();
    for (from, to) in graph.edges() {
        let mark = if solution.contains(&(from, to)) { " [color=red, penwidth=3]" } else { "" };
        writeln!(out, r#"  "{}" -> "{}"{mark}"#, positions[from], positions[to])?;
    }
    writeln!(out, "}}")
}
