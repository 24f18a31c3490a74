//! The Tower of Hanoi: its rules, its solvers, and exact answers about solutions of any size.
//!
//! ```
//! for step in hanoi_core::Puzzle::classic(3)?.solve()?.moves() {
//!     println!("{step}"); // Move disk 1 from A to C
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Puzzle`] asks for a way from one [`Position`] to another. Solving it gives a [`Plan`], which
//! knows its length and any of its moves without generating the rest:
//!
//! ```
//! use hanoi_core::Puzzle;
//!
//! let plan = Puzzle::classic(64)?.solve()?;
//! assert_eq!(plan.count().to_string(), "18446744073709551615");
//! assert_eq!(plan.move_at(1_u64 << 63).unwrap().to_string(), "Move disk 64 from A to C");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Choose pegs, positions, a [`Variant`] or [`Roads`] | [`Puzzle::new`], or [`PuzzleSpec`] for typed text |
//! | Check moves under the rules | [`Board::play`] |
//! | Find the distance to the goal, or a best move | [`Distances`] |
//! | Make seeded sets of puzzles | [`generate`] |
//! | Study or compare the classic algorithms | [`solve`] |
//! | Walk the recursion as a tree | [`Plan::root`] |
//! | Write moves as text, CSV or JSON | [`print::Printer`] |
//!
//! # Features
//!
//! Both are off by default.
//!
//! - `serde`: [`Disk`], [`Peg`], [`Move`], [`Position`], [`PegNames`], [`Variant`] and [`Puzzle`]
//!   serialize and deserialize. [`PuzzleSpec`] deserializes, and [`generate::Row`] serializes.
//! - `clap`: [`PuzzleSpec`] and [`generate::Generator`] are sets of flags; [`Variant`],
//!   [`solve::Algorithm`] and [`notation::Format`] are flag values.

mod distances;
mod error;
pub mod generate;
pub mod notation;
mod plan;
pub mod print;
mod puzzle;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod serialize;
pub mod solve;
mod vocabulary;
#[cfg(feature = "waiting")]
#[doc(hidden)]
pub mod waiting;
#[doc(hidden)]
pub mod words;

pub use distances::{Distance, Distances};
pub use error::{PuzzleError, PuzzleErrorKind};
pub use num_bigint::BigUint;
pub use plan::{Call, Moves, Plan, Step};
pub use puzzle::{Place, Puzzle, PuzzleSpec};
pub use rules::{Board, IllegalMove, Roads, Variant};
pub use search::{Search, SearchError, SearchTooLarge};
pub use vocabulary::{Disk, DiskNumber, Move, Peg, PegNames, Position};

/// Runs the example in the crate's README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
