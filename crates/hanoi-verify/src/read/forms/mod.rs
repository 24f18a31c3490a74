//! The forms that are exact: they are there or they are not, and no word in them is guessed at.

pub mod action;
pub mod bare;
pub mod comment;
pub mod position;
pub mod record;
pub mod table;
pub mod title;
pub mod tuple;
pub mod wording;
