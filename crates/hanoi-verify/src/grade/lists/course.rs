//! How a list has gone so far, which settles what it makes of the next move.

use hanoi_core::Move;

use super::ahead::{Gap, Piece};
use crate::grade::replay::player::Player;
use crate::grade::setting::Setting;
use crate::read::Form;

/// How many wordings a list remembers having used.
const MOST_WORDINGS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Moves,
    /// The first move only repeats the one before it in other words.
    Echo,
    Text,
}

#[derive(Clone, Default)]
pub struct Course {
    wordings: Vec<[u32; 2]>,
    /// The wording that it started in, if that is only numbers.
    numbers: Option<u32>,
    last: Option<Move>,
    /// The wordings of the last move, and of its echo if it had one.
    last_wordings: [[u32; 2]; 2],
    last_step: Option<u32>,
    /// Whether the last move is the first, or its step number went on from the one before.
    is_counting: bool,
}

impl Course {
    #[inline]
    pub fn part(&self, piece: &Piece, player: &mut Player, setting: Setting) -> Part {
        let form = piece.form;
        let is_alike = self.last_wordings.contains(&form.wording);
        match self.last {
            _ if self.wordings.is_empty() => Part::Moves,
            _ if form.is_titled() => Part::Text,
            _ if is_alike && self.numbers.is_none() || self.goes_on(piece, player) => Part::Moves,
            _ if self.is_foreign(form) => Part::Text,
            _ if is_alike => Part::Moves,
            Some(last) if player.describes(form, &piece.moves[0], last, setting) => Part::Echo,
            _ if piece.gap >= Gap::Text && piece.is_lone && !self.has_used(form) => Part::Text,
            _ => Part::Moves,
        }
    }

    /// Takes in a piece that was no text. `last` is the list's last move, if all are legal.
    #[inline]
    pub fn add(&mut self, piece: &Piece, part: Part, last: Option<Move>, player: &Player) {
        let (form, count) = (piece.form, piece.moves.len());
        if part == Part::Echo && count == 1 {
            self.last_wordings[1] = form.wording;
            return;
        }
        let step_of = |index: usize| player.numbering.step(form, &piece.moves[index]);
        let step = step_of(count - 1);
        let before = count.checked_sub(2).map_or(self.last_step, step_of);
        self.is_counting = self.wordings.is_empty() && count == 1
            || step.is_some() && before.map(|before| before.wrapping_add(1)) == step;
        if self.wordings.is_empty() && form.is_numbers {
            self.numbers = Some(form.wording[1]);
        }
        if !self.has_used(form) && self.wordings.len() < MOST_WORDINGS {
            self.wordings.push(form.wording);
        }
        (self.last, self.last_wordings, self.last_step) = (last, [form.wording; 2], step);
    }

    /// Plays on. Gives how many moves are legal, and the place in the input of the first that is
    /// illegal or text. It stops there once it has got as far as the move `least`.
    pub fn try_out<'a>(
        mut self,
        mut player: Player,
        pieces: impl Iterator<Item = Piece<'a>>,
        least: usize,
        setting: Setting,
    ) -> (usize, usize) {
        let (mut legal, mut clear_until, mut is_clear, mut gap) = (0, 0, true, Gap::None);
        for piece in pieces {
            let (piece, start) =
                (Piece { gap: piece.gap.max(gap), ..piece }, piece.entry.moves.start);
            let part = self.part(&piece, &mut player, setting);
            is_clear &= part != Part::Text;
            if !is_clear && start >= least {
                break;
            }
            gap = if part == Part::Text { Gap::Text } else { Gap::None };
            if part == Part::Text {
                continue;
            }
            let (echoes, mut last) = (usize::from(part == Part::Echo), self.last);
            let plays = |written: &&_| {
                player.play_one(piece.form, written, setting).map(|step| last = Some(step)).is_ok()
            };
            let count = echoes + piece.moves[echoes..].iter().take_while(plays).count();
            legal += count.min(least.saturating_sub(start));
            clear_until = if is_clear { start + count } else { clear_until };
            if count < piece.moves.len() {
                break;
            }
            self.add(&piece, part, last, &player);
        }
        (legal, clear_until)
    }

    #[inline]
    pub fn has_used(&self, form: &Form) -> bool {
        self.wordings.contains(&form.wording)
    }

    pub fn last_wording(&self) -> [u32; 2] {
        self.last_wordings[1]
    }

    /// Whether these are numbers that may be a board, in a list that is not written so.
    #[inline]
    pub fn is_foreign(&self, form: &Form) -> bool {
        form.is_numbers && self.numbers != Some(form.wording[1])
    }

    /// Whether the piece has the list's next step number.
    #[inline]
    pub fn goes_on(&self, piece: &Piece, player: &Player) -> bool {
        let step = player.numbering.step(piece.form, &piece.moves[0]);
        step.is_some() && step == self.last_step.map(|last| last.wrapping_add(1))
    }

    /// Whether the piece has the number of a step that is past, other than the first.
    pub fn goes_back(&self, piece: &Piece, player: &Player) -> bool {
        let step = player.numbering.step(piece.form, &piece.moves[0]);
        step.zip(self.next_step()).is_some_and(|(step, next)| (2..next).contains(&step.into()))
    }

    /// The number of the next step, if the list numbers its moves one by one.
    pub fn next_step(&self) -> Option<u64> {
        self.last_step.filter(|_| self.is_counting).map(|last| u64::from(last) + 1)
    }
}
