//! Every distinct list of a text, each graded on its own.

use foldhash::HashSet;

use super::Judged;
use crate::document::{Document, Place};
use crate::replay::claim::Place as Spot;
use crate::{Draft, Verdict};

const MOST_DRAFTS: usize = 1000;

/// What tells two drafts apart.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    first_routes: Vec<(Spot, Spot)>,
    moves: u64,
    legal_moves: u64,
    verdict: Verdict,
}

/// The drafts of thinking that was given apart, and then those of an answer of this length.
pub fn gather(thinking: &Document, answer: &Document, length: u64) -> Vec<Draft> {
    let thinking_length = thinking.window.bytes_read();
    let mut seen = HashSet::default();
    let mut drafts = Vec::new();
    for (document, offset) in [(thinking, 0), (answer, thinking_length)] {
        for list in &document.lists {
            let judged = Judged::of_draft(document, list);
            let identity = Identity::of(&judged);
            let draft = Draft {
                start: offset + document.items[list.span.start].at() as u64,
                text_length: thinking_length + length,
                is_in_thinking: document.sections[judged.section].place == Place::Thinking,
                verdict: identity.verdict,
                moves: identity.moves,
                legal_moves: identity.legal_moves,
            };
            if seen.insert(identity) {
                drafts.push(draft);
            }
            if drafts.len() == MOST_DRAFTS {
                return drafts;
            }
        }
    }
    drafts
}

impl Identity {
    fn of(judged: &Judged) -> Self {
        let verdict = judged.verdict();
        let replay = &judged.replay;
        Self {
            first_routes: replay.opening.iter().map(|claim| (claim.from, claim.to)).collect(),
            moves: replay.moves,
            legal_moves: if verdict == Verdict::Unreadable { 0 } else { replay.legal_moves },
            verdict,
        }
    }
}
