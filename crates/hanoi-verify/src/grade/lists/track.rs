//! The lists of one section. One is open at a time, and of the others only the best is kept, so any
//! number of them fit in memory.

use super::ahead::{Ahead, Between, Gap, Piece, Sight};
use super::course::{Course, Part};
use super::drafts::Drafts;
use super::list::{End, List, player_for};
use crate::grade::fault::Fault;
use crate::grade::setting::Setting;
use crate::read::{AHEAD_MOVES, Kind, Outline, Quote, Title};

/// A board this many items of text after a move is no longer the position after it.
const FURTHEST_BOARD: usize = 4;

/// It takes so many legal moves to show that a line such as `Result: A -> C` was only a title.
const MOVES_AFTER_TITLE: u64 = 7;

#[derive(Clone)]
pub struct Track {
    sight: Sight,
    open: Option<Box<List>>,
    pub best: Option<Box<List>>,
    pub lists: u64,
    pub longest: u64,
    pub drafts: Drafts,
    /// The first thing that is not a move of the first list, or a count.
    pub stray: Option<Quote>,
    /// The first two different counts.
    pub counts: Vec<(u64, Quote)>,
    /// What has come since the last move, and in how many items.
    gap: Gap,
    items_since: usize,
    between: Between,
    brackets: Option<Brackets>,
    /// The lines and the outline of the last item that a new list would stand next to.
    neighbour: Option<((u64, u64), Outline)>,
    /// The wording of the numbers that are being passed over.
    skipped: Option<[u32; 2]>,
    /// The open list is known to play every move before this one.
    clear_until: usize,
}

#[derive(Clone, Default)]
struct Brackets {
    depth: usize,
    is_named: bool,
    has_moves: bool,
    /// An item that is no move. It is inside the list if a move or the closing bracket follows.
    odd_item: Option<Quote>,
}

impl Track {
    pub fn new() -> Self {
        Self {
            sight: Sight::Plain,
            open: None,
            best: None,
            lists: 0,
            longest: 0,
            drafts: Drafts::default(),
            stray: None,
            counts: Vec::new(),
            gap: Gap::None,
            items_since: 0,
            between: Between::default(),
            brackets: None,
            neighbour: None,
            skipped: None,
            clear_until: 0,
        }
    }

    /// A track that has come as far as this one, and sees other moves from here on.
    pub fn branch(&self, sight: Sight, ahead: Ahead) -> Self {
        if sight == Sight::Learnt {
            return Self { sight, clear_until: 0, ..self.clone() };
        }
        let stray = self.stray.clone().or_else(|| self.open.as_ref().map(|_| ahead.quote(0)));
        Self {
            sight,
            stray,
            brackets: self.brackets.clone(),
            counts: self.counts.clone(),
            ..Self::new()
        }
    }

    #[inline]
    pub fn add(&mut self, ahead: Ahead, setting: Setting) {
        let (entry, piece) = (ahead.entry(), ahead.piece(self.sight, self.gap));
        let is_played = piece.is_some_and(|piece| self.add_moves(piece, ahead, setting));
        if !is_played {
            self.add_other(ahead, setting);
            self.skipped =
                piece.filter(|piece| !piece.form.is_titled()).map(|piece| piece.form.wording);
        }
        if !matches!(
            entry.item.kind,
            Kind::Fence | Kind::Open { .. } | Kind::Close | Kind::Header | Kind::Gloss
        ) {
            self.neighbour = Some(((entry.line, entry.last_line), entry.item.outline));
        }
    }

    /// How many legal moves the open list has.
    pub fn legal_moves(&self) -> u64 {
        self.open.as_ref().map_or(0, |open| open.replay.legal_moves)
    }

