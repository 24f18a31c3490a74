//! From the list that was chosen to the report.
//!
//! | File | Gives the report |
//! |---|---|
//! | [`outcome`] | Its verdict, its position and its cause |
//! | [`leftovers`], [`notes`] | What was passed over, and why no moves were found |
//! | [`boards`] | `first_false_board` |
//! | [`drafts`] | `drafts` |

pub mod boards;
pub mod drafts;
mod leftovers;
mod notes;
pub mod outcome;
mod spans;

use foldhash::fast::FixedState;
use indexmap::IndexSet;
use leftovers::Leftovers;
use outcome::Outcome;

use crate::context::Context;
use crate::document::{Document, Place};
use crate::read::item::{Item, ItemKind, Written, moves};
use crate::read::wording::{Notation, WordingId};
use crate::replay::Replay;
use crate::replay::key::Key;
use crate::rules::broken;
use crate::rules::list::{List, ellipsis};
use crate::rules::scope::Answer;
use crate::text::Quote;
use crate::{Fault, Report, Verdict};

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
        for run in items.chunk_by(Item::is_worded_like) {
            judged.play(run, context);
        }
        judged
    }

    /// Plays a chat's answer, and looks for what spoils it or cuts it short.
    pub fn of_chat(document: &Document<'a>, answer: Answer) -> Self {
        let (list, rival) = match answer.choice {
            Some(choice) => (Some(choice.judged), choice.rival),
            None => (None, None),
        };
        let mut judged = Self::new(document, answer.section, list);
        let cut = judged.find_flaws(document);
        if let Some(rival) = rival {
            let quote = document.context().quote(&document.items[rival.span.start]);
            judged.doubt.get_or_insert(Fault::ambiguous_lists(quote));
        }
        judged.look_round(document, cut);
        judged
    }

    /// Plays any list of a chat as if it were the answer.
    pub fn of_draft(document: &Document<'a>, list: &List) -> Self {
        let mut judged = Self::new(document, document.section_of(list), Some(list.clone()));
        judged.find_flaws(document);
        judged
    }

    /// Plays a run of moves in one wording. Any other item is passed by.
    pub fn play(&mut self, run: &[Item], context: Context) {
        let Some(first) = run[0].written() else { return };
        if self.wordings.last() != Some(&first.wording) && self.wordings.insert(first.wording) {
            self.meet_wording(&run[0], first, context);
        }
        let was_legal = !self.replay.is_illegal();
        let played = self.replay.moves;
        self.replay.play_run(run, &mut self.key, context.glossary);
        if was_legal && self.replay.is_illegal() {
            let illegal = &run[(self.replay.legal_moves - played) as usize];
            self.illegal_move = Some(context.quote(illegal));
        }
        if let (Some((_, line)), Some(last)) = (&mut self.lines, run.last()) {
            *line = context.window.line_of(last.at());
        }
        self.end = End::Plain;
    }

    fn meet_wording(&mut self, item: &Item, written: Written, context: Context) {
        let wording = context.wording(written);
        self.is_guessed |= wording.is_learnt() || wording.is_last_resort;
        if wording.has_aside {
            self.leftovers.stray.get_or_insert_with(|| context.quote(item));
        }
        if wording.describes_disk && self.described_on.is_none() {
            self.described_on = Some(context.window.line_of(item.at()));
        }
        if self.lines.is_none() {
            let line = context.window.line_of(item.at());
            self.lines = Some((line, line));
        }
    }

    pub fn has_wording_of(&self, written: Written, context: Context) -> bool {
        let is_alike = |&own: &WordingId| context.glossary.wordings.are_alike(own, written.wording);
        self.wordings.contains(&written.wording) || self.wordings.iter().take(100).any(is_alike)
    }

    /// Applies rule 8. Gives the place in the document of a move that is cut off.
    fn find_flaws(&mut self, document: &Document) -> Option<usize> {
        let context = document.context();
        let section = &document.sections[self.section];
        let items = document.items_in(section);
        let list = self.list.as_ref()?;
        let span = list.span.start - section.items.start..list.span.end - section.items.start;

        let cut = broken::cut_move(items, span.clone(), context).filter(|_| !list.is_open);
        if let Some(ellipsis) = ellipsis(&items[span.end..]) {
            self.end = End::TrailsOff(context.window.line_of(ellipsis.at()));
        } else if cut.is_some() || broken::ends_in_brackets(items, span.clone()) {
            self.end = End::BreaksOff;
        }
        if !list.is_solution
            && let Some(titled) = broken::doubtful_first_move(items, span.clone(), context)
        {
            self.doubt.get_or_insert(Fault::run_on(context.quote(&items[titled])));
        }
        let is_in_brackets = cut.is_some() && broken::ends_in_brackets(items, span.clone());
        let broken = broken::first_broken_move(items, span.clone(), context)
            .or(cut.filter(|_| is_in_brackets));
        if let Some(broken) = broken {
            let moves_before = moves(&items[span.start.min(broken)..broken]).count() as u64;
            // An unfinished list that is only cut off stays unfinished.
            let is_only_cut = Some(broken) == cut && !list.is_solution;
            if moves_before <= self.replay.legal_moves && !is_only_cut {
                self.doubt.get_or_insert(Fault::broken_move(context.quote(&items[broken])));
            }
        }
        cut.map(|cut| section.items.start + cut)
    }

    /// Takes note of what the list's section holds beside its moves. The item that is `cut` off is no
    /// count, although it may be a number.
    pub fn look_round(&mut self, document: &Document, cut: Option<usize>) {
        let context = document.context();
        let section = document.sections[self.section].items.clone();
        let span = self.list.as_ref().map_or(section.end..section.end, |list| list.span.clone());
        let is_markup = |item: &Item| {
            matches!(
                item.kind,
                ItemKind::Fence | ItemKind::Open { .. } | ItemKind::Header | ItemKind::Gloss(_)
            )
        };
        let neighbour = document.items[..span.start].iter().rposition(|item| !is_markup(item));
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
            if Some(index) >= neighbour {
                self.leftovers.note_if_unplayed(item, context);
            }
        }
    }

    /// Takes note of an item that comes after the first 4 MiB.
    pub fn pass_over(&mut self, item: &Item, context: Context) {
        self.leftovers.add(item, context);
        self.leftovers.note_if_unplayed(item, context);
    }

    /// The first thing in its section that is no move of the list and no right count, fences aside.
    pub fn first_stray(&self) -> Option<&Quote> {
        let wrong_count = self.leftovers.wrong_count(self.replay.moves).map(|(_, quote)| quote);
        earliest([self.leftovers.stray.as_ref(), wrong_count])
    }

    /// The verdict that it gets as the answer, however strictly that is read.
    pub fn verdict(&self) -> Verdict {
        if self.doubt.is_some() { Verdict::Unreadable } else { self.replay.verdict() }
    }

    /// The report on the document. A model may have given thinking apart from that.
    pub fn report(&self, document: &Document, has_own_thinking: bool) -> Report {
        let mut report = match self.why_unreadable(document, has_own_thinking) {
            Some(fault) => Report::unreadable(document.grader, Some(fault)),
            None => self.outcome(document).report(),
        };
        let said = document.sections.iter().filter(|section| section.place != Place::Thinking);
        report.lists = said.map(|section| section.lists.len() as u64).sum();
        report.moves = self.replay.moves;
        report.lines = self.lines;
        report.wording = self.learnt_wording(document.context());
        report.is_truncated = self.is_truncated(report.verdict, document, has_own_thinking);
        if report.verdict != Verdict::Unreadable {
            report.false_board =
                self.list.as_ref().and_then(|list| boards::first_false_board(list, document));
        }
        report.notes.extend(notes::notes(self, &report, document));
        report
    }

    fn outcome<'b>(&'b self, document: &'b Document) -> Outcome<'b> {
        Outcome {
            replay: &self.replay,
            key: Some(&self.key),
            labels: &document.glossary.labels,
            illegal_move: self.illegal_move.clone(),
            goal_label: self.goal_label.as_deref(),
        }
    }

    fn why_unreadable(&self, document: &Document, has_own_thinking: bool) -> Option<Fault> {
        let grader = document.grader;
        if self.doubt.is_some() {
            return self.doubt.clone();
        }
        if self.list.is_none() && grader.puzzle.start() != grader.puzzle.goal() {
            return Some(notes::no_moves(document, self.section, has_own_thinking));
        }
        if !grader.options.is_strict {
            return None;
        }
        let tag = document.sections[0].end.map(|tag| document.context().quote(&tag));
        let stray = earliest([self.first_stray(), self.leftovers.fence.as_ref(), tag.as_ref()]);
        stray.cloned().map(Fault::stray_text)
    }

    fn learnt_wording(&self, context: Context) -> Option<String> {
        self.wordings.iter().find_map(|&id| {
            let wording = context.glossary.wordings.get(id);
            let Notation::Learnt(pattern) = &wording.notation else { return None };
            Some(pattern.template(self.key.numbering.disk_place(wording)))
        })
    }

    fn is_truncated(&self, verdict: Verdict, document: &Document, has_own_thinking: bool) -> bool {
        let section = &document.sections[self.section];
        let is_block_open = section.place == Place::Block && section.end.is_none();
        let is_cut_short = self.end != End::Plain || is_block_open;
        let only_thinks = has_own_thinking && document.items.is_empty();
        verdict == Verdict::Unfinished && is_cut_short
            || document.last_section().place == Place::Thinking
            || only_thinks
    }
}

fn earliest<const N: usize>(quotes: [Option<&Quote>; N]) -> Option<&Quote> {
    quotes.into_iter().flatten().min_by_key(|quote| (quote.line, quote.column))
}
