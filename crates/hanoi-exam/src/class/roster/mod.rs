//! Canvas's exported gradebook or Moodle's grading worksheet, to be given back with one column filled.

mod canvas;
mod fit;
mod moodle;

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use hanoi_core::words;

use self::fit::Fit;
use super::score::{EXCUSED, Score, is_excused};
use super::student::Student;
use super::table::{self, Cells, Table};
use super::warning::{Unfilled, Warning};

pub struct Roster {
    table: Table,
    system: System,
    score_column: usize,
}

#[derive(Clone, Copy)]
enum System {
    Canvas { id_column: usize },
    Moodle,
}

#[derive(Debug, thiserror::Error)]
pub enum BadRoster {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(
        "it has no column `ID` or `Identifier`: give Canvas's exported gradebook or Moodle's \
         grading worksheet, as CSV in UTF-8"
    )]
    NoIds,
    #[error("it has no one column called {column:?}: give {}", words::list(titles, "or"))]
    NoColumn { column: String, titles: Vec<String> },
    #[error("its column {column:?} is not for scores, since it holds {cell:?}: name another")]
    NotForScores { column: String, cell: String },
}

impl Roster {
    pub fn open(path: &Path, column: &str) -> Result<Self, BadRoster> {
        let mut table = read_table(&fs::read(path)?, column).ok_or(BadRoster::NoIds)?;
        // Both systems need the titles in the first row.
        table.heading.clear();
        let system = system_of(&table).ok_or(BadRoster::NoIds)?;
        let [score_column] = columns_called(&table.titles, column)[..] else {
            let titles = table.titles.iter().map(|title| format!("{:?}", title.trim())).collect();
            return Err(BadRoster::NoColumn { column: column.into(), titles });
        };
        let roster = Self { table, system, score_column };
        match roster.sign_of_other_use() {
            Some(cell) => Err(BadRoster::NotForScores { column: column.into(), cell: cell.into() }),
            None => Ok(roster),
        }
    }

    /// What the roster says that the assignment is worth. The error is a cell that is no number.
    pub fn maximum(&self) -> Result<Option<f64>, &String> {
        let Some(cell) = self.maximum_cell() else { return Ok(None) };
        let maximum = table::number(cell).filter(|&maximum| maximum >= 0.0);
        maximum.map(Some).ok_or(cell)
    }

    /// The students whose names can settle how a file's name is to be read.
    pub fn students(&self) -> Vec<Student> {
        match self.system {
            System::Canvas { id_column } => canvas::students(&self.table, id_column),
            System::Moodle => Vec::new(),
        }
    }

    /// The student's name as the roster has it, if they have one row of their own.
    pub fn name_of(&self, student: &Student) -> Option<String> {
        let Fit::Own(rows) = self.fit(student) else { return None };
        let [row] = rows[..] else { return None };
        let row = &self.table.rows[row];
        let name = match self.system {
            System::Canvas { .. } => canvas::name(&self.table, row),
            System::Moodle => moodle::name(row, student)?,
        };
        (!name.is_empty()).then_some(name)
    }

    /// The file to import, and who has no score in it.
    pub fn filled(&self, scores: &[(Student, Score)]) -> (Vec<u8>, Vec<Warning>) {
        let claims: Vec<_> =
            scores.iter().map(|(student, score)| (self.fit(student), *score)).collect();
        let mut table = self.table.clone();
        let mut unfilled = BTreeMap::<_, Vec<_>>::new();
        let sign = self.decimal_sign();
        for ((student, score), (fit, _)) in scores.iter().zip(&claims) {
            let rows = fit.rows_due(*score, &claims);
            match rows.and_then(|rows| Ok((rows, self.cell_for(*score, sign)?))) {
                Ok((rows, text)) => self.fill(&mut table, &rows, &text),
                Err(why) => unfilled.entry(why).or_default().push(student.name.clone()),
            }
        }
        if let System::Canvas { .. } = self.system {
            canvas::drop_other_columns(&mut table, self.score_column);
        }
        let warning = |(why, students)| Warning::Unfilled { why, students };
        (table.to_bytes(), unfilled.into_iter().map(warning).collect())
    }

