//! Tokens: words, numbers and punctuation, each scanned once however many rules look at it.

pub mod cursor;
pub mod tag;
pub mod token;
pub mod word;
