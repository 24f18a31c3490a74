//! Grades Tower of Hanoi programs: each runs confined, and [`hanoi_grade`] judges what it prints.
//!
//! - [`run`] grades any command, for several numbers of disks.
//! - [`class`] grades a class's download with that, and keeps its gradebook.
//!
//! Parallel work runs on the current rayon thread pool.

pub mod class;
pub mod run;