    fn fit(&self, student: &Student) -> Fit {
        match self.system {
            System::Canvas { id_column } => canvas::fit(&self.table, id_column, student),
            System::Moodle => moodle::fit(&self.table, self.score_column, student),
        }
    }

    fn cell_for(&self, score: Score, decimal_sign: char) -> Result<String, Unfilled> {
        match (score, self.system) {
            (Score::Points(points), _) => Ok(table::written(points, decimal_sign)),
            (Score::Excused, System::Canvas { .. }) => Ok(EXCUSED.into()),
            (Score::Excused | Score::Missing, _) => Err(Unfilled::NoScore),
            (Score::NoProgram, _) => Err(Unfilled::NoProgram),
            (Score::OutOfOtherPoints, _) => Err(Unfilled::OtherPoints),
        }
    }

    fn fill(&self, table: &mut Table, rows: &[usize], text: &str) {
        for &row in rows {
            let cell = &mut table.rows[row][self.score_column];
            if !is_excused(cell) {
                *cell = text.into();
            }
        }
    }

    /// Both systems take a point in any language, so that is the one where the roster shows none.
    fn decimal_sign(&self) -> char {
        let cells = self.maximum_cell().into_iter().chain(self.score_cells());
        table::decimal_sign(cells).unwrap_or('.')
    }

    fn score_cells(&self) -> impl Iterator<Item = &String> {
        self.table.rows.iter().map(|row| &row[self.score_column])
    }

    fn maximum_cell(&self) -> Option<&String> {
        match self.system {
            System::Canvas { .. } => canvas::maximum(&self.table, self.score_column),
            System::Moodle => moodle::maximum(&self.table, self.score_column),
        }
    }

    /// A cell which shows that the column holds something else than scores.
    fn sign_of_other_use(&self) -> Option<&String> {
        let is_text = |cell: &&String| !cell.trim().is_empty() && table::number(cell).is_none();
        match self.system {
            System::Canvas { .. } if canvas::identifies(&self.table, self.score_column) => {
                Some(&self.table.titles[self.score_column])
            }
            // A total has `(read only)` for its maximum.
            System::Canvas { .. } => self.maximum_cell().filter(is_text),
            System::Moodle if self.score_column == 0 => Some(&self.table.titles[0]),
            System::Moodle => self.score_cells().filter(is_text).find(|cell| !is_excused(cell)),
        }
    }
}

/// The titles are the row that has the column. Without one, any row of several will do to list them.
fn read_table(saved: &[u8], column: &str) -> Option<Table> {
    let width = |row: &Cells| row.iter().filter(|cell| !cell.trim().is_empty()).count();
    let has_column = |row: &Cells| width(row) > 1 && !columns_called(row, column).is_empty();
    Table::parse(saved, has_column).or_else(|| Table::parse(saved, |row| width(row) > 1))
}

/// German Moodle also has a column `ID`, so its cells decide.
fn system_of(table: &Table) -> Option<System> {
    match table.column("ID") {
        Some(0) | None if moodle::is_worksheet(table) => Some(System::Moodle),
        id_column => id_column.map(|id_column| System::Canvas { id_column }),
    }
}

/// The columns with just this title, or else with it in any case, and with any `(55)` after it.
fn columns_called(titles: &Cells, name: &str) -> Vec<usize> {
    let columns = |fits: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..titles.len()).filter(|&column| fits(titles[column].trim())).collect()
    };
    let name = name.trim();
    let exact = columns(&|title| title == name);
    if !exact.is_empty() {
        return exact;
    }
    columns(&|title| {
        let bare = title.rsplit_once(" (").map_or(title, |(bare, _)| bare);
        [title, bare].map(str::to_lowercase).contains(&name.to_lowercase())
    })
}
