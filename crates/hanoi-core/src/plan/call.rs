use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Range, RangeInclusive};

use super::graph::{Frame, Graph, Node, Span};
use crate::{BigUint, Move, Peg};

/// One call of a [`Plan`](crate::Plan)'s recursion: some disks, where they go, and how.
///
/// ```
/// use hanoi_core::{Peg, Puzzle, Step};
///
/// let plan = Puzzle::classic(64)?.solve()?;
/// let steps: Vec<Step> = plan.root().steps().collect();
/// let [Step::Call(aside), Step::Move(largest), Step::Call(back)] = steps[..] else { panic!() };
/// assert_eq!((aside.disks(), aside.to()), (1..=63, Some(Peg::B)));
/// assert_eq!(largest.to_string(), "Move disk 64 from A to C");
/// assert_eq!(back.count(), aside.count());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Call<'a> {
    graph: &'a Graph,
    frame: Frame,
}

/// One step of a [`Call`]. A call that would make a single move is given as that move.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// A single move.
    Move(Move),
    /// A smaller call.
    Call(Call<'a>),
}

impl<'a> Call<'a> {
    pub(super) fn new(graph: &'a Graph, frame: Frame) -> Self {
        Self { graph, frame }
    }

    /// The numbers of the disks that the call is about.
    pub fn disks(self) -> RangeInclusive<usize> {
        let Range { start, end } = self.indices();
        start + 1..=end
    }

    /// The peg that the disks start on, unless they start apart.
    pub fn from(self) -> Option<Peg> {
        self.span().from.map(|peg| self.frame.peg(peg))
    }

    /// The peg that the disks end on, unless they end apart.
    pub fn to(self) -> Option<Peg> {
        self.span().to.map(|peg| self.frame.peg(peg))
    }

    /// The other pegs that the call may use, from left to right.
    pub fn spares(self) -> Vec<Peg> {
        let mut pegs: Vec<_> =
            Peg::first(self.span().pegs).map(|peg| self.frame.peg(peg)).collect();
        pegs.retain(|&peg| ![self.from(), self.to()].contains(&Some(peg)));
        pegs.sort();
        pegs
    }

    /// How many moves the call makes in all.
    pub fn count(self) -> &'a BigUint {
        &self.graph[self.frame].count
    }

    /// The call's own moves and its smaller calls, in order.
    pub fn steps(self) -> impl ExactSizeIterator<Item = Step<'a>> + use<'a> {
        self.graph[self.frame].parts.iter().map(move |&part| match self.frame.resolve(part) {
            Node::Move(step) => Step::Move(step),
            Node::Call(frame) => Step::Call(Self::new(self.graph, frame)),
        })
    }

    pub(super) fn indices(self) -> Range<usize> {
        self.frame.lift()..self.frame.lift() + self.span().disks
    }

    fn span(self) -> Span {
        self.graph[self.frame].span
    }
}

/// Equal calls are the same sub-solution of the same plan, and so have the same steps.
impl PartialEq for Call<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.graph, other.graph) && self.frame == other.frame
    }
}

impl Eq for Call<'_> {}

impl Hash for Call<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.frame.hash(state);
    }
}

impl fmt::Debug for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Call")
            .field("disks", &self.disks())
            .field("from", &self.from())
            .field("to", &self.to())
            .field("count", self.count())
            .finish()
    }
}
