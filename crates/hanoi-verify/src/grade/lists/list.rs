//! One list of moves, replayed as it grows.

use std::rc::Rc;
use std::sync::Arc;

use super::ahead::{Ahead, Piece};
use super::course::{Course, Part};
use super::spans::Spans;
use crate::Verdict;
use crate::grade::fault::Fault;
use crate::grade::options::ListChoice;
use crate::grade::replay::Replay;
use crate::grade::replay::player::Player;
use crate::grade::setting::Setting;
use crate::read::{Item, Notation, Title, Wording, board_in};

#[derive(Clone)]
pub struct List {
    pub replay: Replay,
    pub course: Course,
    /// The byte at which it starts, and the lines of its first move and its last.
    pub at: u64,
    pub lines: (u64, u64),
    pub last: Rc<Item>,
    pub is_named: bool,
    pub is_templated: bool,
    pub title: Title,
    pub learnt: Vec<Arc<Wording>>,
    /// Whether it has taken a move for an echo, or taken moves out of a sentence.
    pub has_guess: bool,
    /// Why it cannot be read, whatever its moves come to.
    pub doubt: Option<Fault>,
    pub end: End,
    has_hole: bool,
    /// The lines in it and next to it that name two pegs, and were not played.
    pub unplayed: Spans,
    /// The first line whose word for its disk could not be checked.
    pub described_on: Option<u64>,
}

/// What follows a list's last move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Plain,
    /// An ellipsis, on this line.
    TrailsOff(u64),
    /// The text ends inside a move, which is all that is in doubt.
    InMove,
    InBrackets,
}

/// The player for a list that opens with these pieces.
pub fn player_for<'a>(pieces: impl Iterator<Item = Piece<'a>> + Clone, setting: Setting) -> Player {
    let moves = |piece: Piece<'a>| piece.moves.iter().map(move |written| (piece.form, written));
    Player::new(pieces.flat_map(moves), setting)
}

