//! The parts that many forms share: a peg, a disk, and the way from one peg to another.

pub mod disk;
pub mod peg;
pub mod route;
