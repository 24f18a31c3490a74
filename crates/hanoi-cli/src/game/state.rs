use std::mem;
use std::time::Duration;

use hanoi_core::{Board, Disk, IllegalMove, Move, Peg, Plan, Position, Puzzle};

use super::Action;
use super::guide::Guide;

/// The speeds at which the game plays itself, in moves a second.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 15, 30, 60, 120];

pub struct Game {
    plan: Plan,
    board: Board,
    history: Vec<Move>,
    guide: Guide,
    cursor: Peg,
    /// The peg whose top disk is in the player's hand.
    lifted_from: Option<Peg>,
    is_playing_itself: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Whether a hint was given, a move made for the player, or one taken back.
    was_aided: bool,
    shows_help: bool,
    message: String,
}

impl Game {
    pub fn new(plan: Plan) -> Self {
        Self {
            board: plan.puzzle().board(),
            history: Vec::new(),
            guide: Guide::new(plan.clone()),
            cursor: plan.puzzle().start().tower_peg().unwrap_or(Peg::A),
            lifted_from: None,
            is_playing_itself: false,
            speed: 1,
            was_aided: false,
            shows_help: false,
            message: String::new(),
            plan,
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            // The mouse moves all the time, so it disturbs neither a message nor a game that plays itself.
            Action::Hover(peg) if self.lifted_from.is_some() => self.cursor = peg,
            Action::Release(peg) if self.lifted_from.is_some_and(|from| from != peg) => {
                self.obey(Action::Touch(peg));
            }
            Action::Hover(_) | Action::Release(_) => {}
            _ if self.shows_help => self.shows_help = false,
            _ => self.obey(action),
        }
    }

    fn obey(&mut self, action: Action) {
        let was_playing_itself = mem::take(&mut self.is_playing_itself);
        let pegs = self.puzzle().pegs();
        self.message.clear();
        match action {
            Action::Touch(peg) => self.touch(peg),
            Action::PickOrDrop => self.touch(self.cursor),
            Action::Left => self.cursor = Peg::ALL[(self.cursor.index() + pegs - 1) % pegs],
            Action::Right => self.cursor = Peg::ALL[(self.cursor.index() + 1) % pegs],
            Action::PutBack => self.lifted_from = None,
            Action::Undo => self.undo(),
            Action::Restart => *self = Self { speed: self.speed, ..Self::new(self.plan.clone()) },
            Action::Hint => {
                let hint =
                    self.best_move().and_then(|step| self.guide.hint(step, &self.position()));
                self.message.extend(hint);
            }
            Action::Step => self.play_best_move(),
            Action::ToggleAuto => {
                self.lifted_from = None;
                self.is_playing_itself = !was_playing_itself && self.best_move().is_some();
            }
            Action::Faster | Action::Slower => {
                let change = if action == Action::Faster { 1 } else { -1 };
                self.speed = self.speed.saturating_add_signed(change).min(SPEEDS.len() - 1);
                self.is_playing_itself = was_playing_itself;
            }
            Action::Help => self.shows_help = true,
            Action::Unknown(key) => {
                self.message = format!("{key:?} is no peg and no command; ? lists the keys.");
            }
            Action::Ambiguous(key) => {
                self.message =
                    format!("Several pegs begin with {key:?}: use their numbers or the arrows.");
            }
            Action::Hover(_) | Action::Release(_) | Action::Quit => {}
        }
    }

    /// Plays the best move. While the game plays itself, this is due every [`Self::delay`].
    pub fn play_best_move(&mut self) {
        self.lifted_from = None;
        if let Some(step) = self.best_move() {
            self.play(step.from, step.to).expect("a plan's moves are legal");
            self.cursor = step.to;
        }
        self.is_playing_itself &= !self.is_solved();
    }

    /// The time between moves, if the game is playing itself.
    pub fn delay(&self) -> Option<Duration> {
        self.is_playing_itself.then(|| Duration::from_secs(1) / self.moves_a_second())
    }

    pub fn moves_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn position(&self) -> Position {
        self.board.position()
    }

    pub fn moves_made(&self) -> usize {
        self.history.len()
    }

    pub fn cursor(&self) -> Peg {
        self.cursor
    }

    pub fn disk_in_hand(&self) -> Option<Disk> {
        self.board.top(self.lifted_from?)
    }

    /// The answer to the last key, if it needs one.
    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn is_solved(&self) -> bool {
        self.position() == *self.puzzle().goal()
    }

    pub fn was_aided(&self) -> bool {
        self.was_aided
    }

    pub fn shows_help(&self) -> bool {
        self.shows_help
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.plan.puzzle()
    }

    fn touch(&mut self, peg: Peg) {
        self.cursor = peg;
        let outcome = match self.lifted_from {
            None if self.board.top(peg).is_none() => Err(IllegalMove::EmptyPeg { peg }),
            None => Ok(Some(peg)),
            Some(from) if from == peg => Ok(None),
            Some(from) => self.play(from, peg).map(|()| None),
        };
        match outcome {
            Ok(lifted_from) => self.lifted_from = lifted_from,
            Err(rule) => self.message = format!("No: {}.", rule.describe(self.puzzle().names())),
        }
    }

    fn play(&mut self, from: Peg, to: Peg) -> Result<(), IllegalMove> {
        let step = self.board.play_top(from, to)?;
        self.history.push(step);
        self.guide.advance(step);
        Ok(())
    }

    fn undo(&mut self) {
        if self.lifted_from.take().is_some() {
            return;
        }
        let Some(step) = self.history.pop() else {
            return self.message.push_str("There is nothing to undo.");
        };
        self.board.undo(step).expect("the last move made");
        self.guide.retreat();
        self.was_aided = true;
    }

    /// `None` on the goal, or with a message where the way on is too hard to find.
    fn best_move(&mut self) -> Option<Move> {
        let step = self.guide.best_move(&self.board.position());
        self.was_aided |= step.is_some();
        if step.is_none() && !self.is_solved() {
            self.message = "Too many positions to search from here: undo, or restart.".into();
        }
        step
    }
}
