use std::iter::Peekable;
use std::time::Duration;

use hanoi_core::{
    BigUint, Board, Disk, IllegalMove, Move, Moves, Peg, Plan, Position, Puzzle, Variant,
};

use super::Action;
use crate::number::counted;

/// The speeds at which the game plays itself, in moves a second.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 15, 30, 60, 120];

pub struct Game {
    plan: Plan,
    board: Board,
    history: Vec<Move>,
    /// The way on from here. It is kept while the moves follow it, since finding one can be slow.
    route: Option<Route>,
    cursor: Peg,
    /// The peg whose top disk is in the player's hand.
    lifted_from: Option<Peg>,
    is_playing_itself: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    message: String,
}

struct Route {
    moves: Peekable<Moves>,
    left: BigUint,
}

impl Route {
    fn new(plan: &Plan) -> Self {
        Self { moves: plan.moves().peekable(), left: plan.count().clone() }
    }
}

impl Game {
    pub fn new(plan: Plan) -> Self {
        Self {
            board: plan.puzzle().board(),
            history: Vec::new(),
            route: Some(Route::new(&plan)),
            cursor: plan.puzzle().start().tower_peg().unwrap_or(Peg::A),
            lifted_from: None,
            is_playing_itself: false,
            speed: 1,
            message: String::new(),
            plan,
        }
    }

    pub fn act(&mut self, action: Action) {
        let was_playing_itself = std::mem::take(&mut self.is_playing_itself);
        let pegs = self.puzzle().pegs();
        self.message.clear();
        match action {
            Action::Touch(peg) if peg.index() >= pegs => {
                self.message = format!("There are only {pegs} pegs.");
            }
            Action::Touch(peg) => {
                self.cursor = peg;
                self.pick_or_drop();
            }
            Action::Left => self.cursor = Peg::ALL[(self.cursor.index() + pegs - 1) % pegs],
            Action::Right => self.cursor = Peg::ALL[(self.cursor.index() + 1) % pegs],
            Action::PickOrDrop => self.pick_or_drop(),
            Action::PutBack => self.lifted_from = None,
            Action::Undo => self.undo(),
            Action::Restart => *self = Self { speed: self.speed, ..Self::new(self.plan.clone()) },
            Action::Hint => self.hint(),
            Action::ToggleAuto => {
                self.lifted_from = None;
                self.is_playing_itself = !was_playing_itself && self.best_move().is_some();
            }
            Action::Step => self.play_best_move(),
            Action::Faster | Action::Slower => {
                let change = if action == Action::Faster { 1 } else { -1 };
                self.speed = self.speed.saturating_add_signed(change).min(SPEEDS.len() - 1);
                self.is_playing_itself = was_playing_itself;
            }
            Action::Quit => {}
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

    fn puzzle(&self) -> &Puzzle {
        self.plan.puzzle()
    }

    fn pick_or_drop(&mut self) {
        let (here, lifted_from) = (self.cursor, self.lifted_from);
        let outcome = match lifted_from {
            None if self.board.top(here).is_none() => Err(IllegalMove::EmptyPeg { peg: here }),
            None => Ok(Some(here)),
            Some(from) if from == here => Ok(None),
            Some(from) => self.play(from, here).map(|()| None),
        };
        match outcome {
            Ok(lifted_from) => self.lifted_from = lifted_from,
            Err(rule) => self.message = format!("No: {}.", rule.describe(self.puzzle().names())),
        }
    }

    fn play(&mut self, from: Peg, to: Peg) -> Result<(), IllegalMove> {
        let step = self.board.play_top(from, to)?;
        self.history.push(step);
        self.route = self.route.take().and_then(|mut route| {
            route.moves.next_if_eq(&step)?;
            route.left -= 1_u8;
            Some(route)
        });
        Ok(())
    }

    fn undo(&mut self) {
        if self.lifted_from.take().is_some() {
            return;
        }
        let Some(step) = self.history.pop() else {
            return self.message.push_str("There is nothing to undo.");
        };
        // Going back can break the variant's rules, but never the classic ones.
        let mut free = Board::new(&self.position(), Variant::Classic);
        free.play(step.reversed()).expect("a disk can go back where it came from");
        self.board = Board::new(&free.position(), self.puzzle().variant());
        self.route = None;
    }

    fn hint(&mut self) {
        if let (Some(step), Some(route)) = (self.best_move(), &self.route) {
            let (step, left) = (step.describe(self.puzzle().names()), counted(&route.left, "move"));
            self.message = format!("Hint: {step} ({left} to go).");
        }
    }

    /// `None` on the goal, or with a message where the way on is too hard to find.
    fn best_move(&mut self) -> Option<Move> {
        if self.route.is_none() {
            let rest = self.puzzle().clone().with_start(self.position()).expect("the same disks");
            match rest.solve() {
                Ok(plan) => self.route = Some(Route::new(&plan)),
                Err(_) => {
                    self.message = "Too many positions to search from here; r restarts.".into();
                }
            }
        }
        self.route.as_mut()?.moves.peek().copied()
    }
}
