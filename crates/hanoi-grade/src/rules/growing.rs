//! Rule 6: the list that moves are being added to, with the board that they lead to.

use std::ops::Range;

use hanoi_core::Move;

use super::list::{List, ellipsis};
use super::titles::title_of;
use crate::context::Context;
use crate::read::item::{Item, Run, Why, Written, moves, unplay_all};
use crate::read::wording::Notation;
use crate::replay::key::{Key, Player};

/// A step that is done again lies among so many items before the break.
const FURTHEST_STEP: usize = 2000;

pub struct GrowingList<'a> {
    /// The items from its first move to its last.
    pub span: Range<usize>,
    pub length: usize,
    /// Its moves before the first illegal one, which the player has made.
    pub legal: Vec<Move>,
    is_templated: bool,
    player: Player<'a>,
}

impl<'a> GrowingList<'a> {
    /// The list that starts with this run. If that has a title, only its first move is sure to be in it.
    pub fn new(items: &[Item], run: Run, context: Context<'a, '_>) -> Self {
        let mut list = Self {
            span: run.start..run.start,
            length: 0,
            legal: Vec::new(),
            is_templated: context.wording(run.first).notation == Notation::Template,
            player: context.player(moves(&items[run.start..])),
        };
        let end = if title_of(items, run.start).is_some() { run.start + 1 } else { run.end };
        list.add(items, run.start..end, context);
        list
    }

    /// Adds a run of like moves.
    pub fn add(&mut self, items: &[Item], run: Range<usize>, context: Context) {
        if self.is_legal() {
            let Player { key, board } = &mut self.player;
            key.play_run(&items[run.clone()], board, &mut self.legal, context.glossary);
        }
        self.length += run.len();
        self.span.end = run.end;
    }

    /// Turns the list's last moves, which are among these items, into text.
    pub fn take_back(&mut self, items: &mut [Item]) {
        self.length -= moves(items).count();
        self.player = self.player_after(self.length);
        self.legal.truncate(self.length);
        unplay_all(items, Why::Redone);
    }

    pub fn close(&self, items: &[Item], context: Context) -> List {
        List {
            legal_moves: self.legal.len(),
            is_solution: self.is_solution(context),
            is_templated: self.is_templated,
            trails_off: ellipsis(&items[self.span.end..]).is_some(),
            ..List::new(self.span.clone(), self.length)
        }
    }

    pub fn key(&self) -> &Key<'a> {
        &self.player.key
    }

    fn is_legal(&self) -> bool {
        self.legal.len() == self.length
    }

    pub fn is_solution(&self, context: Context) -> bool {
        self.is_legal() && context.grader.is_goal(&self.player.board.position())
    }

    pub fn last_move(&self, items: &[Item]) -> Written {
        items[self.span.end - 1].written().expect("a list ends in a move")
    }

    /// How many of these moves are legal as more of the list.
    pub fn legal_onward(&self, ahead: impl Iterator<Item = Written>, context: Context) -> usize {
        if self.is_legal() { self.player.clone().legal_run(ahead, context.glossary) } else { 0 }
    }

    /// Whether that move has the list's next step number.
    pub fn has_next_step(&self, items: &[Item], next: Written, context: Context) -> bool {
        let Some(last) = self.step_of(self.last_move(items), context) else { return false };
        self.step_of(next, context) == Some(last + 1)
    }

    /// The place of the list's move that has the step number of the run's first, and a player before it.
    pub fn before_same_step(
        &self,
        items: &[Item],
        run: Run,
        context: Context,
    ) -> Option<(usize, Player<'a>)> {
        let step = self.step_of(run.first, context)?;
        let step_at = |index: usize| self.step_of(items[index].written()?, context);
        let mut earlier = (self.span.start + 1..run.start).rev().take(FURTHEST_STEP);
        let same = earlier.find(|&index| step_at(index) == Some(step))?;
        let kept = self.length - moves(&items[same..run.start]).count();
        if kept > self.legal.len() {
            return None;
        }
        Some((same, self.player_after(kept)))
    }

    fn step_of(&self, written: Written, context: Context) -> Option<u16> {
        self.key().numbering.step(written, context.wording(written))
    }

    /// The player as it was after so many of the legal moves.
    fn player_after(&self, moves: usize) -> Player<'a> {
        let mut player = self.player.clone();
        for &step in self.legal[moves..].iter().rev() {
            player.board.undo(step).expect("the move was made");
        }
        player
    }
}
