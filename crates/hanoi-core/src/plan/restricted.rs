//! The adjacent and cyclic variants on three pegs.
//!
//! Where the largest disk may go straight to its goal, the classic three steps work. Where it may
//! not, it stops on the spare peg, and the smaller disks get out of its way three times.

use super::graph::{FROM, Graph, Link, Part, SPARE, ShapeId, Span, TO};
use crate::{Disk, Peg, Variant};

pub(super) fn adjacent(graph: &mut Graph, disks: usize, from: Peg, to: Peg) -> Link {
    // `across` goes from one end to the other; `half` goes to or from the middle, as asked.
    let (mut across, mut half) = (ShapeId::EMPTY, ShapeId::EMPTY);
    for disk in Disk::first(disks) {
        if to == Peg::B {
            half = straight(graph, disk, across, half);
        } else if from == Peg::B {
            half = straight(graph, disk, half, across);
        }
        across = by_way_of_spare(graph, disk, across, across);
    }
    if Variant::Adjacent.allows(from, to, 3) { half } else { across }.between(from, to)
}

pub(super) fn cyclic(graph: &mut Graph, disks: usize, from: Peg, to: Peg) -> Link {
    // `near` goes one peg on, and `far` two.
    let (mut near, mut far) = (ShapeId::EMPTY, ShapeId::EMPTY);
    for disk in Disk::first(disks) {
        (near, far) = (straight(graph, disk, far, far), by_way_of_spare(graph, disk, far, near));
    }
    if Variant::Cyclic.allows(from, to, 3) { near } else { far }.between(from, to)
}

fn straight(graph: &mut Graph, largest: Disk, aside: ShapeId, back: ShapeId) -> ShapeId {
    let parts = vec![
        Part::Call(aside.between(FROM, SPARE)),
        Part::step(largest, FROM, TO),
        Part::Call(back.between(SPARE, TO)),
    ];
    graph.add(Span::tower(largest.number(), 3), parts)
}

fn by_way_of_spare(graph: &mut Graph, largest: Disk, forth: ShapeId, back: ShapeId) -> ShapeId {
    let parts = vec![
        Part::Call(forth.between(FROM, TO)),
        Part::step(largest, FROM, SPARE),
        Part::Call(back.between(TO, FROM)),
        Part::step(largest, SPARE, TO),
        Part::Call(forth.between(FROM, TO)),
    ];
    graph.add(Span::tower(largest.number(), 3), parts)
}
