//! Finding the lists in an answer, and choosing the one to judge.
//!
//! Moves are cut into [`piece`]s. Each family of moves has a [`track`], on which [`join`] makes
//! pieces into [`list`]s. Those go to their part of the answer in [`sections`], where [`choice`]
//! keeps the best.

mod choice;
mod join;
pub mod list;
mod nesting;
mod piece;
pub mod purity;
pub mod sections;
mod spans;
mod track;

use nesting::{Brackets, Nesting};
use piece::{Border, Follower, Follows};
use sections::{Findings, Sections};
use track::Track;

use super::setting::Setting;
use crate::read::{Content, Excerpt, Form, Likeness, Mark, Moves, Notation, Quote, Tag};

/// How many lines after a list's last move an ellipsis still belongs to it.
const ELLIPSIS_REACH: u64 = 2;

#[derive(Default)]
pub struct Lists {
    tracks: Vec<Track>,
    sections: Sections,
    pieces: u64,
    /// The last moves, if no text has followed them yet.
    open: Option<Latest>,
    /// The last moves that were not in a comment.
    latest: Option<Latest>,
    nesting: Nesting,
    follows_plan: bool,
    is_thinking: bool,
}

#[derive(Clone, Copy)]
struct Latest {
    track: usize,
    form: Form,
    line: u64,
}

/// Where a passage is.
#[derive(Clone, Copy)]
struct Place<'a> {
    excerpt: &'a Excerpt<'a>,
    start: usize,
}

impl Place<'_> {
    fn quote(self) -> Quote {
        self.excerpt.quote(self.start)
    }
}

impl Lists {
    pub fn add(&mut self, content: Content, excerpt: &Excerpt, start: usize, setting: Setting) {
        match content {
            Content::Moves(moves) => self.add_moves(moves, Place { excerpt, start }, setting),
            Content::Mark(mark) => self.add_mark(mark, Place { excerpt, start }, setting),
        }
    }

    pub fn finish(mut self, setting: Setting) -> Findings {
        self.end_lists(setting);
        self.sections.finish(setting)
    }

    fn add_moves(&mut self, moves: Moves, place: Place, setting: Setting) {
        let (form, first_line) = (moves.form, place.excerpt.line);
        let track = match self.open.filter(|open| open.form.is_followed_by(&form)) {
            Some(open) => open.track,
            None => self.start_piece(form, place, setting),
        };
        for (_, other) in self.tracks.iter_mut().enumerate().filter(|&(index, _)| index != track) {
            other.gap.add_text((first_line, moves.last_line));
        }
        if form.has_prefix || form.has_remark || form.family.is_vague || form.family.is_comment {
            self.sections.add_impurity(|| place.excerpt.quote(moves.written[0].at as usize));
        }
        self.sections.add_moves(form.notation());
        self.tracks[track].add(moves, place.excerpt, setting);
        self.open = Some(Latest { track, form, line: moves.last_line });
        if !form.family.is_comment {
            self.latest = self.open;
        }
        self.collect(track, setting);
    }

    /// Starts a piece on its family's track, and gives that track.
    fn start_piece(&mut self, form: Form, place: Place, setting: Setting) -> usize {
        let track =
            self.tracks.iter().position(|track| track.family == form.family).unwrap_or_else(|| {
                self.tracks.push(Track::new(form.family));
                self.tracks.len() - 1
            });
        let is_order =
            form.is_order && form.names_disk && !form.family.is_vague && !form.family.is_comment;
        let follows = if is_order { Follows::Order } else { Follows::Other };
        let is_other_family = self.open.is_some_and(|open| open.track != track);
        self.end_piece(is_other_family.then_some(follows), place, setting);

        let (is_named, bad_item) = if form.family.is_comment {
            (false, None)
        } else {
            self.enter_brackets(track, form, place)
        };
        self.pieces += 1;
        self.tracks[track].gap.ends_with_plan = std::mem::take(&mut self.follows_plan);
        self.tracks[track].start_piece(self.pieces, is_named, bad_item);
        track
    }

