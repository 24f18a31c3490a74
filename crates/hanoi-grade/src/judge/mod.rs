//! From the list that was chosen to the report.
//!
//! | File | Gives the report |
//! |---|---|
//! | [`flaws`] | The doubts that rules 4, 7 and 8 leave, and `truncated` |
//! | [`outcome`] | Its verdict, its position and its cause |
//! | [`leftovers`], [`notes`] | What was passed over, and why no moves were found |
//! | [`boards`] | `first_false_board` |
//! | [`drafts`] | `drafts` |
//! | [`reporting`] | All of those, put together |

pub mod boards;
pub mod drafts;
pub mod flaws;
mod leftovers;
mod notes;
pub mod outcome;
mod reporting;
mod spans;

use foldhash::fast::FixedState;
use indexmap::IndexSet;
use leftovers::Leftovers;

use crate::context::Context;
use crate::document::Document;
use crate::read::item::{Item, ItemKind, Written, in_runs, moves};
use crate::read::wording::WordingId;
use crate::replay::Replay;
use crate::replay::key::{Key, LOOKAHEAD};
use crate::rules::list::List;
use crate::text::Quote;
use crate::{Fault, Verdict};

/// The judged list as it is played, with all that is known of it.
pub struct Judged<'a> {
    /// The place of its section in the document. Without a list, that section is still the answer.
    pub section: usize,
    pub list: Option<List>,
    pub key: Key<'a>,
    pub replay: Replay<'a>,
    /// Why it cannot be read, whatever its moves come to.
    pub doubt: Option<Fault>,
    /// Whether it has a learnt wording, or unknown words for its pegs.
    pub is_guessed: bool,
    /// Where any pegs will do, the label that is to be the goal's.
    pub goal_label: Option<String>,
    end: End,
    wordings: IndexSet<WordingId, FixedState>,
    /// The lines of its first move and its last.
    lines: Option<(u64, u64)>,
    illegal_move: Option<Quote>,
    /// The first line whose word for its disk could not be checked.
    described_on: Option<u64>,
    leftovers: Leftovers,
}

/// What follows a list's last move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Plain,
    /// An ellipsis, on this line.
    TrailsOff(u64),
    /// The text ends inside a move or inside the list's brackets.
    BreaksOff,
}

impl<'a> Judged<'a> {
    /// Plays a list, or no moves.
    pub fn new(document: &Document<'a>, section: usize, list: Option<List>) -> Self {
        let context = document.context();
        let items = list.as_ref().map_or(&[][..], |list| list.items(&document.items));
        let key = Key::settle(moves(items), context.glossary, context.grader);
        let mut judged = Self {
            section,
            doubt: key.naming.fault().map(|fault| fault.at(context.quote(&items[0]))),
            leftovers: Leftovers::new(key.naming.has_numbers),
            key,
            replay: Replay::new(context.grader),
            list,
            is_guessed: false,
            goal_label: None,
            end: End::Plain,
            wordings: IndexSet::default(),
            lines: None,
            illegal_move: None,
            described_on: None,
        };
        for run in in_runs(items) {
            judged.play(run, context);
        }
        judged
    }

    /// Plays a run of moves in one wording. Any other item is passed by.
    pub fn play(&mut self, run: &[Item], context: Context) {
        let Some(first) = run[0].written() else { return };
        if !self.has_wording(first) {
            self.meet_wording(&run[0], first, context);
        }
        let was_legal = !self.replay.is_illegal();
        let played = self.replay.moves;
        self.replay.play_run(run, &mut self.key, context.glossary);
        if was_legal && self.replay.is_illegal() {
            let illegal = &run[(self.replay.legal_moves - played) as usize];
            self.illegal_move = Some(context.quote(illegal));
        }
        if let Some((_, last_line)) = &mut self.lines {
            *last_line = context.line(&run[run.len() - 1]);
        }
        self.end = End::Plain;
    }

    fn meet_wording(&mut self, item: &Item, written: Written, context: Context) {
        self.wordings.insert(written.wording);
        let wording = context.wording(written);
        self.is_guessed |= wording.is_learnt() || wording.is_last_resort;
        if wording.has_aside {
            self.leftovers.stray.get_or_insert_with(|| context.quote(item));
        }
        if wording.describes_disk && self.described_on.is_none() {
            self.described_on = Some(context.line(item));
        }
        if self.lines.is_none() {
            let line = context.line(item);
            self.lines = Some((line, line));
        }
    }

    /// Most runs are worded as the last new one, which spares them the search.
    fn has_wording(&self, written: Written) -> bool {
        self.wordings.last() == Some(&written.wording) || self.wordings.contains(&written.wording)
    }

    /// Whether the list has a move that is worded like this one.
    pub fn has_wording_of(&self, written: Written, context: Context) -> bool {
        let is_alike = |&own: &WordingId| context.glossary.wordings.are_alike(own, written.wording);
        self.has_wording(written) || self.wordings.iter().take(LOOKAHEAD).any(is_alike)
    }

    /// Takes note of what the list's section holds beside its moves. The item that is `cut` off is no
    /// count, although it may be a number.
    pub fn look_round(&mut self, document: &Document, cut: Option<usize>) {
        let context = document.context();
        let section = document.sections[self.section].items.clone();
        let span = self.list.as_ref().map_or(section.end..section.end, |list| list.span.clone());
        let earlier = &document.items[..span.start];
        let neighbour = earlier.iter().rposition(|item| !is_markup(item)).unwrap_or(0);
        for index in section {
            let item = &document.items[index];
            if item.is_move() && span.contains(&index) {
                continue;
            }
            if Some(index) == cut {
                self.leftovers.stray.get_or_insert_with(|| context.quote(item));
            } else {
                self.leftovers.add(item, context);
            }
            if index >= neighbour {
                self.leftovers.note_if_unplayed(item, context);
            }
        }
    }

    /// Takes note of an item that comes after the first 4 MiB.
    pub fn pass_over(&mut self, item: &Item, context: Context) {
        self.leftovers.add(item, context);
        self.leftovers.note_if_unplayed(item, context);
    }

    /// The verdict that it gets as the answer, however strictly that is read.
    pub fn verdict(&self) -> Verdict {
        if self.doubt.is_some() { Verdict::Unreadable } else { self.replay.verdict() }
    }
}

/// Whether the item may stand between a list and the line next to it.
fn is_markup(item: &Item) -> bool {
    matches!(item.kind, ItemKind::Fence | ItemKind::Header | ItemKind::Gloss(_)) || item.opens()
}
