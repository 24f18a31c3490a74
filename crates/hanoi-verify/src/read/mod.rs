//! From bytes to written moves. Nothing here knows whether a move is legal, or which list it is in.
//!
//! An item's shape is its text with the numbers and pegs taken out. The reader decides once what a
//! shape means, and matches every further item against the shapes that it has seen.
//!
//! ```text
//! text/ ──► shapes/ ─────────────────────────────────────────► passages
//!              │ a new shape                          ▲
//!              ▼                                      │ kept as a shape
//!           tokens/ ──► grammar ──► forms/   exact  ──┤
//!                                   english/ guessed ─┤
//!           second_look ──► learn/  by its columns  ──┘
//! ```
//!
//! [`reader`] drives these stages, and [`passage`] is the plain data that comes out.

mod cells;
mod context;
mod english;
mod forms;
mod found;
mod grammar;
mod label;
mod learn;
mod passage;
mod phrases;
mod reader;
mod second_look;
mod shapes;
mod text;
mod tokens;
mod trail;
mod wordings;
mod written;

pub(crate) use english::sequel::Sequel;
pub use forms::wording::UnreadableTemplate;
pub(crate) use forms::wording::Wording;
pub(crate) use label::{Label, Labels, Meaning, Role};
pub(crate) use passage::{Content, Moves};
pub(crate) use reader::{Hints, Reader};
pub(crate) use text::excerpt::{Excerpt, Quote};
pub(crate) use text::window::decode;
pub(crate) use tokens::tag::Tag;
pub(crate) use written::{COLUMNS, Column, Family, Form, Likeness, Mark, Notation, Written};
