//! A tower on three pegs with any roads, by one recursion. No solution is shorter (Sapir, 2004).
//!
//! Where the largest disk has a road to its goal, the classic three steps work. Where it has none,
//! it stops on the spare peg, and the smaller disks get out of its way three times.

use crate::plan::graph::{FROM, Graph, Part, SPARE, ShapeId, Span, TO};
use crate::{Disk, Peg, Roads};

/// The shape of the tower between these pegs, for each height from 0 to `disks`.
pub(super) fn towers(
    graph: &mut Graph,
    roads: &Roads,
    disks: usize,
    from: Peg,
    to: Peg,
) -> Vec<ShapeId> {
    let views = views(roads, from, to);
    let mut smaller = vec![ShapeId::EMPTY; views.len()];
    let mut towers = vec![ShapeId::EMPTY];
    for largest in Disk::first(disks) {
        let shape = |view| {
            let part = |step| match step {
                Smaller(from, to) => {
                    let inner = view_of(view, from, to);
                    let index = views.iter().position(|known| *known == inner);
                    Part::Call(smaller[index.expect("every view is listed")].between(from, to))
                }
                Largest(from, to) => Part::step(largest, from, to),
            };
            graph.add(Span::tower(largest.number(), 3), steps(view).map(part).collect())
        };
        smaller = views.iter().map(shape).collect();
        towers.push(smaller[0]);
    }
    towers
}

/// What moves between two pegs: the largest disk, or the tower of all the others.
#[derive(Clone, Copy)]
enum Step {
    Largest(Peg, Peg),
    Smaller(Peg, Peg),
}
use Step::{Largest, Smaller};

/// The recursion.
fn steps(view: &Roads) -> impl Iterator<Item = Step> {
    let steps: &[Step] = if view.allows(FROM, TO) {
        &[Smaller(FROM, SPARE), Largest(FROM, TO), Smaller(SPARE, TO)]
    } else {
        &[
            Smaller(FROM, TO),
            Largest(FROM, SPARE),
            Smaller(TO, FROM),
            Largest(SPARE, TO),
            Smaller(FROM, TO),
        ]
    };
    steps.iter().copied()
}

/// The roads as a tower between these pegs sees them. Towers with the same view share a shape.
fn view_of(roads: &Roads, from: Peg, to: Peg) -> Roads {
    roads.seen_from(&[from, to, from.third(to)])
}

/// The views that the recursion meets, its own first. There are at most six.
fn views(roads: &Roads, from: Peg, to: Peg) -> Vec<Roads> {
    let mut views = vec![view_of(roads, from, to)];
    let mut next = 0;
    while let Some(&view) = views.get(next) {
        for step in steps(&view) {
            if let Smaller(from, to) = step
                && !views.contains(&view_of(&view, from, to))
            {
                views.push(view_of(&view, from, to));
            }
        }
        next += 1;
    }
    views
}
