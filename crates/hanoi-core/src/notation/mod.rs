//! How moves are written down: the built-in [`Format`]s, and [`Template`]s for any other line.
//!
//! [`Printer`](crate::print::Printer) does the writing.

mod format;
mod layout;
mod template;

pub use format::Format;
pub(crate) use layout::Layout;
pub use template::{Field, Segment, Template, TemplateError};
