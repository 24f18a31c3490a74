//! Running a plan's recursion on a stack of its own, so that it can pause, and go 10,000 deep.

use std::sync::Arc;

use super::graph::{Frame, Graph, Node};
use crate::{BigUint, Move};

#[derive(Clone)]
pub(crate) struct Walk {
    graph: Arc<Graph>,
    /// The calls under way, outermost first, each with the index of its next part.
    stack: Vec<(Frame, usize)>,
}

impl Walk {
    pub(super) fn new(graph: Arc<Graph>, root: Frame) -> Self {
        Self { graph, stack: vec![(root, 0)] }
    }

    /// A separate walk through one call.
    pub(super) fn branch(&self, frame: Frame) -> Self {
        Self::new(self.graph.clone(), frame)
    }

    /// The next move, or the next call that `keep_whole` accepts on seeing its number of moves.
    pub(super) fn next_node(
        &mut self,
        mut keep_whole: impl FnMut(Frame, &BigUint) -> bool,
    ) -> Option<Node> {
        loop {
            let (frame, next) = self.stack.last_mut()?;
            let Some(&part) = self.graph[*frame].parts.get(*next) else {
                self.stack.pop();
                continue;
            };
            *next += 1;
            match frame.resolve(part) {
                Node::Call(inner) if !keep_whole(inner, &self.graph[inner].count) => {
                    self.stack.push((inner, 0));
                }
                node => return Some(node),
            }
        }
    }

    /// Passes over so many moves, whole calls at a time, and shows `passed` what it left out.
    ///
    /// A call that leaves its disks apart is always entered, since only its steps say where.
    pub(super) fn pass(&mut self, mut moves: BigUint, mut passed: impl FnMut(Node)) {
        let graph = self.graph.clone();
        while moves != BigUint::ZERO {
            let fits = |frame, count: &_| *count <= moves && graph[frame].span.to.is_some();
            let Some(node) = self.next_node(fits) else { return };
            match node {
                Node::Move(_) => moves -= 1_u8,
                Node::Call(frame) => moves -= &self.graph[frame].count,
            }
            passed(node);
        }
    }
}

impl Iterator for Walk {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        match self.next_node(|_, _| false)? {
            Node::Move(step) => Some(step),
            Node::Call(_) => unreachable!("no call is kept whole"),
        }
    }
}
