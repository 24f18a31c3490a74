//! The shapes that a plan is made of.
//!
//! A shape is written like a function. Its pegs are parameters, and its disks are counted from the
//! smallest one that it moves; a [`Frame`] supplies the arguments. That is what keeps a plan small:
//! 10,000 disks on six pegs make thousands of different sub-towers, but only dozens of shapes.

use std::hash::{Hash, Hasher};
use std::ops::Index;

use crate::{BigUint, Disk, Move, Peg, Puzzle};

/// What a tower's shape calls its first three peg parameters.
pub(super) const FROM: Peg = Peg::A;
pub(super) const TO: Peg = Peg::B;
pub(super) const SPARE: Peg = Peg::C;

#[derive(Debug)]
pub(crate) struct Graph(Vec<Shape>);

#[derive(Debug)]
pub(crate) struct Shape {
    pub(super) span: Span,
    pub(super) parts: Box<[Part]>,
    pub(super) count: BigUint,
}

/// What a shape does: it takes `disks` disks from one peg to another, using `pegs` pegs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub disks: usize,
    pub pegs: usize,
    /// `None` where the disks start apart.
    pub from: Option<Peg>,
    /// `None` where they end apart.
    pub to: Option<Peg>,
}

impl Span {
    pub fn tower(disks: usize, pegs: usize) -> Self {
        Self { disks, pegs, from: Some(FROM), to: Some(TO) }
    }
}

/// Eight bytes, since a search can find millions of moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Move(Move),
    Call(Link),
}

impl Part {
    pub fn step(disk: Disk, from: Peg, to: Peg) -> Self {
        Self::Move(Move { disk, from, to })
    }
}

/// Sixteen bits are enough: the largest plan has six shapes a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ShapeId(u16);

impl ShapeId {
    /// The shape with no disks and no moves.
    pub const EMPTY: Self = Self(0);

    /// A call that passes these two pegs as [`FROM`] and [`TO`].
    pub fn between(self, from: Peg, to: Peg) -> Link {
        Link { shape: self, lift: 0, from, to }
    }

    /// A call that passes the pegs on as they are.
    pub fn in_place(self) -> Link {
        self.between(FROM, TO)
    }
}

/// One shape's call of another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    shape: ShapeId,
    /// How many of the caller's smallest disks the call leaves out.
    lift: u16,
    from: Peg,
    to: Peg,
}

impl Link {
    pub fn without_smallest(self, disks: usize) -> Self {
        Self { lift: disks as u16, ..self }
    }
}

impl Graph {
    pub(super) fn new() -> Self {
        let mut graph = Self(Vec::new());
        graph.add(Span::tower(0, 3), Vec::new());
        graph
    }

    /// Adds a shape. Calls of no moves are dropped, and a call of one move becomes that move.
    pub(super) fn add(&mut self, span: Span, mut parts: Vec<Part>) -> ShapeId {
        let mut count = BigUint::ZERO;
        parts.retain_mut(|part| {
            let Part::Call(link) = *part else {
                count += 1_u8;
                return true;
            };
            let frame = Frame::root(link);
            let callee = &self[frame];
            if let [Part::Move(only)] = *callee.parts {
                *part = Part::Move(frame.place(only));
            }
            count += &callee.count;
            !callee.parts.is_empty()
        });
        let id = ShapeId(self.0.len().try_into().expect("at most six shapes a disk"));
        // The clone sheds spare capacity, which would be megabytes over 20,000 long numbers.
        self.0.push(Shape { span, parts: parts.into(), count: count.clone() });
        id
    }

    /// Adds the shape of a whole puzzle, written with its real pegs.
    pub(super) fn add_whole(&mut self, puzzle: &Puzzle, parts: Vec<Part>) -> Link {
        let (from, to) = (puzzle.start().tower_peg(), puzzle.goal().tower_peg());
        self.add(Span { disks: puzzle.disks(), pegs: puzzle.pegs(), from, to }, parts).in_place()
    }
}

impl Index<Frame> for Graph {
    type Output = Shape;

    fn index(&self, frame: Frame) -> &Shape {
        &self.0[usize::from(frame.shape.0)]
    }
}

/// A shape with its arguments: one particular sub-tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    shape: ShapeId,
    lift: u16,
    /// The real peg for each of the shape's peg parameters.
    pegs: [Peg; Peg::MAX_COUNT],
}

/// Hashing the pegs one by one would slow every block.
impl Hash for Frame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(u32::from(self.shape.0) << 16 | u32::from(self.lift));
        state.write(&self.pegs.map(|peg| peg as u8));
    }
}

/// A [`Part`] with real disks and pegs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Node {
    Move(Move),
    Call(Frame),
}

impl Frame {
    pub(super) fn root(link: Link) -> Self {
        Self::on(ShapeId::EMPTY, &[]).enter(link)
    }

    /// A shape with these pegs for its parameters.
    pub(super) fn on(shape: ShapeId, arguments: &[Peg]) -> Self {
        let mut pegs = Peg::ALL;
        pegs[..arguments.len()].copy_from_slice(arguments);
        Self { shape, lift: 0, pegs }
    }

    pub(super) fn resolve(&self, part: Part) -> Node {
        match part {
            Part::Move(step) => Node::Move(self.place(step)),
            Part::Call(link) => Node::Call(self.enter(link)),
        }
    }

    pub(super) fn peg(&self, parameter: Peg) -> Peg {
        self.pegs[parameter.index()]
    }

    pub(super) fn lift(&self) -> usize {
        self.lift.into()
    }

    fn place(&self, Move { disk, from, to }: Move) -> Move {
        let disk = Disk::from_index(self.lift() + disk.index());
        Move { disk, from: self.peg(from), to: self.peg(to) }
    }

    /// Swaps the link's two pegs to the front. The others stay where they are.
    fn enter(&self, Link { shape, lift, from, to }: Link) -> Self {
        let mut pegs = self.pegs;
        pegs.swap(FROM.index(), from.index());
        let to = if to == FROM { from } else { to };
        pegs.swap(TO.index(), to.index());
        Self { shape, lift: self.lift + lift, pegs }
    }
}
