//! Which of a list's numbers is the disk, and where its disks count from.

use super::held::Held;
use crate::grade::setting::Setting;
use crate::read::{COLUMNS, Column, Form, Notation, Written};

#[derive(Clone, Copy)]
pub struct Numbering {
    /// The column with no name that holds the disk.
    pub disk_column: Option<usize>,
    pub counts_from_zero: bool,
    /// The first line with a number that is neither a step's nor a disk's.
    passed_over: Option<u64>,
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
    /// Goes by named disks alone. That is enough to tell where a list ends.
    pub fn of_named(opening: &[Held], setting: Setting) -> Self {
        Self { disk_column: None, counts_from_zero: false, passed_over: None }
            .with_zero(opening, setting)
    }

    /// The numbering that a list's first moves show.
    pub fn settle(opening: &[Held], setting: Setting) -> Self {
        let diskless = || opening.iter().filter(|held| !held.form.names_disk);
        // A base case in a wording of its own may have no number, and it is every other move.
        let fewest = match opening[0].form.notation() {
            Notation::Learnt => diskless().count() / 3,
            _ => 3 * diskless().count() / 4,
        };
        let with = |column: usize| {
            diskless().filter(move |held| held.form.columns[column] == Column::Unnamed)
        };
        let columns = (0..COLUMNS).filter(|&column| with(column).count() > fewest).map(|column| {
            let values: Vec<_> = with(column).map(|held| held.written.numbers[column]).collect();
            (holds(&values, setting.puzzle.disks()), column)
        });
        let columns: Vec<_> = columns.collect();
        let disk_column = columns
            .iter()
            .filter(|(holds, _)| *holds > Holds::Other)
            .max()
            .map(|&(_, column)| column);
        let other = columns
            .iter()
            .find(|&&(holds, column)| holds > Holds::Steps && Some(column) != disk_column);
        let passed_over = other.and_then(|&(_, column)| with(column).next()).map(Held::line);
        Self { disk_column, counts_from_zero: false, passed_over }.with_zero(opening, setting)
    }

    /// Where among their numbers the moves of this form have their disk.
    pub fn disk_place(&self, form: &Form) -> Option<usize> {
        let unnamed = self.disk_column.filter(|&column| form.columns[column] == Column::Unnamed);
        form.names_disk.then_some(Written::DISK).or(unnamed)
    }

    pub fn notes(&self) -> impl Iterator<Item = String> + use<> {
        let zero = self.counts_from_zero.then(|| "the disks were read as counting from 0".into());
        let passed_over = self.passed_over.map(|line| {
            format!("from line {line} on, a number that is no step's or disk's was passed over")
        });
        zero.into_iter().chain(passed_over)
    }

    fn with_zero(self, opening: &[Held], setting: Setting) -> Self {
        let first_disk =
            self.disk_place(&opening[0].form).map(|place| opening[0].written.numbers[place]);
        Self { counts_from_zero: first_disk == Some(0) && !setting.options.is_strict, ..self }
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
        [0 | 1] => Holds::Steps,
        _ if counts_by(1) || counts_by(-1) => Holds::Steps,
        // Markdown numbers a list even if every item says `1.`
        [0 | 1, ..] if is_constant => Holds::Other,
        _ if 2 * values.iter().filter(is_disk).count() <= values.len() => Holds::Other,
        _ if is_constant => Holds::OneDisk,
        _ => Holds::Disks,
    }
}
