//! From bytes to items: moves as they are written, and what stands between them. Nothing here knows
//! whether a move is legal, or which list it is in.
//!
//! An item's shape is its text with the numbers and pegs left open. The grammar decides once what a
//! shape means, and every further item is only compared with the shapes that are known.
//!
//! ```text
//! text/ ──► shapes ────────────────────────────────────► items
//!             │ a new shape                    ▲
//!             ▼                                │ kept as a shape
//!          tokens/ ──► grammar/ ◄──► learn ────┘
//! ```
//!
//! [`reader`] drives these stages, and [`item`] is the plain data that comes out.

mod grammar;
mod item;
mod learn;
mod reader;
mod shapes;
mod text;
mod tokens;
mod trail;
mod wording;

pub(crate) use grammar::position::board_in;
pub(crate) use item::{Column, Form, Item, Kind, Notation, Outline, Stacks, Title, Written};
pub(crate) use reader::{AHEAD_BYTES, AHEAD_MOVES, Entry, Hints, Reader};
pub(crate) use text::quote::Quote;
pub(crate) use text::window::{Text, decode};
pub(crate) use tokens::labels::{Label, Labels, Row};
pub(crate) use tokens::number;
pub(crate) use tokens::tag::Tag;
pub use wording::UnreadableTemplate;
pub(crate) use wording::Wording;
