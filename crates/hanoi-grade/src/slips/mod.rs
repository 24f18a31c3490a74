//! The textbook recursion, written once with its choices left open, and each single slip in it.
//!
//! ```text
//! tower(n, source, target, spare):
//!     if n == 0: return
//!     tower(n - 1, source, spare, target)
//!     print(n, source, target)
//!     tower(n - 1, spare, target, source)
//! ```

mod words;

use hanoi_core::{Peg, PegNames};

use crate::report::cause::Cause;

/// Three of a call's pegs, each as its place in `[source, target, spare]`.
type Order = [usize; 3];

const ORDERS: [Order; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const SAME: Order = [0, 1, 2];
const FIRST_CALL: Order = [0, 2, 1];
const SECOND_CALL: Order = [2, 1, 0];

/// A line of output.
#[derive(Clone, Copy)]
pub struct Line {
    pub number: Option<u64>,
    pub pegs: [Peg; 2],
}

/// A failed answer to a classic tower of three pegs.
pub struct Symptoms<'a> {
    pub disks: u32,
    /// The source, the target and the spare.
    pub pegs: [Peg; 3],
    pub names: &'a PegNames,
    pub first_lines: Vec<Line>,
    pub length: u64,
    /// Whether the answer was free to call any peg by any label.
    pub has_own_labels: bool,
    /// Whether the label of its goal was known all the same.
    pub has_fixed_goal: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Outer(Order),
    First(Order),
    Second(Order),
    Printed(Order, Lines),
    StopsEarly,
    StopsLate,
    BaseTwice,
    /// The first recursive call, or the second, is left out.
    Missing(Call),
    /// The line is printed on the wrong side of this call.
    Misplaced(Call),
    Number(FalseNumber),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Call {
    First,
    Second,
}

/// Many programs have a line of their own for the smallest disk, and a slip may be in just one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lines {
    Both,
    Base,
    General,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FalseNumber {
    One,
    All,
    Step,
    FromLargest,
}

impl Symptoms<'_> {
    /// The slip that writes exactly this answer, if just one does.
    pub fn cause(&self) -> Option<Cause> {
        // With one disk, nearly every slip writes the same.
        if self.disks < 2 {
            return None;
        }
        let others = |right: Order| ORDERS.into_iter().filter(move |&order| order != right);
        let printed = |lines| others(SAME).map(move |order| Slip::Printed(order, lines));
        let numbers =
            [FalseNumber::One, FalseNumber::All, FalseNumber::Step, FalseNumber::FromLargest];
        let common = others(SAME)
            .map(Slip::Outer)
            .chain(others(FIRST_CALL).map(Slip::First))
            .chain(others(SECOND_CALL).map(Slip::Second))
            .chain(printed(Lines::Both))
            .chain([Slip::StopsEarly, Slip::StopsLate, Slip::BaseTwice])
            .chain(
                [Call::First, Call::Second]
                    .into_iter()
                    .flat_map(|call| [Slip::Missing(call), Slip::Misplaced(call)]),
            )
            .chain(numbers.map(Slip::Number));
        let mut fitting: Vec<_> = common.filter(|&slip| self.fits(slip)).collect();
        if fitting.is_empty() {
            fitting.extend(
                printed(Lines::Base).chain(printed(Lines::General)).filter(|&slip| self.fits(slip)),
            );
        }
        let [slip] = fitting[..] else { return None };
        Some(self.describe(slip))
    }

    /// The size of the tower that this answer solves, with whatever pegs.
    pub fn solved_tower(self) -> Option<usize> {
        let disks = (self.length + 1).ilog2();
        let resized = Self { disks, has_own_labels: true, has_fixed_goal: false, ..self };
        resized.fits(Slip::Outer(SAME)).then_some(disks as usize)
    }

    fn fits(&self, slip: Slip) -> bool {
        let whole = |disks: u32| 1_u64.checked_shl(disks).map(|power| power - 1);
        let length = match slip {
            Slip::StopsEarly => whole(self.disks - 1),
            Slip::StopsLate => whole(self.disks + 1),
            Slip::BaseTwice => {
                whole(self.disks).zip(whole(self.disks - 1)).map(|(all, half)| all + half + 1)
            }
            Slip::Missing(_) => Some(self.disks.into()),
            _ => whole(self.disks),
        };
        // Nearly every slip that does not fit already differs in its first few lines.
        length == Some(self.length)
            && self.starts_like(slip, 4)
            && self.starts_like(slip, self.first_lines.len())
    }

    fn starts_like(&self, slip: Slip, count: usize) -> bool {
        let outer = if let Slip::Outer(order) = slip { order } else { SAME };
        let mut lines = Vec::with_capacity(count + 2);
        self.tower(slip, self.disks.into(), outer.map(|role| self.pegs[role]), count, &mut lines);
        lines.truncate(count);
        let both = || self.first_lines.iter().zip(&lines);

        // A program may count its disks from 0, apart from its slip.
        let has_numbers = |shift| {
            both().all(|(seen, due)| {
                seen.number.is_none_or(|number| Some(number + shift) == due.number)
            })
        };
        let pairs = || both().flat_map(|(seen, due)| seen.pegs.into_iter().zip(due.pegs));
        let is_relabelled = || {
            pairs()
                .all(|one| pairs().take(12).all(|other| (one.0 == other.0) == (one.1 == other.1)))
        };
        // The goal's label came from a smaller tower, which this slip would have taken here.
        let goal = match slip {
            Slip::Outer([_, to, _]) | Slip::Printed([_, to, _], Lines::Both | Lines::Base) => to,
            _ => 1,
        };
        let is_goal = |(seen, due)| (seen == self.pegs[1]) == (due == self.pegs[goal]);
        let keeps_goal = || !self.has_fixed_goal || pairs().all(is_goal);
        let may_count_from_zero =
            !matches!(slip, Slip::Number(FalseNumber::One | FalseNumber::All));
        (has_numbers(0) || may_count_from_zero && has_numbers(1))
            && if self.has_own_labels {
                is_relabelled() && keeps_goal()
            } else {
                pairs().all(|(seen, due)| seen == due)
            }
    }

    /// Writes at least the first `count` lines.
    fn tower(&self, slip: Slip, n: i64, pegs: [Peg; 3], count: usize, lines: &mut Vec<Line>) {
        let floor = match slip {
            Slip::StopsEarly => 1,
            Slip::StopsLate => -1,
            _ => 0,
        };
        if n == floor || lines.len() >= count {
            return;
        }
        let first = if let Slip::First(order) = slip { order } else { FIRST_CALL };
        let second = if let Slip::Second(order) = slip { order } else { SECOND_CALL };
        // `None` stands for printing the line.
        let body: &[_] = match slip {
            Slip::Missing(Call::First) => &[None, Some(second)],
            Slip::Missing(Call::Second) => &[Some(first), None],
            Slip::Misplaced(Call::First) => &[None, Some(first), Some(second)],
            Slip::Misplaced(Call::Second) => &[Some(first), Some(second), None],
            _ => &[Some(first), None, Some(second)],
        };
        for statement in body {
            match statement {
                Some(order) => self.tower(slip, n - 1, order.map(|role| pegs[role]), count, lines),
                None if lines.len() < count => self.print(slip, n, pegs, lines),
                None => return,
            }
        }
    }

    fn print(&self, slip: Slip, n: i64, pegs: [Peg; 3], lines: &mut Vec<Line>) {
        let [from, to, _] = match slip {
            Slip::Printed(order, Lines::Both) => order,
            Slip::Printed(order, lines) if (lines == Lines::Base) == (n == 1) => order,
            _ => SAME,
        };
        let number = match slip {
            Slip::Number(FalseNumber::One) => 1,
            Slip::Number(FalseNumber::All) => self.disks.into(),
            Slip::Number(FalseNumber::Step) => lines.len() as u64 + 1,
            Slip::Number(FalseNumber::FromLargest) => u64::from(self.disks) + 1 - n as u64,
            _ => n as u64,
        };
        let copies = if slip == Slip::BaseTwice && n == 1 { 2 } else { 1 };
        lines.extend(std::iter::repeat_n(
            Line { number: Some(number), pegs: [pegs[from], pegs[to]] },
            copies,
        ));
    }
}
