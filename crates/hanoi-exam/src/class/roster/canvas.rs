//! Canvas's exported gradebook. Its titles are in English, whatever the teacher's language.
//!
//! ```text
//! Student,ID,SIS Login ID,Section,Quiz (54),Hanoi (55),Current Score
//!     Points Possible,,,,5.00,10.00,(read only)
//! "Doe, Jan",4401,jd,CS1,3.50,,70.00
//! ```

use super::Fit;
use crate::class::student::{Student, letters};
use crate::class::table::{self, Cells, Table};

const NAMING: [&str; 4] = ["Student", "Name", "LastName", "FirstName"];

/// The other columns that say who a student is.
const IDENTIFYING: [&str; 6] =
    ["ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"];

pub fn students(table: &Table, id_column: usize) -> Vec<Student> {
    let naming: Vec<_> = NAMING.iter().filter_map(|title| table.column(title)).collect();
    let student = |row: &Cells| {
        let id = table::id(&row[id_column])?;
        let name = naming.iter().map(|&column| row[column].as_str()).collect();
        Some(Student { name, id: Some(id.into()) })
    };
    table.rows.iter().filter_map(student).collect()
}

/// `Doe, Jan`, also where the two halves have a column each.
pub fn name(table: &Table, row: &Cells) -> String {
    let cells = NAMING.iter().filter_map(|title| Some(row[table.column(title)?].trim()));
    cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ")
}

/// Only the id counts, since a group's files have the group's name and one member's id.
pub fn fit(table: &Table, id_column: usize, student: &Student) -> Fit {
    let Some(id) = &student.id else { return Fit::Own(Vec::new()) };
    Fit::Own(table.rows_where(|row| table::id(&row[id_column]) == Some(id)))
}

pub fn maximum(table: &Table, score_column: usize) -> Option<&String> {
    let is_of_points = |row: &&Cells| row.iter().any(|cell| letters(cell) == "pointspossible");
    let cell = &table.rows.iter().find(is_of_points)?[score_column];
    (!cell.trim().is_empty()).then_some(cell)
}

pub fn identifies(table: &Table, column: usize) -> bool {
    NAMING.iter().chain(&IDENTIFYING).any(|title| table.column(title) == Some(column))
}

/// Canvas posts every cell of an import, so any other column would undo what was entered since.
pub fn drop_other_columns(table: &mut Table, score_column: usize) {
    let is_kept = |&column: &usize| column == score_column || identifies(table, column);
    let kept: Vec<_> = (0..table.titles.len()).filter(is_kept).collect();
    for row in table.rows.iter_mut().chain([&mut table.titles]) {
        *row = kept.iter().map(|&column| row[column].clone()).collect();
    }
}
