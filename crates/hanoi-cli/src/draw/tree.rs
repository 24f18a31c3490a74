//! A plan's recursion as rows of a tree, and the tree as text.

use std::{fmt, iter};

use hanoi_core::{BigUint, Call, Peg, Plan, Step};

use super::still::numbered;
use crate::number::counted;

/// The rows that fit a 24-line terminal, beside a note and the next prompt.
const SCREEN_ROWS: usize = 22;

#[derive(Clone, Copy)]
pub struct Tree<'a> {
    plan: &'a Plan,
    depth: usize,
    is_cut_to_fit: bool,
}

pub struct Row<'a> {
    pub step: Step<'a>,
    /// 0 for the outermost call.
    pub depth: usize,
    pub moves_before: BigUint,
    is_last_of_its_call: bool,
}

impl<'a> Tree<'a> {
    /// Opens calls down to `depth` or, without one, as far as fits a screen.
    pub fn new(plan: &'a Plan, depth: Option<usize>) -> Self {
        let mut tree = Self { plan, depth: depth.unwrap_or(1), is_cut_to_fit: false };
        while depth.is_none() && tree.has_closed_calls() && !tree.is_cut_to_fit {
            let deeper = Self { depth: tree.depth + 1, ..tree };
            let fits = deeper.rows().nth(SCREEN_ROWS).is_none();
            tree = if fits { deeper } else { Self { is_cut_to_fit: true, ..tree } };
        }
        tree
    }

    pub fn plan(&self) -> &'a Plan {
        self.plan
    }

    /// Every call and move, each call before its steps.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let deepest = self.depth;
        let mut root = Some(Step::Call(self.plan.root()));
        let mut open = Vec::new();
        let mut made = BigUint::ZERO;
        iter::from_fn(move || {
            let (step, is_last_of_its_call) = match root.take() {
                Some(root) => (root, true),
                None => next_step(&mut open)?,
            };
            let row =
                Row { step, depth: open.len(), moves_before: made.clone(), is_last_of_its_call };
            match step {
                Step::Move(_) => made += 1_u8,
                Step::Call(call) if row.depth < deepest => open.push(call.steps()),
                Step::Call(call) => made += call.count(),
            }
            Some(row)
        })
    }

    /// A move with its number, or a call and then its count.
    pub fn label(&self, row: &Row) -> Vec<String> {
        match row.step {
            Step::Move(step) => {
                vec![numbered(&(&row.moves_before + 1_u8), step, self.plan.puzzle().names())]
            }
            Step::Call(call) => {
                let is_presumed = row.depth == 0 && !self.plan.is_proven_optimal();
                let caveat = if is_presumed { ", the best known" } else { "" };
                vec![self.task(call), counted(call.count(), "move") + caveat]
            }
        }
    }

    /// Tells of a cut that the user did not ask for.
    pub fn note(&self) -> Option<String> {
        self.is_cut_to_fit.then(|| {
            format!(
                "Cut at depth {} to fit a screen; --depth {} shows more.",
                self.depth,
                self.depth + 1
            )
        })
    }

    /// `3 disks from A to C via B`.
    fn task(&self, call: Call) -> String {
        let name = |peg: Peg| self.plan.puzzle().names().name(peg);
        let disks = match call.disks().into_inner() {
            (1, count) => counted(count, "disk"),
            (first, last) => format!("disks {first}–{last}"),
        };
        match (call.from().map(name), call.to().map(name)) {
            (Some(from), Some(to)) => {
                let spares: Vec<_> = call.spares().into_iter().map(name).collect();
                format!("{disks} from {from} to {to} via {}", spares.join(", "))
            }
            (None, Some(to)) => format!("{disks} from where they stand to {to}"),
            (Some(from), None) => format!("{disks} from {from} to where they belong"),
            (None, None) if call.disks().is_empty() => disks,
            (None, None) => format!("{disks} from where they stand to where they belong"),
        }
    }

    fn has_closed_calls(&self) -> bool {
        self.rows().any(|row| row.depth == self.depth && matches!(row.step, Step::Call(_)))
    }
}

/// The next step of the innermost call that has one, and whether it is that call's last.
fn next_step<T>(open: &mut Vec<impl ExactSizeIterator<Item = T>>) -> Option<(T, bool)> {
    loop {
        let steps = open.last_mut()?;
        match steps.next() {
            Some(step) => return Some((step, steps.len() == 0)),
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
        self.note().map_or(Ok(()), |note| writeln!(f, "{note}"))
    }
}
