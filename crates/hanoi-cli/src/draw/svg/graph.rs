//! The positions on three pegs as a Sierpiński triangle, with the solution marked.

use hanoi_core::words::counted;
use hanoi_core::{Plan, Position};

use super::element::{group, text, text_width};
use super::picture::Picture;
use crate::graph::{Graph, Node, Point};

pub const MOST_DISKS_IN_A_GRAPH: usize = 6;

/// With more disks, a position is a dot and only the corners have names.
const MOST_LABELLED_DISKS: usize = 4;

/// The length of a move in pixels, by the number of disks.
const MOVE_LENGTHS: [f64; MOST_DISKS_IN_A_GRAPH + 1] =
    [0.0, 160.0, 120.0, 100.0, 100.0, 30.0, 16.0];

const LABEL_HEIGHT: f64 = 24.0;
const HEADING: usize = 96;
const FOOTING: usize = 44;

const STYLE: &str = "<style>
.hanoi .way{fill:none;stroke:#d1410c;stroke-width:3;stroke-linecap:round;stroke-linejoin:round}
.hanoi .stop{fill:#ffe7d1;stroke:#d1410c;stroke-width:2}
.hanoi circle.stop{fill:#d1410c}
.hanoi .label{font-size:13px}
@media (prefers-color-scheme:dark){
.hanoi .way{stroke:#ff9b5e}
.hanoi .stop{fill:#4a2510;stroke:#ff9b5e}
.hanoi circle.stop{fill:#ff9b5e}
}
</style>";

pub fn graph(graph: &Graph, plan: &Plan) -> Picture {
    let puzzle = plan.puzzle();
    let corner_name = |peg| format!("all on {}", puzzle.names().name(peg));
    let name_widths = puzzle.names().iter().map(|(peg, _)| text_width(&corner_name(peg)));
    let widest_name = name_widths.fold(80, usize::max);
    let triangle = Triangle::new(graph, puzzle.disks(), widest_name);
    let route = graph.route(plan);
    let title = format!(
        "{}: {}",
        counted(puzzle.disks(), "disk"),
        counted(graph.positions().len(), "position"),
    );
    let legend = format!(
        "Each line is a legal move. The marked way is the solution: {}.",
        counted(plan.count(), "move")
    );

    let mut drawing = vec![triangle.other_moves(&route), triangle.solution(&route)];
    for (node, position) in graph.positions().iter().enumerate() {
        drawing.push(triangle.position(node, route.contains(&node)));
        if let Some(peg) = position.tower_peg() {
            drawing.push(triangle.corner(node, &corner_name(peg)));
        }
    }

    let (side, height) = triangle.size();
    let width = (side + widest_name).max(text_width(&title)).max(text_width(&legend));
    let elements = vec![
        STYLE.to_owned(),
        text("", width / 2, 16, &title),
        text("quiet", width / 2, 38, &legend),
        group((width - side) / 2, HEADING, &drawing),
    ];
    Picture { title, width, height: HEADING + height + FOOTING, elements }.with_rule(puzzle)
}

struct Triangle<'a> {
    graph: &'a Graph,
    points: Vec<(f64, f64)>,
    /// The width of a position's label, if labels fit.
    label_width: Option<f64>,
}

impl<'a> Triangle<'a> {
    /// The side is at least `least_side` long, so that the corners' names do not meet.
    fn new(graph: &'a Graph, disks: usize, least_side: usize) -> Self {
        let moves_in_a_side = (2_f64.powi(disks as i32) - 1.0).max(1.0);
        let length = MOVE_LENGTHS[disks].max(least_side as f64 / moves_in_a_side);
        let point = |position: &Position| Point::of(position).scaled(length);
        let label_width = (disks <= MOST_LABELLED_DISKS).then_some(22.0 + 12.0 * disks as f64);
        Self { graph, points: graph.positions().iter().map(point).collect(), label_width }
    }

    fn size(&self) -> (usize, usize) {
        let farthest = |(width, height): (usize, usize), &(x, y): &(f64, f64)| {
            (width.max(x as usize), height.max(y as usize))
        };
        self.points.iter().fold((0, 0), farthest)
    }

    /// A move that can be undone is one plain line, and any other is an arrow.
    fn other_moves(&self, route: &[Node]) -> String {
        let is_marked = |a, b| route.windows(2).any(|ends| ends == [a, b] || ends == [b, a]);
        let edges = self.graph.edges().filter(|&(from, to)| !is_marked(from, to));
        let lines = edges.filter_map(|(from, to)| match self.graph.has_edge(to, from) {
            true => (from < to).then(|| self.line(from, to)),
            false => Some(self.line(from, to) + &self.arrowhead(from, to)),
        });
        format!(r#"<path class="line" d="{}"/>"#, lines.collect::<String>())
    }

    fn solution(&self, route: &[Node]) -> String {
        let arrow = |ends: &[Node]| match self.label_width {
            Some(_) => self.line(ends[0], ends[1]) + &self.arrowhead(ends[0], ends[1]),
            None => self.line(ends[0], ends[1]),
        };
        format!(r#"<path class="way" d="{}"/>"#, route.windows(2).map(arrow).collect::<String>())
    }

    fn line(&self, from: Node, to: Node) -> String {
        let ((x1, y1), (x2, y2)) = (self.points[from], self.points[to]);
        format!("M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}")
    }

    /// The head is halfway along the line, where no label hides it.
    fn arrowhead(&self, from: Node, to: Node) -> String {
        let ((x1, y1), (x2, y2)) = (self.points[from], self.points[to]);
        let share = (5.0 / (x2 - x1).hypot(y2 - y1)).min(0.12);
        let (x, y) = (x1.midpoint(x2), y1.midpoint(y2));
        let (dx, dy) = ((x2 - x1) * share, (y2 - y1) * share);
        let corners = [(x - dx - dy, y - dy + dx), (x + dx, y + dy), (x - dx + dy, y - dy - dx)];
        format!("M{}", corners.map(|(x, y)| format!("{x:.1} {y:.1}")).join("L"))
    }

    fn position(&self, node: Node, is_marked: bool) -> String {
        let ((x, y), position) = (self.points[node], &self.graph.positions()[node]);
        let Some(width) = self.label_width else {
            let class = if is_marked { "stop" } else { "frame" };
            return format!(
                r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="2.5"><title>{position}</title></circle>"#
            );
        };
        let class = if is_marked { "stop" } else { "call" };
        let (left, top, baseline) = (x - width / 2.0, y - LABEL_HEIGHT / 2.0, y + 4.5);
        format!(
            r#"<rect class="{class}" x="{left:.1}" y="{top:.1}" width="{width}" height="{LABEL_HEIGHT}" rx="12"/><text class="label" x="{x:.1}" y="{baseline:.1}">{position}</text>"#
        )
    }

    /// A name above the top corner, or below either of the others.
    fn corner(&self, node: Node, name: &str) -> String {
        let (x, y) = self.points[node];
        let baseline = if y == 0.0 { -22.0 } else { y + 32.0 };
        format!(r#"<text x="{x:.1}" y="{baseline:.1}">{name}</text>"#)
    }
}