impl List {
    /// An empty list that will open with the `near` pieces.
    pub fn new<'a>(
        ahead: Ahead,
        near: impl Iterator<Item = Piece<'a>> + Clone,
        is_named: bool,
        setting: Setting,
    ) -> Self {
        let (entry, mut forms) = (ahead.entry(), near.clone().map(|piece| piece.form));
        let first = forms.next().expect("a list starts with a move");
        // A title is no title unless the list is worded like its first move.
        let mut later = forms.filter(|form| !form.is_titled()).peekable();
        let is_apart =
            later.peek().is_some() && later.all(|form| form.wording[1] != first.wording[1]);
        let title =
            if first.title == Title::SetOff && is_apart { Title::RunOn } else { first.title };
        let player = player_for(near, setting);
        let doubt = player.naming.fault().or_else(|| (title == Title::RunOn).then(Fault::run_on));
        Self {
            replay: Replay::new(player, setting),
            course: Course::default(),
            at: entry.at,
            lines: (entry.line, entry.line),
            last: entry.item.clone(),
            is_named,
            is_templated: first.notation == Notation::Template,
            title,
            learnt: Vec::new(),
            has_guess: false,
            doubt: doubt.map(|fault| fault.at(ahead.quote(0))),
            end: End::Plain,
            has_hole: false,
            unplayed: Spans::default(),
            described_on: None,
        }
    }

    /// Plays a piece that is no text.
    #[inline]
    pub fn add(&mut self, piece: &Piece, part: Part, ahead: Ahead, setting: Setting) {
        let (Piece { entry, form, .. }, replay) = (*piece, &mut self.replay);
        let mut moves = &piece.moves[usize::from(part == Part::Echo)..];
        while let Some(first) = moves.first() {
            // A move that may state a position is played on its own, to be held against that.
            let board = form.board_offset.filter(|_| replay.watches_boards());
            let now;
            (now, moves) = moves.split_at(if board.is_some() { 1 } else { moves.len() });
            replay.play(form, now, setting, |illegal| Some(ahead.quote(illegal.offset.into())));
            let rest = board.map(|offset| {
                ahead.reader.text.sight(entry.at + u64::from(first.offset) + offset as u64)
            });
            if let Some(stacks) = rest.and_then(|rest| board_in(rest, setting.labels)) {
                replay.hold_against(&stacks, setting);
            }
        }
        self.course.add(piece, part, replay.last_move(), &replay.player);
        if part == Part::Echo && piece.moves.len() == 1 {
            return;
        }
        if let Notation::Learnt(wording) = &form.notation
            && !self.learnt.contains(wording)
            && self.learnt.len() < 8
        {
            self.learnt.push(wording.clone());
        }
        self.described_on = self.described_on.or(form.describes_disk.then_some(entry.line));
        (self.lines.1, self.end) = (entry.last_line, End::Plain);
        if !Rc::ptr_eq(&self.last, &entry.item) {
            self.last = entry.item.clone();
        }
    }

    pub fn len(&self) -> u64 {
        self.replay.moves
    }

    /// Whether it is one move with words before it, which may all be a remark.
    pub fn may_be_remark(&self, setting: Setting) -> bool {
        let states_task = || {
            let ends =
                [setting.puzzle.start(), setting.puzzle.goal()].map(|tower| tower.tower_peg());
            self.replay.opening[0] == (None, ends)
                || setting.labels.takes_any && self.replay.opening[0].0.is_none()
        };
        self.len() == 1
            && (self.title == Title::RunOn || self.title == Title::SetOff && states_task())
    }

    pub fn verdict(&self, setting: Setting) -> Verdict {
        match self.replay.verdict(setting) {
            Verdict::Unfinished if self.end == End::InMove => Verdict::Unfinished,
            _ if self.doubt.is_some() => Verdict::Unreadable,
            verdict => verdict,
        }
    }

    pub fn is_solved(&self, setting: Setting) -> bool {
        matches!(self.verdict(setting), Verdict::Optimal | Verdict::Solved)
    }

    /// Whether it takes the place of an earlier list. Which grades best plays no part.
    pub fn outranks(&self, earlier: &Self, setting: Setting) -> bool {
        // A few moves and an ellipsis only show what such a list looks like.
        let longer = self.len().max(earlier.len());
        let rank = |list: &Self| {
            (list.is_templated, list.is_named && !(list.trails_off() && list.len() < longer))
        };
        rank(self) > rank(earlier)
            || rank(self) == rank(earlier)
                && match setting.options.list {
                    ListChoice::First => false,
                    ListChoice::Last => !self.recaps(earlier, setting),
                    ListChoice::Longest => self.len() >= earlier.len(),
                }
    }

    /// Whether it only repeats part of an earlier list, and is too short to be a solution.
    pub fn recaps(&self, earlier: &Self, setting: Setting) -> bool {
        let (own, other) = (&self.replay.opening, &earlier.replay.opening);
        fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
            one.is_none() || other.is_none() || one == other
        }
        let repeats = |part: &[_]| {
            own.iter().zip(part).all(
                |(&(disk, [from, to]), &(other, [start, end])): (_, &(_, [_; 2]))| {
                    agree(disk, other) && agree(from, start) && to == end
                },
            )
        };
        self.len() < earlier.len().min(setting.needs())
            && self.len() == own.len() as u64
            && other.windows(own.len()).any(repeats)
    }

    /// Whether the piece is what comes after moves that an ellipsis has left out.
    pub fn skips_to(&mut self, piece: &Piece, setting: Setting) -> bool {
        let is_illegal =
            || self.replay.player.clone().play_one(piece.form, &piece.moves[0], setting).is_err();
        self.has_hole |= self.trails_off()
            && self.replay.verdict(setting) == Verdict::Unfinished
            && is_illegal();
        self.has_hole
    }

    pub fn trails_off(&self) -> bool {
        matches!(self.end, End::TrailsOff(_))
    }
}
