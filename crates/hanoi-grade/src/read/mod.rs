//! From bytes to items: moves as they are written, and what stands between them. Nothing here knows
//! whether a move is legal, or which list it is in.
//!
//! ```text
//! text ──► a known shape? ──── yes ─────────────────► items
//!                │ no                                   ▲
//!                └──► tokens/ ──► grammar/ ──► kept as a shape
//! ```
//!
//! The [`reader`] drives these stages, and an [`item`] is the plain data that comes out. Text that no
//! notation fits may teach [`learn`] a [`pattern`], with which it is then read again.

pub mod glossary;
pub mod grammar;
pub mod item;
pub mod labels;
pub mod learn;
pub mod pattern;
pub mod pegs;
pub mod reader;
mod shapes;
pub mod tokens;
pub mod trail;
pub mod wording;
