//! Which of a list's numbers is the disk, and where its disks count from.

use crate::Grader;
use crate::read::item::Written;
use crate::read::wording::{Column, Wording, Wordings};

#[derive(Clone, Default)]
pub struct Numbering {
    /// Each kind of move that has a number with no name for its disk: its columns, and that place.
    disk_places: Vec<(Vec<Column>, usize)>,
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

/// A number, and which move of the list has it.
#[derive(Clone, Copy)]
struct Value {
    number: i64,
    index: i64,
}

impl Numbering {
    /// The numbering that a list's first moves show.
    pub fn settle(opening: &[Written], wordings: &Wordings, grader: &Grader) -> Self {
        let mut kinds: Vec<&[Column]> = Vec::new();
        for written in opening {
            let columns = &wordings.get(written.wording).columns[..];
            let is_open = columns.contains(&Column::Unnamed) && !columns.contains(&Column::Disk);
            if is_open && !kinds.contains(&columns) {
                kinds.push(columns);
            }
        }
        let mut numbering = Self::default();
        for columns in kinds {
            numbering.settle_columns(columns, opening, wordings, grader.puzzle.disks());
        }
        if !grader.options.is_strict
            && let Some(first) = opening.first()
        {
            let place = numbering.disk_place(wordings.get(first.wording));
            numbering.counts_from_zero = place.is_some_and(|place| first.numbers[place] == 0);
        }
        numbering
    }

    /// Finds the disk among the numbers of those moves that have these columns.
    fn settle_columns(
        &mut self,
        columns: &[Column],
        opening: &[Written],
        wordings: &Wordings,
        disks: usize,
    ) {
        let has_columns = |written: &Written| wordings.get(written.wording).columns == columns;
        let own: Vec<_> = (0..).zip(opening).filter(|(_, written)| has_columns(written)).collect();
        let mut found = Vec::new();
        for (place, &column) in columns.iter().enumerate() {
            if column == Column::Unnamed {
                let values = own.iter().map(|&(index, written)| Value::new(index, written, place));
                found.push((holds(&values.collect::<Vec<_>>(), disks as i64), place));
            }
        }
        found.sort();
        if let Some((_, place)) = found.pop_if(|(holds, _)| *holds > Holds::Other) {
            self.disk_places.push((columns.to_vec(), place));
        }
        self.passes_over |= found.iter().any(|(holds, _)| *holds > Holds::Steps);
    }

    /// Where among their numbers the moves of this wording have their disk.
    #[inline]
    pub fn disk_place(&self, wording: &Wording) -> Option<usize> {
        if let Some(place) = wording.place_of(Column::Disk) {
            return Some(place);
        }
        let settled = self.disk_places.iter().find(|(columns, _)| *columns == wording.columns);
        settled.map(|&(_, place)| place)
    }

    /// The disk that has this number in the list.
    #[inline]
    pub fn disk(&self, number: u16) -> usize {
        usize::from(number) + usize::from(self.counts_from_zero)
    }

    /// The number that may be this move's step.
    pub fn step(&self, written: Written, wording: &Wording) -> Option<u16> {
        let place = wording.place_of(Column::Step).or(wording.place_of(Column::Unnamed))?;
        let step = written.numbers[place];
        (self.disk_place(wording) != Some(place) && step != Written::NO_NUMBER).then_some(step)
    }

    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.counts_from_zero {
            notes.push("the disks were read as counting from 0".into());
        }
        if self.passes_over {
            notes.push("a number that is no step's or disk's was passed over".into());
        }
        notes
    }
}

impl Value {
    fn new(index: i64, written: &Written, place: usize) -> Self {
        Self { number: written.numbers[place].into(), index }
    }
}

fn holds(values: &[Value], disks: i64) -> Holds {
    let first = values[0].number;
    if values.len() == 1 {
        return if first == 1 && disks == 1 { Holds::Disks } else { Holds::Steps };
    }
    if counts_by(1, values) || counts_by(-1, values) {
        return Holds::Steps;
    }
    let is_constant = values.iter().all(|value| value.number == first);
    // Markdown numbers a list even if every item says `1.`
    if is_constant && first <= 1 {
        return Holds::Other;
    }
    let smallest = first.min(1);
    let is_disk = |value: &&Value| (smallest..smallest + disks).contains(&value.number);
    if 2 * values.iter().filter(is_disk).count() <= values.len() {
        return Holds::Other;
    }
    if is_constant { Holds::OneDisk } else { Holds::Disks }
}

/// Whether the number mostly changes by so much from each move to the next.
fn counts_by(step: i64, values: &[Value]) -> bool {
    let offset = |value: Value| value.number - step * value.index;
    let counts = |pair: &&[Value]| offset(pair[0]) == offset(pair[1]);
    2 * values.windows(2).filter(counts).count() > values.len() - 1
}
