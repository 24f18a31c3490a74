//! Learning a wording from its list, in any language.
//!
//! [`sample`] gathers items of one shape, [`columns`] finds the two that hold the pegs, and the
//! result is a [`Wording`] like any template.

mod columns;
mod sample;

use super::tokens::{Scanner, Tokens};
use super::wording::Wording;
use sample::Sample;

const MOST_REJECTED: usize = 64;

/// A shape that has come so often without being a list is never tried again.
const CONVINCING_ITEMS: usize = 32;

pub enum Lesson {
    Learnt(Wording),
    /// Two pairs of columns could be the pegs.
    Ambiguous,
    /// The line starts no list, but a later one of its shape may.
    NotYet,
    Never,
}

#[derive(Default)]
pub struct Learner {
    /// The hashes of shapes that were no lists, each with the place up to which that is known.
    /// Without them, each of those lines would look ahead at all the others again.
    rejected: Vec<(u64, u64)>,
}

impl Learner {
    /// What can be learnt from the line that starts the scanner's text, which lies `at` this place.
    ///
    /// An item that `is_understood` is never learnt.
    pub fn learn(
        &mut self,
        scanner: &Scanner,
        tokens: &Tokens,
        at: u64,
        is_understood: impl Fn(usize) -> bool,
    ) -> Lesson {
        if !sample::could_name_pegs(tokens, scanner.labels) {
            return Lesson::Never;
        } else if !sample::may_repeat(tokens, scanner.labels) {
            return Lesson::NotYet;
        }
        let line = Sample::of_line(scanner);
        let shape = line.shape();
        self.rejected.retain(|&(_, until)| until > at);
        match self.rejected.iter().find(|(rejected, _)| *rejected == shape) {
            Some((_, u64::MAX)) => return Lesson::Never,
            Some(_) => return Lesson::NotYet,
            None => {}
        }
        let mut until = at;
        // Any word may be a peg only where letters and numbers will not do.
        for takes_words in [false, true].into_iter().take(1 + usize::from(scanner.labels.takes_any))
        {
            let sample = line.within_line(takes_words).or_else(|| line.across_lines(takes_words));
            let Some(sample) = sample else { continue };
            match columns::wording(&sample) {
                _ if is_understood(sample.rows[1][0].start) => {}
                Lesson::NotYet => {}
                lesson => return lesson,
            }
            let is_convincing = sample.rows.len() >= CONVINCING_ITEMS;
            until = if is_convincing { u64::MAX } else { at + sample.end() as u64 };
        }
        if self.rejected.len() < MOST_REJECTED {
            self.rejected.push((shape, until));
        }
        Lesson::NotYet
    }
}
