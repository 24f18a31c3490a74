//! What is guessed: English, and the habits of the people and programs that write it.

mod clause;
pub mod ending;
pub mod opening;
pub mod sentence;
pub mod sequel;
