//! Which moves make up the list that is judged.
//!
//! | Stage | Decides | The manual's rules |
//! |---|---|---|
//! | [`scope`] | Which section of the text is the answer | 1 |
//! | [`section`] | Whether a last resort is needed there | 7 |
//! | [`track`] | Where its lists start and end, and which is kept | 6 to 8 |
//! | [`course`] | Whether a list plays a move | 4 to 6 |
//!
//! A decision may need the moves that follow, which [`ahead`] shows.

mod ahead;
mod course;
pub mod drafts;
pub mod list;
pub mod scope;
pub mod section;
mod spans;
mod track;

pub use ahead::Ahead;
