//! Any position to any other, on three pegs.
//!
//! Only the largest disk that differs has a choice. It can move once, with the smaller disks
//! gathered on the third peg. Or it can move twice, by way of the third peg, while they cross as a
//! tower: from `3//2,1` to `2,1//3` that takes 5 moves against 7. Count both, and build the
//! shorter.

use super::frame_stewart::Towers;
use super::graph::{Graph, Link, Part, ShapeId, Span};
use crate::{BigUint, Disk, Move, Peg, Puzzle};

pub(super) fn shortest(graph: &mut Graph, puzzle: &Puzzle) -> Link {
    let smaller = puzzle.disks_in_play() - 1;
    let largest = Disk::from_index(smaller);
    let (start, goal) = (&puzzle.start().places, &puzzle.goal().places);
    let (from, to) = (start[smaller], goal[smaller]);
    let spare = from.third(to);
    let (start, goal) = (&start[..smaller], &goal[..smaller]);

    let once = [Gathering::new(start, spare), Gathering::new(goal, spare)];
    let twice = [Gathering::new(start, to), Gathering::new(goal, from)];
    let crossing = BigUint::from(1_u8) << smaller;
    let moves_once =
        once[0].count() + once[1].count() <= twice[0].count() + twice[1].count() + crossing;

    let towers = &mut Towers::default();
    let ([before, after], mut parts) = if moves_once {
        (once, vec![Part::step(largest, from, to)])
    } else {
        let cross = Part::Call(towers.shape(graph, smaller, 3).between(to, from));
        (twice, vec![Part::step(largest, from, spare), cross, Part::step(largest, spare, to)])
    };
    parts.insert(0, Part::Call(before.forwards(graph, towers)));
    parts.push(Part::Call(after.backwards(graph, towers)));
    graph.add_whole(puzzle, parts)
}

/// The shortest way from a position to a tower, as the first move of each disk that is in the way
/// of a larger one or off the target, smallest first. All smaller disks follow each such move.
struct Gathering(Vec<Move>);

impl Gathering {
    fn new(places: &[Peg], mut to: Peg) -> Self {
        let mut moves = Vec::new();
        for disk in Disk::first(places.len()).rev() {
            let from = places[disk.index()];
            if from != to {
                moves.push(Move { disk, from, to });
                to = from.third(to);
            }
        }
        moves.reverse();
        Self(moves)
    }

    /// A disk's move and the tower that follows it make 2^(disk − 1) moves: one bit of the sum.
    fn count(&self) -> BigUint {
        let mut count = BigUint::ZERO;
        for step in &self.0 {
            count.set_bit(step.disk.index() as u64, true);
        }
        count
    }

    fn forwards(&self, graph: &mut Graph, towers: &mut Towers) -> Link {
        self.0.iter().fold(ShapeId::EMPTY.in_place(), |gather, &step| {
            let Move { disk, from, to } = step;
            let follow = towers.shape(graph, disk.index(), 3).between(from.third(to), to);
            let span = Span { disks: disk.number(), pegs: 3, from: None, to: Some(to) };
            graph
                .add(span, vec![Part::Call(gather), Part::Move(step), Part::Call(follow)])
                .in_place()
        })
    }

    /// From the tower to the position.
    fn backwards(&self, graph: &mut Graph, towers: &mut Towers) -> Link {
        self.0.iter().map(|step| step.reversed()).fold(
            ShapeId::EMPTY.in_place(),
            |scatter, step| {
                let Move { disk, from, to } = step;
                let aside = towers.shape(graph, disk.index(), 3).between(from, from.third(to));
                let span = Span { disks: disk.number(), pegs: 3, from: Some(from), to: None };
                graph
                    .add(span, vec![Part::Call(aside), Part::Move(step), Part::Call(scatter)])
                    .in_place()
            },
        )
    }
}
