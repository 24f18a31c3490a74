//! Bytes: the part of the input that is in memory, and places in it.

pub mod lines;
pub mod quote;
pub mod window;
