//! Which moves are legal. No solver asks a [`Board`] for its moves, so a board can check them.

mod board;
mod illegal;
mod roads;
mod variant;

pub use board::Board;
pub use illegal::IllegalMove;
pub use roads::Roads;
pub use variant::Variant;
