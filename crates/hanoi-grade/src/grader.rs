use std::io::{self, Read};
use std::sync::Arc;

use hanoi_core::{BigUint, Distance, Move, Position, Puzzle};

use crate::judge::outcome::Outcome;
use crate::read::labels::Labels;
use crate::read::pegs::Pegs;
use crate::read::reader::Dialect;
use crate::replay::Replay;
use crate::text::{Window, decode};
use crate::{Options, Report, chat, exact};

/// Grades answers to one puzzle. An answer may be any size.
///
/// ```
/// use hanoi_grade::{FaultKind, Grader, Options, hanoi_core::Puzzle};
///
/// let grader = Grader::new(Puzzle::classic(3)?, Options::new());
/// let report = grader.grade_str("moves = [[1, 0, 2], [2, 0, 2]]");
/// assert_eq!(report.legal_moves(), 1);
/// assert_eq!(report.fault().unwrap().kind(), FaultKind::LargerOnSmaller);
/// assert_eq!(report.best_move().unwrap().to_string(), "Move disk 2 from A to B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader {
    pub(crate) puzzle: Arc<Puzzle>,
    pub(crate) options: Options,
    pub(crate) optimum: Option<Distance>,
}

/// Text in UTF-8 that is yet to be read.
pub(crate) struct Input<'a> {
    pub text: &'a mut dyn Read,
    pub length: Option<usize>,
    /// It is asked between the windows of a long text.
    pub is_interrupted: &'a dyn Fn() -> bool,
}

impl Grader {
    /// A grader for this puzzle.
    pub fn new(puzzle: Puzzle, mut options: Options) -> Self {
        options.takes_any_pegs &= is_classic_tower(&puzzle);
        Self { optimum: options.searches.optimum(&puzzle).ok(), puzzle: puzzle.into(), options }
    }

    /// The puzzle that answers are to solve.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The length of the shortest solution, or of the best known one. `None` if finding it would
    /// take a search that [`Puzzle::solve`] refuses.
    pub fn optimal_moves(&self) -> Option<&BigUint> {
        self.optimum.as_ref().map(Distance::moves)
    }

    /// Grades a file or a stream, in UTF-8 or, with a byte order mark, UTF-16.
    ///
    /// # Errors
    /// If reading fails. Text that makes no sense is a verdict, not an error.
    pub fn grade(&self, answer: impl Read) -> io::Result<Report> {
        self.grade_input(None, Input::new(&mut decode(answer)))
    }

    /// Grades text in memory.
    pub fn grade_str(&self, answer: &str) -> Report {
        self.grade_reply(None, answer, &|| false).expect("nothing interrupts it")
    }

    /// Grades moves that are already values. The report has no lines.
    ///
    /// ```
    /// use hanoi_grade::{Grader, Options, hanoi_core::Puzzle};
    ///
    /// let puzzle = Puzzle::classic(10)?;
    /// let plan = puzzle.solve()?;
    /// let report = Grader::new(puzzle, Options::new()).grade_moves(plan.moves().take(1000));
    /// assert_eq!(report.to_string(), "unfinished: 1000 legal moves, 23 to go");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade_moves(&self, moves: impl IntoIterator<Item = Move>) -> Report {
        let mut replay = Replay::new(self);
        for step in moves {
            replay.play(step.into());
        }
        Outcome::without_key(&replay, &Labels::default(), None).report()
    }

    /// Grades text that a model gave apart from its thinking, unless that is interrupted.
    pub(crate) fn grade_reply(
        &self,
        thinking: Option<&str>,
        text: &str,
        is_interrupted: &dyn Fn() -> bool,
    ) -> Option<Report> {
        let mut text = text.strip_prefix('\u{FEFF}').unwrap_or(text).as_bytes();
        let length = Some(text.len());
        self.grade_input(thinking, Input { text: &mut text, length, is_interrupted }).ok()
    }

    fn grade_input(&self, thinking: Option<&str>, input: Input) -> io::Result<Report> {
        match self.options.exact {
            Some(format) => exact::grade(self, format, input),
            None => chat::grade(self, thinking, input),
        }
    }

    pub(crate) fn pegs(&self) -> Pegs<'_> {
        Pegs::new(&self.puzzle, self.options.takes_any_pegs)
    }

    /// The notations, and the template if there is one.
    pub(crate) fn dialect(&self) -> Dialect {
        Dialect { patterns: Vec::from_iter(self.options.template.clone()), reads_positions: false }
    }

    /// So many moves, or as many as the puzzle needs if that is fewer, but at least one.
    pub(crate) fn at_most_needed(&self, moves: usize) -> usize {
        let needed = self.optimal_moves().and_then(|needed| usize::try_from(needed).ok());
        needed.map_or(moves, |needed| needed.clamp(1, moves))
    }

    /// Where any pegs will do, a tower on any but the first is the goal.
    pub(crate) fn is_goal(&self, position: &Position) -> bool {
        if self.options.takes_any_pegs {
            return position.tower_peg().is_some() && position != self.puzzle.start();
        }
        position == self.puzzle.goal()
    }
}

impl<'a> Input<'a> {
    pub fn new(text: &'a mut dyn Read) -> Self {
        Self { text, length: None, is_interrupted: &|| false }
    }

    /// The first 4 MiB.
    pub fn head(&mut self) -> io::Result<Window> {
        Window::head(self.text, self.length)
    }

    /// Drops what the window has before this place, and reads on.
    pub fn slide(&mut self, window: &mut Window, at: usize) -> io::Result<()> {
        if (self.is_interrupted)() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        window.slide(at, self.text)
    }
}

/// Whether the puzzle is to take a tower to another peg, with every move allowed.
fn is_classic_tower(puzzle: &Puzzle) -> bool {
    let ends = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
    puzzle.roads().are_complete() && ends.is_some_and(|(start, goal)| start != goal)
}

/// Whether the textbook's recursion solves the puzzle.
pub(crate) fn is_textbook(puzzle: &Puzzle) -> bool {
    puzzle.pegs() == 3 && is_classic_tower(puzzle)
}
