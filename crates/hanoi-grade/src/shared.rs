//! What the project's other crates need for users' text. It is no part of the stable API.

pub use crate::sheet::{as_it_was, sheet, without_formula};
pub use crate::text::{decode, printable, shortened};
