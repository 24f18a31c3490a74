//! Pictures. A [`Still`] says what to draw, a [`Scene`] where each disk goes, and [`text`] and
//! [`svg`] how it looks. A [`Tree`] is the recursion as rows, for either to draw.

mod palette;
mod rule;
mod scene;
mod still;
pub mod svg;
mod task;
pub mod text;
mod tree;

pub use palette::web_colour;
pub use rule::rule;
pub use scene::{Grouping, Scene};
pub use still::Still;
pub use tree::{Detail, Tree, plan_by_recursion};
