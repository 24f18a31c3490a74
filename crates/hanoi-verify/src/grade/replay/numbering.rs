//! Which of a list's numbers is the disk, and where its disks count from.

use crate::grade::setting::Setting;
use crate::read::{Column, Form, Written};

#[derive(Clone, Copy)]
pub struct Numbering {
    /// The column with no name that holds the disk.
    pub disk_column: Option<usize>,
    pub counts_from_zero: bool,
    /// Whether some number is neither a step's nor a disk's.
    passes_over: bool,
}

/// What a column with no name turns out to hold, from the least like a disk to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    Steps,
    Other,
    OneDisk,
    Disks,
}

impl Numbering {
    /// The numbering that a list's first moves show.
    pub fn settle<'a>(
        opening: impl Iterator<Item = (&'a Form, &'a Written)> + Clone,
        setting: Setting,
    ) -> Self {
        let mut columns = [const { Vec::new() }; 3];
        let mut is_open = [false; 3];
        for (form, written) in
            opening.clone().filter(|(form, _)| form.columns.contains(&Column::Unnamed))
        {
            for column in (0..3).filter(|&column| form.columns[column] == Column::Unnamed) {
                columns[column].push(written.numbers[column]);
                is_open[column] |= !form.names_disk();
            }
        }
        let holds = [0, 1, 2]
            .map(|column| is_open[column].then(|| holds(&columns[column], setting.puzzle.disks())));
        let disk_column = (0..3)
            .filter(|&column| holds[column] > Some(Holds::Other))
            .max_by_key(|&column| holds[column]);
        let passes_over =
            (0..3).any(|column| holds[column] > Some(Holds::Steps) && Some(column) != disk_column);
        let numbering = Self { disk_column, counts_from_zero: false, passes_over };
        let first_disk = { opening }
            .next()
            .and_then(|(form, written)| Some(written.numbers[numbering.disk_place(form)?]));
        Self { counts_from_zero: first_disk == Some(0) && !setting.options.is_strict, ..numbering }
    }

    /// Where among their numbers the moves of this form have their disk.
    #[inline]
    pub fn disk_place(&self, form: &Form) -> Option<usize> {
        let unnamed = self.disk_column.filter(|&column| form.columns[column] == Column::Unnamed);
        form.names_disk().then_some(Form::DISK).or(unnamed)
    }

    /// The number that may be this move's step.
    #[inline]
    pub fn step(&self, form: &Form, written: &Written) -> Option<u32> {
        let is_step = form.columns[0] == Column::Step
            || form.columns[0] == Column::Unnamed && self.disk_place(form) != Some(0);
        is_step.then_some(written.numbers[0])
    }

    pub fn notes(&self) -> impl Iterator<Item = String> + use<> {
        let zero = self.counts_from_zero.then_some("the disks were read as counting from 0");
        let other =
            self.passes_over.then_some("a number that is no step's or disk's was passed over");
        zero.into_iter().chain(other).map(String::from)
    }
}

fn holds(values: &[u32], disks: usize) -> Holds {
    let counts_by = |step: i64| {
        let steps =
            values.windows(2).filter(|pair| i64::from(pair[1]) - i64::from(pair[0]) == step);
        2 * steps.count() > values.len() - 1
    };
    let smallest = values[0].min(1);
    let is_disk =
        |value: &&u32| value.checked_sub(smallest).is_some_and(|index| (index as usize) < disks);
    let is_constant = values.iter().all(|&value| value == values[0]);
    match values {
        [1] if disks == 1 => Holds::Disks,
        [_] => Holds::Steps,
        _ if counts_by(1) || counts_by(-1) => Holds::Steps,
        // Markdown numbers a list even if every item says `1.`
        [0 | 1, ..] if is_constant => Holds::Other,
        _ if 2 * values.iter().filter(is_disk).count() <= values.len() => Holds::Other,
        _ if is_constant => Holds::OneDisk,
        _ => Holds::Disks,
    }
}
