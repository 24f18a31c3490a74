//! A list of moves, as the rules know it.

use std::ops::Range;

use crate::read::item::Item;

/// An ellipsis ends a list if it is among so many items after its last move.
const FURTHEST_ELLIPSIS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// The items from its first move to its last.
    pub span: Range<usize>,
    /// How many moves it has.
    pub length: usize,
    /// How many of them come before the first illegal one.
    pub legal_moves: usize,
    pub is_solution: bool,
    /// It stands in `moves = [...]`.
    pub is_named: bool,
    /// Its first move fits the template.
    pub is_templated: bool,
    pub trails_off: bool,
    /// It may go on past the first 4 MiB.
    pub is_open: bool,
}

impl List {
    /// A list of which nothing else is known.
    pub fn new(span: Range<usize>, length: usize) -> Self {
        Self {
            span,
            length,
            legal_moves: 0,
            is_solution: false,
            is_named: false,
            is_templated: false,
            trails_off: false,
            is_open: false,
        }
    }

    /// The same list, among the items from this place on.
    pub fn counted_from(&self, first: usize) -> Self {
        Self { span: self.span.start - first..self.span.end - first, ..self.clone() }
    }

    pub fn items<'a>(&self, items: &'a [Item]) -> &'a [Item] {
        &items[self.span.clone()]
    }
}

/// The ellipsis that the items after a move start with.
pub fn ellipsis(after_move: &[Item]) -> Option<&Item> {
    let near = after_move.iter().take(FURTHEST_ELLIPSIS);
    near.take_while(|item| !item.is_move()).find(|item| item.is_ellipsis())
}
