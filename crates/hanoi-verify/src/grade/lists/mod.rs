//! Finding the lists in an answer, and choosing the one to judge.
//!
//! Moves are cut into [`piece`]s. Each family of moves has a [`track`], on which [`join`] makes
//! pieces into [`list`]s. Those go to their part of the answer in [`sections`], where [`choice`]
//! keeps the best.

mod choice;
mod join;
pub mod list;
mod piece;
pub mod purity;
pub mod sections;
mod spans;
mod track;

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
    /// The brackets that have just opened, and the ones that the latest moves are still in.
    opening: Option<Brackets>,
    enclosing: Option<Brackets>,
    /// Text inside the brackets that have just opened.
    bad_first_item: Option<Quote>,
    follows_plan: bool,
    is_thinking: bool,
}

#[derive(Clone, Copy)]
struct Latest {
    track: usize,
    form: Form,
    line: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Brackets {
    Plain,
    /// `moves = [...]`.
    Named,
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

        let (mut is_named, mut bad_item) = (false, None);
        if !form.family.is_comment {
            let is_in_list = self.opening.is_some() || self.enclosing.is_some();
            let changes_family = self.latest.is_some_and(|latest| latest.track != track);
            // Text before a sentence shares its quotes, but before a tuple it is an item of its own.
            let follows_item = form.has_prefix && form.notation() == Notation::Bracketed;
            if follows_item || changes_family && self.opening.is_none() {
                self.leave_brackets(place, false);
                self.bad_first_item =
                    self.bad_first_item.take().or_else(|| is_in_list.then(|| place.quote()));
            }
            if self.enclosing.is_some() {
                self.tracks[track].gap.border = Border::Inside;
            }
            is_named = self.opening == Some(Brackets::Named);
            bad_item = self
                .bad_first_item
                .take()
                .filter(|_| is_named || form.notation() == Notation::Bracketed);
            self.enclosing = self.opening.take().or(self.enclosing);
        }
        self.pieces += 1;
        self.tracks[track].gap.ends_with_plan = std::mem::take(&mut self.follows_plan);
        self.tracks[track].start_piece(self.pieces, is_named, bad_item);
        track
    }

    fn add_mark(&mut self, mark: Mark, place: Place, setting: Setting) {
        let line = place.excerpt.line;
        let follows = match mark {
            Mark::Text(Likeness::Plan) => Some(Follows::Plan),
            Mark::Text(likeness) if likeness != Likeness::StruckOut => Some(Follows::Other),
            Mark::Count(_) => Some(Follows::Count),
            _ => None,
        };
        self.end_piece(follows, place, setting);
        match mark {
            Mark::Tag(_) | Mark::FinalAnswer => self.end_lists(setting),
            Mark::Close => self.close_brackets(),
            Mark::Fence => {
                self.enclosing = None;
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
        self.opening = match mark {
            Mark::NamedList { .. } => Some(Brackets::Named),
            Mark::Open => self.opening.or(Some(Brackets::Plain)),
            Mark::Comment { .. } | Mark::Board | Mark::Text(_) => self.opening,
            _ => None,
        };
        let is_item = self.opening.is_some() && matches!(mark, Mark::Text(_));
        self.bad_first_item = self
            .bad_first_item
            .take()
            .or_else(|| is_item.then(|| place.quote()))
            .filter(|_| self.opening.is_some());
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

    fn close_brackets(&mut self) {
        let Some(latest) = self.latest else { return };
        let border = match self.enclosing.take() {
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
        let is_item = self.enclosing.is_some_and(|brackets| {
            brackets == Brackets::Named || latest.form.ends_in_comma || is_bracket
        });
        if is_item {
            self.tracks[latest.track].gap.bad_item = Some(place.quote());
        }
        self.enclosing = None;
        self.close_brackets();
    }

    fn end_lists(&mut self, setting: Setting) {
        if let Some(latest) = self.latest.take().filter(|_| self.enclosing.is_some()) {
            self.tracks[latest.track].gap.is_unclosed = true;
        }
        for track in 0..self.tracks.len() {
            self.tracks[track].end(setting);
            self.collect(track, setting);
        }
        (self.open, self.enclosing) = (None, None);
        self.tracks.clear();
    }

    fn collect(&mut self, track: usize, setting: Setting) {
        self.tracks[track].ended.drain(..).for_each(|list| self.sections.add_list(list, setting));
    }
}
