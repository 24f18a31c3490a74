//! Learning a wording from its list, in any language.
//!
//! [`sample`] gathers items of one shape, [`columns`] finds the two that hold the pegs, and the
//! result is a [`Wording`] like any template.

mod columns;
mod sample;

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::cells::Words;
use super::forms::wording::Wording;
use super::label::Labels;
use super::written::Likeness;
use sample::Sample;

const MOST_REJECTED: usize = 16;

pub struct Lesson {
    pub wording: Wording,
    /// Where in the line its first item starts, after any prompt.
    pub start: usize,
}

#[derive(Default)]
pub struct Learner {
    /// The hashes of shapes that were no lists, each with the last line that it was seen on.
    /// Without them, each of those lines would look ahead at all the others again.
    rejected: Vec<(u64, u64)>,
}

impl Learner {
    /// The wording of the first line of this text, or else how much the line looks like a move.
    ///
    /// What `is_understood` is never learnt, so that a plan stays a plan however often it comes.
    pub fn learn(
        &mut self,
        text: &[u8],
        line: u64,
        may_have_prompt: bool,
        labels: &Labels,
        words: Words,
        is_understood: impl Fn(&[u8]) -> bool,
    ) -> Result<Lesson, Likeness> {
        let first = Sample::of_line(text, labels, words).ok_or(Likeness::Prose)?;
        let hash = first.gaps().fold(0, |hash, gap| FixedState::with_seed(hash).hash_one(gap));
        self.rejected.retain(|&(_, last_line)| last_line >= line);
        if self.rejected.iter().any(|&(rejected, _)| rejected == hash) {
            return Err(Likeness::NamesPegs);
        }
        let sample = first
            .within_line()
            .or_else(|| first.across_lines(text, labels))
            .or_else(|| may_have_prompt.then(|| first.after_prompt(text, labels))?)
            .ok_or(Likeness::NamesPegs)?;
        let pegs = if is_understood(sample.line_from_item()) {
            Err(Likeness::NamesPegs)
        } else {
            columns::find_pegs(&sample.rows, labels.names().count(), words)
        };
        if pegs.is_err() && self.rejected.len() < MOST_REJECTED {
            self.rejected.push((hash, line + sample.further_lines));
        }
        Ok(Lesson { wording: sample.wording(pegs?), start: sample.start })
    }
}