    /// Ends the open list.
    pub fn close(&mut self, setting: Setting) {
        let Some(mut list) = self.open.take() else { return };
        if list.end == End::Plain
            && self.brackets.as_ref().is_some_and(|brackets| brackets.has_moves)
        {
            list.end = End::InBrackets;
        }
        if list.title == Title::RunOn && list.len() == 1 {
            return self.best.iter_mut().for_each(|best| best.unplayed.add(list.lines));
        }
        (self.lists, self.longest) = (self.lists + 1, self.longest.max(list.len()));
        self.drafts.add(&list, setting);
        match &mut self.best {
            Some(best) if !list.outranks(best, setting) => best.unplayed.add(list.lines),
            best => *best = Some(list),
        }
    }

    /// Gives false if the moves are text.
    #[inline]
    fn add_moves(&mut self, piece: Piece, ahead: Ahead, setting: Setting) -> bool {
        if piece.form.is_numbers && self.skipped == Some(piece.form.wording) {
            return false;
        }
        if self.starts_list(&piece, ahead, setting) {
            self.start_list(ahead, setting);
        }
        let Some(list) = &mut self.open else { return false };
        let part = list.course.part(&piece, &mut list.replay.player, setting);
        if part == Part::Text || list.skips_to(&piece, setting) {
            return false;
        }
        if let Some(brackets) = &mut self.brackets {
            brackets.has_moves = true;
            let title = (piece.form.title != Title::None).then(|| ahead.quote(0));
            brackets.odd_item.take().or(title).into_iter().for_each(|item| list.break_at(item));
        }
        list.add(&piece, part, ahead, setting);
        if part == Part::Echo {
            list.unplayed.add((piece.entry.line, piece.entry.line));
        }
        list.has_guess |=
            part == Part::Echo || piece.form.title == Title::OfRun && piece.form.is_last_resort;
        if part == Part::Echo || piece.form.title != Title::None || piece.form.has_aside {
            self.stray.get_or_insert_with(|| ahead.quote(0));
        }
        (self.gap, self.items_since, self.between, self.skipped) =
            (Gap::None, 0, Between::default(), None);
        true
    }

    #[inline]
    fn starts_list(&mut self, piece: &Piece, ahead: Ahead, setting: Setting) -> bool {
        let Some(open) = self.open.as_ref().filter(|_| piece.gap < Gap::Wall) else { return true };
        // An explanation of a finished list may quote its moves, under numbers of its own.
        if piece.gap == Gap::Text
            && open.course.goes_back(piece, &open.replay.player)
            && open.is_solved(setting)
        {
            return true;
        }
        let is_foreign = open.course.is_foreign(piece.form);
        let (wording, last) = (piece.form.wording, open.course.last_wording());
        // A prompt may run into the first move's bullet or step number.
        let is_reworded = if open.len() == 1 {
            wording[1] != last[1] && piece.entry.line > open.lines.0
        } else {
            !open.course.has_used(piece.form) && wording != last
        };
        // What stands between all the moves is part of their wording.
        let is_parted = || {
            piece.gap > Gap::None
                && (piece.moves.len() > 1
                    || ahead.between_next(self.sight, piece.form) != self.between)
        };
        let is_clear = piece.entry.moves.start + AHEAD_MOVES <= self.clear_until && !is_foreign;
        !is_clear
            && (is_reworded || is_parted() || open.may_be_remark(setting))
            && piece.form.title != Title::RunOn
            && self.brackets.as_ref().is_none_or(|brackets| !brackets.has_moves)
            && !open.course.goes_on(piece, &open.replay.player)
            && self.is_fresh_start(piece, ahead, setting)
    }

