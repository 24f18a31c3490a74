//! Self-contained SVG pictures: no scripts, fonts or links.
//!
//! Their only text from users is the pegs' names, which never need escaping. They have no ids, so
//! that one page can hold many.

mod animation;
mod board;
mod element;
mod graph;
mod picture;
mod sheet;
mod tree;

pub use animation::{MOST_MOVES_IN_AN_ANIMATION, animation};
pub use graph::{MOST_DISKS_IN_A_GRAPH, graph};
pub use sheet::{MOST_MOVES_IN_A_SHEET, sheet};
pub use tree::{MOST_STEPS_IN_A_TREE, tree};
