//! One file a command, each with its `Args` and its `run`.

pub mod at;
pub mod count;
pub mod explain;
pub mod play;
pub mod show;
pub mod solve;
