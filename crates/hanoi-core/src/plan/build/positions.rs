//! Any position to any other, on three pegs.
//!
//! Only the largest disk that differs has a choice. It can move once, with the smaller disks
//! gathered on the third peg. Or it can move twice, by way of the third peg, while they cross as a
//! tower: from `3//2,1` to `2,1//3` that takes 5 moves against 7. Count both, and build the
//! shorter.

use super::frame_stewart::Towers;
use crate::plan::graph::{Graph, Link, Part, ShapeId, Span};
use crate::{BigUint, Disk, Move, Peg, Position, Puzzle};

/// The fewest moves between two different positions.
pub(crate) fn distance(start: &Position, goal: &Position) -> BigUint {
    Route::shortest(start, goal).count
}

pub(super) fn shortest(graph: &mut Graph, puzzle: &Puzzle) -> Link {
    let Route { before, largest, moves_twice, after, .. } =
        Route::shortest(puzzle.start(), puzzle.goal());
    let Move { disk, from, to } = largest;
    let towers = &mut Towers::default();
    let mut parts = if moves_twice {
        let cross = Part::Call(towers.shape(graph, disk.index(), 3).between(to, from));
        vec![Part::step(disk, from, from.third(to)), cross, Part::step(disk, from.third(to), to)]
    } else {
        vec![Part::Move(largest)]
    };
    parts.insert(0, Part::Call(before.forwards(graph, towers)));
    parts.push(Part::Call(after.backwards(graph, towers)));
    graph.add_whole(puzzle, parts)
}

/// What the largest disk that differs does, and what the smaller ones do before and after.
struct Route<'a> {
    before: Gathering<'a>,
    largest: Move,
    moves_twice: bool,
    after: Gathering<'a>,
    count: BigUint,
}

impl<'a> Route<'a> {
    fn shortest(start: &'a Position, goal: &'a Position) -> Self {
        let smaller = start.disks_apart_from(goal) - 1;
        let (from, to) = (start.places[smaller], goal.places[smaller]);
        let route = |moves_twice, gather_on, scatter_from| {
            let before = Gathering { places: &start.places[..smaller], to: gather_on };
            let after = Gathering { places: &goal.places[..smaller], to: scatter_from };
            // A second move and the crossing tower make 2^smaller moves together.
            let detour = BigUint::from(moves_twice) << smaller;
            let count = before.count() + 1_u8 + detour + after.count();
            let largest = Move { disk: Disk::from_index(smaller), from, to };
            Self { before, largest, moves_twice, after, count }
        };
        let (once, twice) = (route(false, from.third(to), from.third(to)), route(true, to, from));
        if once.count <= twice.count { once } else { twice }
    }
}

/// The shortest way from a position to a tower, as the first move of each disk that is in the way
/// of a larger one or off the target. All smaller disks follow each such move.
#[derive(Clone, Copy)]
struct Gathering<'a> {
    places: &'a [Peg],
    to: Peg,
}

impl Gathering<'_> {
    /// Those first moves, from the largest disk down, as each settles where the next must go.
    fn largest_first(self) -> impl Iterator<Item = Move> {
        let mut target = self.to;
        Disk::first(self.places.len()).rev().filter_map(move |disk| {
            let (from, to) = (self.places[disk.index()], target);
            (from != to).then(|| {
                target = from.third(to);
                Move { disk, from, to }
            })
        })
    }

    fn smallest_first(self) -> impl Iterator<Item = Move> {
        Vec::from_iter(self.largest_first()).into_iter().rev()
    }

    /// A disk's move and the tower that follows it make 2^(disk − 1) moves: one bit of the sum.
    fn count(self) -> BigUint {
        let mut count = BigUint::ZERO;
        for step in self.largest_first() {
            count.set_bit(step.disk.index() as u64, true);
        }
        count
    }

    fn forwards(self, graph: &mut Graph, towers: &mut Towers) -> Link {
        self.smallest_first().fold(ShapeId::EMPTY.in_place(), |gather, step| {
            let Move { disk, from, to } = step;
            let follow = towers.shape(graph, disk.index(), 3).between(from.third(to), to);
            let span = Span { disks: disk.number(), pegs: 3, from: None, to: Some(to) };
            graph
                .add(span, vec![Part::Call(gather), Part::Move(step), Part::Call(follow)])
                .in_place()
        })
    }

    /// From the tower to the position.
    fn backwards(self, graph: &mut Graph, towers: &mut Towers) -> Link {
        self.smallest_first().map(Move::reversed).fold(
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
