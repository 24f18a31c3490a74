//! Runs the Rust examples of the README and the manual as doctests. A published crate cannot, since
//! its package holds no file from outside its own folder.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
