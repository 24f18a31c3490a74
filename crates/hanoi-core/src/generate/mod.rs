//! Seeded sets of puzzles, each with its exact optimum and a prompt for a language model.
//!
//! ```
//! use hanoi_core::generate::Generator;
//!
//! let mut generator = Generator::default();
//! generator.moves = Some("10-40".parse()?);
//! for row in generator.rows(60)? {
//!     assert!((10..=40).contains(&row.puzzle().solve()?.moves().count()));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The same settings give the same puzzles on every machine and in every release. So no draw
//! depends on which shortest solution a solver picks, or on the order in which a search runs. Every
//! number in this module that decides when to draw again is part of that promise too.

mod by_formula;
mod by_search;
mod dice;
mod draft;
mod in_range;
mod prompt;
mod row;
mod rows;
mod settings;

pub use row::Row;
pub use rows::Rows;
pub use settings::{Generator, MoveRange, Random};