    fn add_mark(&mut self, mark: Mark, place: Place, setting: Setting) {
        let line = place.excerpt.line;
        let follows_position =
            self.open.is_some_and(|open| open.form.notation() == Notation::Position);
        let follows = match mark {
            Mark::Text(Likeness::Plan) => Some(Follows::Plan),
            Mark::Text(likeness) if likeness != Likeness::StruckOut => Some(Follows::Other),
            Mark::Count(_) => Some(Follows::Count),
            // Of a broken position, nothing may be left but brackets.
            Mark::Open | Mark::Close if follows_position => Some(Follows::Other),
            _ => None,
        };
        self.end_piece(follows, place, setting);
        match mark {
            Mark::Tag(_) | Mark::FinalAnswer => self.end_lists(setting),
            Mark::Close => self.close_brackets(),
            Mark::Fence => {
                self.nesting.leave();
                self.tracks
                    .iter_mut()
                    .for_each(|track| track.gap.border = track.gap.border.max(Border::Soft));
            }
            Mark::Comment { .. } => {}
            _ => self.leave_brackets(place, mark == Mark::Open),
        }
        if let Some(latest) = self.latest.filter(|latest| line <= latest.line + ELLIPSIS_REACH)
            && matches!(mark, Mark::Ellipsis | Mark::Comment { trails_off: true })
        {
            self.tracks[latest.track].gap.ellipsis = Some(line);
        }
        if !matches!(mark, Mark::Open | Mark::Close | Mark::Break | Mark::Fence | Mark::Header) {
            self.tracks.iter_mut().for_each(|track| track.gap.add_text((line, line)));
        }
        self.nesting.add_mark(mark, || place.quote());
        self.follows_plan = mark == Mark::Text(Likeness::Plan);
        if mark == Mark::Tag(Tag::EndThink) && !self.is_thinking {
            self.sections.forget();
        }
        self.is_thinking = mark == Mark::Tag(Tag::Think);
        self.sections.add_mark(mark, line, || place.quote());
    }

    /// Ends the open piece. What `follows` it at this place may be an attempt at one more move.
    fn end_piece(&mut self, follows: Option<Follows>, place: Place, setting: Setting) {
        let Some(Latest { track, .. }) = self.open.take() else { return };
        self.tracks[track].end_piece(setting);
        self.tracks[track].gap.sequel = follows.map(|kind| Follower {
            kind,
            text: place.excerpt.rest_of_line(place.start).into(),
            quote: place.quote(),
        });
        self.collect(track, setting);
    }

    /// Says whether a new piece follows `moves =`, and what spoils its brackets before it.
    fn enter_brackets(&mut self, track: usize, form: Form, place: Place) -> (bool, Option<Quote>) {
        let is_tuple = form.notation() == Notation::Bracketed;
        let changes_family = self.latest.is_some_and(|latest| latest.track != track);
        // Text before a sentence shares its quotes, but before a tuple it is an item of its own.
        if form.has_prefix && is_tuple || changes_family && !self.nesting.has_just_opened() {
            if self.nesting.has_just_opened() || self.nesting.encloses_moves() {
                self.nesting.add_bad_item(|| place.quote());
            }
            self.leave_brackets(place, false);
        }
        if self.nesting.encloses_moves() {
            self.tracks[track].gap.border = Border::Inside;
        }
        let (opened, bad_item) = self.nesting.enter();
        let is_named = opened == Some(Brackets::Named);
        (is_named, bad_item.filter(|_| is_named || is_tuple))
    }

    fn close_brackets(&mut self) {
        let Some(latest) = self.latest else { return };
        let border = match self.nesting.leave() {
            Some(Brackets::Named) => Border::Sealed,
            None if latest.form.notation() != Notation::Bracketed => Border::Open,
            _ => Border::Soft,
        };
        let gap = &mut self.tracks[latest.track].gap;
        gap.border = gap.border.max(border);
    }

    /// Something other than a move or a comment has come, which ends any run of brackets.
    fn leave_brackets(&mut self, place: Place, is_bracket: bool) {
        let Some(latest) = self.latest else { return };
        // Without a comma before it, text more likely shows that the closing bracket was forgotten.
        let is_item = self.nesting.leave().is_some_and(|brackets| {
            brackets == Brackets::Named || latest.form.ends_in_comma || is_bracket
        });
        if is_item {
            self.tracks[latest.track].gap.bad_item = Some(place.quote());
        }
        self.close_brackets();
    }

    fn end_lists(&mut self, setting: Setting) {
        if let (Some(latest), Some(_)) = (self.latest.take(), self.nesting.leave()) {
            self.tracks[latest.track].gap.is_unclosed = true;
        }
        for track in 0..self.tracks.len() {
            self.tracks[track].end(setting);
            self.collect(track, setting);
        }
        self.open = None;
        self.tracks.clear();
    }

    fn collect(&mut self, track: usize, setting: Setting) {
        self.tracks[track].ended.drain(..).for_each(|list| self.sections.add_list(list, setting));
    }
}
