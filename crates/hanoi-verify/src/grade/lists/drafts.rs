//! Every distinct list of a text, kept only if that is asked for.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::list::List;
use crate::grade::report::draft::Draft;
use crate::grade::setting::Setting;

const MOST_DRAFTS: usize = 1000;

/// Each draft with a hash of its moves, in the order of the text.
#[derive(Clone, Default)]
pub struct Drafts(Vec<(u64, Draft)>);

impl Drafts {
    pub fn add(&mut self, list: &List, setting: Setting) {
        if setting.options.hints.reads_thinking {
            let (replay, verdict) = (&list.replay, list.verdict(setting));
            let pegs: Vec<_> = replay.opening.iter().map(|(_, pegs)| pegs).collect();
            let hash =
                FixedState::default().hash_one((pegs, replay.moves, replay.legal_moves, verdict));
            self.insert(hash, Draft::new(list.at, verdict, replay.moves, replay.legal_moves));
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(hash, draft)| self.insert(hash, draft));
    }

    pub fn in_thinking(mut self) -> Self {
        self.0.iter_mut().for_each(|(_, draft)| draft.is_in_thinking = true);
        self
    }

    /// The same drafts, in a text that has so many more bytes before them.
    pub fn after(mut self, bytes: u64) -> Self {
        self.0.iter_mut().for_each(|(_, draft)| draft.start += bytes);
        self
    }

    /// The drafts of a text of this length.
    pub fn finish(self, length: u64) -> Vec<Draft> {
        self.0.into_iter().map(|(_, draft)| Draft { text_length: length, ..draft }).collect()
    }

    /// Of two that are alike, the earlier is kept.
    fn insert(&mut self, hash: u64, draft: Draft) {
        self.0.retain(|(known, own)| *known != hash || own.start < draft.start);
        if self.0.iter().all(|(known, _)| *known != hash) {
            self.0
                .insert(self.0.partition_point(|(_, own)| own.start < draft.start), (hash, draft));
            self.0.truncate(MOST_DRAFTS);
        }
    }
}