    /// Whether the moves from here on do better from the start than as more of the open list.
    fn is_fresh_start(&mut self, piece: &Piece, ahead: Ahead, setting: Setting) -> bool {
        let Some(open) = &self.open else { return true };
        let (is_foreign, horizon) =
            (open.course.is_foreign(piece.form), piece.entry.moves.start + AHEAD_MOVES);
        let near = ahead.near(self.sight, piece.gap);
        let own =
            near.take_while(|later| !is_foreign || later.form.wording[1] == piece.form.wording[1]);
        let (mut fresh, _) =
            Course::default().try_out(player_for(own.clone(), setting), own, horizon, setting);
        if open.replay.legal_moves > 1
            && !open.replay.player.naming.could_start(piece.moves[0].from, setting)
        {
            fresh = 0;
        }

        let is_after_title = open.len() == 1 && open.title == Title::SetOff;
        let is_enough = fresh as u64
            >= setting.at_most_needed(if is_after_title { MOVES_AFTER_TITLE } else { 2 });
        if is_foreign {
            // Numbers that are wrong from the start are a list too, unless they could be a board.
            let fewest = if self.brackets.is_some() { 2 } else { 3 };
            return is_enough
                || piece
                    .moves
                    .get(..fewest)
                    .is_some_and(|first| first.iter().all(|step| step.from != step.to));
        }
        let is_remark = open.len() == 1 && open.title == Title::RunOn;
        let is_apart = piece.gap >= Gap::Text
            && !piece.is_lone
            && !piece.form.is_titled()
            && (open.len() == 1 || !open.course.has_used(piece.form));
        if !is_enough && !is_remark && !is_apart {
            return false;
        }
        let mut onward = 0;
        if !open.replay.is_illegal() {
            let pieces = ahead.pieces(self.sight, piece.gap);
            (onward, self.clear_until) =
                open.course.clone().try_out(open.replay.player.clone(), pieces, horizon, setting);
        }
        is_enough && fresh > onward || is_remark && fresh >= onward || is_apart && onward == 0
    }

    fn start_list(&mut self, ahead: Ahead, setting: Setting) {
        if self.open.is_some() {
            self.stray.get_or_insert_with(|| ahead.quote(0));
        }
        let brackets = self.brackets.take();
        self.close(setting);
        let is_named = brackets.as_ref().is_some_and(|brackets| brackets.is_named);
        let mut list = List::new(ahead, ahead.near(self.sight, Gap::None), is_named, setting);
        // One position after some text only restates the goal.
        if self.sight == Sight::Positions && self.stray.is_some() {
            list.title = Title::RunOn;
        }
        let are_numbered = list.replay.player.naming.has_numbers();
        if let Some(((_, line), _)) =
            self.neighbour.filter(|(_, outline)| outline.names_pegs(are_numbered))
        {
            list.unplayed.add((line, line));
        }
        (self.open, self.brackets, self.clear_until) = (Some(list.into()), brackets, 0);
    }

    /// Adds an item that is not played.
    #[inline]
    fn add_other(&mut self, ahead: Ahead, setting: Setting) {
        let (entry, outline) = (ahead.entry(), &ahead.entry().item.outline);
        let mut gap = Gap::of(&entry.item);
        match &entry.item.kind {
            &Kind::Open { is_named } => {
                let outer = self.brackets.take().filter(|_| !is_named).unwrap_or_default();
                self.brackets = Some(Brackets {
                    depth: outer.depth + 1,
                    is_named: outer.is_named || is_named,
                    ..outer
                });
            }
            Kind::Close => gap = gap.max(self.close_bracket()),
            Kind::Fence => gap = gap.max(self.leave_brackets()),
            Kind::Tag(_) | Kind::FinalAnswer => {
                self.close(setting);
                (self.brackets, self.neighbour) = (None, None);
            }
            Kind::Header => {}
            Kind::Board(..) if self.sight == Sight::Positions => {}
            Kind::Board(stacks, _) => {
                self.stray.get_or_insert_with(|| ahead.quote(0));
                if let Some(list) = &mut self.open
                    && (self.items_since <= FURTHEST_BOARD || list.replay.doubts_board())
                {
                    list.replay.hold_against(stacks, setting);
                }
                self.items_since = FURTHEST_BOARD;
            }
            &Kind::Count(count) => {
                if self.counts.len() < 2 && self.counts.iter().all(|(known, _)| *known != count) {
                    self.counts.push((count, ahead.quote(0)));
                }
                self.add_text(ahead);
            }
            _ => {
                self.stray.get_or_insert_with(|| ahead.quote(0));
                self.add_text(ahead);
                if outline.closes {
                    gap = gap.max(self.close_bracket());
                }
            }
        }
        (self.gap, self.between) = (self.gap.max(gap), self.between.and(&entry.item));
        self.items_since += usize::from(gap > Gap::None);
    }

