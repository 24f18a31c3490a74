//! Canvas's exported gradebook. Its titles are in English, whatever the teacher's language.
//!
//! ```text
//! Student,ID,SIS Login ID,Section,Quiz (54),Hanoi (55),Current Score
//!     Points Possible,,,,5.00,10.00,(read only)
//! "Doe, Jan",4401,jd,CS1,3.50,,70.00
//! ```

use super::Fit;
use crate::class::student::Student;
use crate::class::table::{self, Row, Table};

/// The columns after the id that say who a student is. Those before it hold the name.
const IDENTIFYING: [&str; 6] =
    ["Student", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"];

pub fn students(table: &Table, id_column: usize) -> Vec<Student> {
    let student = |row: &Row| {
        let id = id_in(&row[id_column])?;
        Some(Student { name: row[..id_column].concat(), id: Some(id.into()) })
    };
    table.rows.iter().filter_map(student).collect()
}

/// Only the id counts, since a group's files have the group's name and one member's id.
pub fn fit(table: &Table, id_column: usize, student: &Student) -> Fit {
    let Some(id) = &student.id else { return Fit::Own(Vec::new()) };
    let has_id = |&row: &usize| id_in(&table.rows[row][id_column]) == Some(id);
    Fit::Own((0..table.rows.len()).filter(has_id).collect())
}

pub fn maximum(table: &Table, score_column: usize) -> Option<&String> {
    let is_of_points = |row: &&Row| row.iter().any(|cell| cell.trim() == "Points Possible");
    table.rows.iter().find(is_of_points).map(|row| &row[score_column])
}

pub fn identifies(table: &Table, id_column: usize, column: usize) -> bool {
    column <= id_column || IDENTIFYING.iter().any(|title| table.column(title) == Some(column))
}

/// Canvas posts every cell of an import, so any other column would undo what was entered since.
pub fn drop_other_columns(table: &mut Table, id_column: usize, score_column: usize) {
    let is_kept = |&column: &usize| column == score_column || identifies(table, id_column, column);
    let kept: Vec<_> = (0..table.titles.len()).filter(is_kept).collect();
    let narrowed = |row: &Row| -> Row { kept.iter().map(|&column| row[column].clone()).collect() };
    table.titles = narrowed(&table.titles);
    table.rows = table.rows.iter().map(narrowed).collect();
}

/// A spreadsheet may have made `4401.00` of an id.
fn id_in(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let id = match cell.split_once(['.', ',']) {
        Some((whole, decimals)) if table::number(decimals) == Some(0.0) => whole,
        _ => cell,
    };
    (!id.is_empty()).then_some(id)
}
