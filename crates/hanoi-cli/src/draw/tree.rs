//! A plan's recursion as rows of a tree, and the tree as text.

use std::{fmt, iter};

use hanoi_core::words::{brief, counted};
use hanoi_core::{BigUint, Move, PegNames, Plan, Puzzle, Search, Step};

use super::task::Task;

/// The rows that fit a 24-line terminal, beside a note and the next prompt.
const SCREEN_ROWS: usize = 22;

/// The rows for every call and move of ten disks.
const ROWS_WITH_CALLS: usize = 2046;

/// How much of the recursion to show.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Detail {
    /// How many levels of calls to show. If left out, as many as fit a screen
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    pub depth: Option<usize>,
    /// Show every call, down to the base case of one disk
    #[arg(long)]
    pub calls: bool,
}

#[derive(Clone, Copy)]
pub struct Tree<'a> {
    plan: &'a Plan,
    depth: usize,
    shows_base_cases: bool,
    cut: Option<Cut>,
}

/// What was left out unasked, to keep a tree short.
#[derive(Clone, Copy)]
enum Cut {
    DeeperCalls,
    /// One last row stands for all from this one on. A search gives a call of very many moves.
    FromRow(usize),
}

pub struct Row {
    pub content: Content,
    /// 0 for the outermost call.
    pub depth: usize,
    pub moves_before: BigUint,
    is_last_of_its_call: bool,
}

pub enum Content {
    Move(Move),
    Call(Task),
    /// All the remaining moves.
    Rest,
}

impl<'a> Tree<'a> {
    /// Opens calls down to the depth asked for or, without one, as far as there is room.
    pub fn new(plan: &'a Plan, Detail { depth, calls }: Detail) -> Self {
        let shows_base_cases = calls && plan_by_recursion(plan.puzzle()).is_some();
        let tree = Self { plan, depth: depth.unwrap_or(1), shows_base_cases, cut: None };
        let room = if calls { ROWS_WITH_CALLS } else { SCREEN_ROWS };
        if depth.is_some() { tree } else { tree.fitted(room) }
    }

    fn fitted(mut self, room: usize) -> Self {
        let fits = |tree: Self| tree.rows().nth(room).is_none();
        if !fits(self) {
            return Self { cut: Some(Cut::FromRow(room - 1)), ..self };
        }
        while self.has_closed_calls() {
            let deeper = Self { depth: self.depth + 1, ..self };
            if !fits(deeper) {
                return Self { cut: Some(Cut::DeeperCalls), ..self };
            }
            self = deeper;
        }
        self
    }

    pub fn plan(&self) -> &'a Plan {
        self.plan
    }

    /// The calls and moves that are shown, each call before its steps.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<'a> {
        let rest = if let Some(Cut::FromRow(index)) = self.cut { index } else { usize::MAX };
        self.uncut_rows().zip(0..=rest).map(move |(row, index)| match index == rest {
            true => Row { content: Content::Rest, is_last_of_its_call: true, ..row },
            false => row,
        })
    }

    fn uncut_rows(&self) -> impl Iterator<Item = Row> + use<'a> {
        let tree = *self;
        let mut next = Some(Step::Call(self.plan.root()));
        let mut open = Vec::new();
        let mut made = BigUint::ZERO;
        iter::from_fn(move || {
            let (step, caller, is_last_of_its_call) = match next.take() {
                Some(step) => (step, None, true),
                None => next_step(&mut open).map(|(step, call, last)| (step, Some(call), last))?,
            };
            // The move of a base case lies a level below the calls that are open.
            let depth = open.len() + usize::from(caller.is_none() && !open.is_empty());
            let moves_before = made.clone();
            let content = match step {
                Step::Call(call) => Content::Call(Task::of(call)),
                Step::Move(step) => (caller.filter(|_| tree.shows_base_cases))
                    .and_then(|caller| Task::base_case(step, caller))
                    .map_or(Content::Move(step), Content::Call),
            };
            match (&content, step) {
                (Content::Call(task), _) if depth >= tree.depth => made += &task.moves,
                (Content::Call(_), Step::Call(call)) => open.push((call, call.steps())),
                (Content::Call(_), Step::Move(_)) => next = Some(step),
                _ => made += 1_u8,
            }
            Some(Row { content, depth, moves_before, is_last_of_its_call })
        })
    }

    /// A move with its number, or a call and then its count.
    pub fn label(&self, row: &Row) -> Vec<String> {
        let names = self.plan.puzzle().names();
        match &row.content {
            Content::Move(step) => vec![numbered(&(&row.moves_before + 1_u8), *step, names)],
            Content::Call(task) => {
                let is_presumed = row.depth == 0 && !self.plan.is_proven_optimal();
                let caveat = if is_presumed { ", the best known" } else { "" };
                vec![task.describe(names), counted(&task.moves, "move") + caveat]
            }
            Content::Rest => {
                vec![format!(
                    "… and {}",
                    counted(self.plan.count() - &row.moves_before, "more move")
                )]
            }
        }
    }

    /// Tells of a cut that the user did not ask for, and how to undo it.
    pub fn advice(&self) -> Option<String> {
        let depth = self.depth;
        self.cut.map(|cut| match cut {
            Cut::DeeperCalls => format!("cut at depth {depth}; `--depth {}` shows more", depth + 1),
            Cut::FromRow(_) => "cut short; `--depth 1` shows every move".into(),
        })
    }

    fn has_closed_calls(&self) -> bool {
        self.rows().any(|row| row.depth == self.depth && matches!(row.content, Content::Call(_)))
    }
}

/// `4. Move disk 3 from A to C`.
pub fn numbered(number: &BigUint, step: Move, names: &PegNames) -> String {
    format!("{}. {}", brief(number), step.describe(names))
}

/// `None` if the puzzle takes a search, whose solution is only moves, with no calls to explain them.
pub fn plan_by_recursion(puzzle: &Puzzle) -> Option<Plan> {
    puzzle.solve_with(Search::new().limit(0)).ok()
}

/// The next step of the innermost call that has one, that call, and whether the step is its last.
fn next_step<C: Copy, S>(
    open: &mut Vec<(C, impl ExactSizeIterator<Item = S>)>,
) -> Option<(S, C, bool)> {
    loop {
        let (call, steps) = open.last_mut()?;
        match steps.next() {
            Some(step) => return Some((step, *call, steps.len() == 0)),
            None => open.pop(),
        };
    }
}

impl fmt::Display for Tree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut margin = Vec::new();
        for row in self.rows() {
            if row.depth > 0 {
                let (branch, below) =
                    if row.is_last_of_its_call { ("└─ ", "   ") } else { ("├─ ", "│  ") };
                margin.truncate(row.depth - 1);
                write!(f, "{}{branch}", margin.concat())?;
                margin.push(below);
            }
            writeln!(f, "{}", self.label(&row).join(": "))?;
        }
        Ok(())
    }
}
