//! Learning a wording from its list, in any language.
//!
//! [`samples`] gathers lines of one shape, [`columns`] finds the two columns that hold the pegs, and
//! the result is a [`Pattern`] like any template. Which moves are legal plays no part.

mod columns;
mod samples;

use std::cmp::Reverse;
use std::sync::Arc;

use super::item::{Item, ItemKind};
use super::pattern::Pattern;
use super::pegs::Pegs;
use crate::text::Window;
use columns::Lesson;
use samples::{Cells, Sample, gather};

/// So many wordings are learnt, from the first so many lines that could be moves.
const MOST_WORDINGS: usize = 8;
const MOST_LINES: usize = 2000;

#[derive(Default)]
pub struct Learnt {
    /// The one with the most lines comes first.
    pub patterns: Vec<Arc<Pattern>>,
    /// Where a list starts in which two pairs of columns could be the pegs.
    pub ambiguous_at: Option<usize>,
}

/// The wordings of those items that no notation fits.
pub fn learn(items: &[Item], window: &Window, pegs: &Pegs) -> Learnt {
    let could_be_move = |item: &Item| match item.kind {
        ItemKind::Title(_) => true,
        ItemKind::Text(outline) | ItemKind::Comment(outline) => {
            pegs.takes_any || outline.labels.saturating_add(outline.digits) >= 2
        }
        _ => false,
    };
    // The later parts of a long line start anywhere.
    let is_later_part = |index: usize| {
        let follows_text = index > 0 && matches!(items[index - 1].kind, ItemKind::Text(_));
        follows_text && !window.starts_line(items[index].at())
    };
    let is_wanted = |&index: &usize| could_be_move(&items[index]) && !is_later_part(index);
    let places: Vec<_> = (0..items.len()).filter(is_wanted).take(MOST_LINES).collect();

    let learnt = learn_from(gather(items, &places, Cells::Labels, window, pegs));
    // Any word may be a peg only where letters and numbers will not do.
    if pegs.takes_any && learnt.patterns.is_empty() && learnt.ambiguous_at.is_none() {
        return learn_from(gather(items, &places, Cells::Words, window, pegs));
    }
    learnt
}

fn learn_from(mut samples: Vec<Sample>) -> Learnt {
    samples.sort_by_key(|sample| Reverse(sample.rows.len()));
    let mut learnt = Learnt::default();
    for sample in samples {
        match columns::lesson(&sample) {
            Some(Lesson::Pattern(pattern)) => {
                let is_new = learnt.patterns.iter().all(|known| **known != pattern);
                if is_new && learnt.patterns.len() < MOST_WORDINGS {
                    learnt.patterns.push(Arc::new(pattern));
                }
            }
            Some(Lesson::Ambiguous) => {
                learnt.ambiguous_at.get_or_insert(sample.rows[0][0].start);
            }
            None => {}
        }
    }
    learnt
}
