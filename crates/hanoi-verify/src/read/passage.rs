//! What the reader hands on: plain data, which says what was written and nothing of its merit.

use std::sync::Arc;

use super::forms::wording::Wording;
use super::label::Labels;
use super::text::excerpt::Excerpt;
use super::written::{Form, Mark, Written};

/// A stretch of the answer that says one thing.
pub struct Passage<'a> {
    pub excerpt: Excerpt<'a>,
    /// Where in the excerpt it starts.
    pub start: usize,
    pub content: Content<'a>,
    pub labels: &'a Labels<'a>,
}

pub enum Content<'a> {
    Moves(Moves<'a>),
    Mark(Mark),
}

/// One or more moves of one form.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    pub form: Form,
    pub written: &'a [Written],
    pub last_line: u64,
    pub learnt: Option<&'a Arc<Wording>>,
}