    /// Notes text that names pegs, and finds a broken move in it.
    #[inline]
    fn add_text(&mut self, ahead: Ahead) {
        let entry = ahead.entry();
        let (kind, outline) = (&entry.item.kind, &entry.item.outline);
        let is_item = !matches!(kind, Kind::Gloss | Kind::Comment) && !outline.trails_off;
        let trails_off = self.open.as_ref().is_some_and(|open| open.trails_off());
        if let Some(brackets) =
            self.brackets.as_mut().filter(|brackets| is_item && !(trails_off && brackets.has_moves))
        {
            brackets.odd_item.get_or_insert_with(|| ahead.quote(0));
        }
        let Some(list) = &mut self.open else { return };
        if !entry.moves.is_empty() && self.sight != Sight::Positions
            || outline.names_pegs(list.replay.player.naming.has_numbers())
        {
            list.unplayed.add((entry.line, entry.last_line));
        }
        if outline.trails_off && self.items_since <= 2 && list.end == End::Plain {
            list.end = End::TrailsOff(entry.line);
        } else if list.end == End::InMove && *kind != Kind::Gloss {
            list.end = End::Plain;
        } else if is_item && self.gap <= Gap::Board {
            let (model, is_bracketed) = (&list.last.outline, self.brackets.is_some());
            let is_next_step = || {
                outline.is_numbered
                    && list
                        .course
                        .next_step()
                        .is_some_and(|next| Some(next) == ahead.first_number())
            };
            let is_cut = outline.is_start_of(model)
                && (outline.tokens > 0 || is_next_step())
                && entry.moves.len() < 2
                && list.doubt.is_none();
            // A prompt that is asked again opens as the move did that it was glued to.
            let is_prompt = matches!(&list.last.kind, Kind::Move(last) if last.is_titled())
                && !outline.names_pegs(true);
            let is_broken = outline.opens_like(model) && !is_prompt
                || outline.is_order && is_next_step()
                || is_bracketed && is_cut;
            if is_broken && !(matches!(kind, Kind::Move(form) if list.course.is_foreign(form))) {
                list.break_at(ahead.quote(0));
            }
            if is_cut {
                list.end = End::InMove;
            }
        }
    }

    fn close_bracket(&mut self) -> Gap {
        let Some(brackets) = &mut self.brackets else { return Gap::Text };
        let list = self.open.as_mut().filter(|_| brackets.has_moves);
        if let Some((list, item)) = list.zip(brackets.odd_item.take()) {
            list.break_at(item);
            list.end = End::Plain;
        }
        brackets.depth -= 1;
        let is_named = brackets.is_named;
        if self.brackets.take_if(|brackets| brackets.depth == 0).is_some() && is_named {
            Gap::Wall
        } else {
            Gap::Text
        }
    }

    /// Brackets that a fence finds open were never closed.
    fn leave_brackets(&mut self) -> Gap {
        let Some(brackets) = self.brackets.take() else { return Gap::Text };
        let list = self.open.as_mut().filter(|list| brackets.has_moves && list.end == End::Plain);
        list.into_iter().for_each(|list| list.end = End::InBrackets);
        if brackets.is_named { Gap::Wall } else { Gap::Text }
    }
}

impl List {
    /// Legal moves run on into this item, which is none.
    fn break_at(&mut self, item: Quote) {
        if !self.replay.is_illegal() {
            self.doubt.get_or_insert_with(|| Fault::broken_move(item));
        }
    }
}
