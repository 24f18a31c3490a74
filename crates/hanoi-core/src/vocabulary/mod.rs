//! The things that the puzzle is made of. None of them knows a rule of play.

mod disk;
mod disk_move;
mod names;
mod peg;
mod position;

pub use disk::{Disk, DiskNumber};
pub use disk_move::Move;
pub use names::PegNames;
pub use peg::Peg;
pub use position::Position;
pub(crate) use position::parse_stacks;
