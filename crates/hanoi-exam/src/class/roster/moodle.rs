//! Moodle's grading worksheet. Every word in it is translated, so its columns are known by their
//! places. The name is missing where marking is anonymous, and the group where there are no teams.
//!
//! ```text
//! Identifier,"Full name",Status,Group,Grade,"Maximum grade"
//! "Participant 771","Jan Doe",Submitted,"Team A",,10.00
//! ```

use super::Fit;
use crate::class::student::{Student, letters, visible};
use crate::class::table::{Cells, Table};

const IDENTIFIER: usize = 0;
const NAME: usize = 1;

/// What Moodle takes out of a name to make a file's of it, and what Windows cannot unpack.
const DROPPED: &str = "&<>\"`|':\\/_*? ";

pub fn is_worksheet(table: &Table) -> bool {
    let is_participant = |row: &Cells| {
        let (word, id) = identifier(row);
        word.contains(char::is_alphabetic) && !id.is_empty()
    };
    table.column("Identifier") == Some(IDENTIFIER) || table.rows.iter().any(is_participant)
}

pub fn maximum(table: &Table, score_column: usize) -> Option<&String> {
    let mut cells = table.rows.iter().filter_map(|row| row.get(score_column + 1));
    cells.find(|cell| !cell.trim().is_empty())
}

/// Where marking is anonymous, the name's column holds something else.
pub fn name(row: &Cells, student: &Student) -> Option<String> {
    let name = row.get(NAME)?.trim();
    letters(&student.name).ends_with(&letters(name)).then(|| name.into())
}

/// An id alone proves nothing, since a team's download has the group's id in the same place.
pub fn fit(table: &Table, score_column: usize, student: &Student) -> Fit {
    let own = table.rows_where(|row| is_own(&row[..score_column], student));
    if !own.is_empty() {
        return Fit::Own(own);
    }
    // The group is the last thing before the grade, but for the markers' names.
    let group = as_in_a_file_name(&student.name);
    for column in (NAME + 1..score_column).rev() {
        let members = table.rows_where(|row| as_in_a_file_name(&row[column]) == group);
        if !members.is_empty() && !group.is_empty() {
            return Fit::Group(members);
        }
    }
    Fit::Group(Vec::new())
}

/// Whether the cells before the grade have both the student's id and their name.
fn is_own(cells: &[String], student: &Student) -> bool {
    let (word, id) = identifier(cells);
    let wanted = letters(&student.name);
    if student.id.as_deref() != Some(id) || wanted.is_empty() {
        return false;
    }
    // Where marking is anonymous, everyone is called `Participant`.
    let mut names = vec![word];
    names.extend(cells.get(NAME).map(String::as_str));
    // Older versions give each member of a team a folder, as in `Team A-Jan Doe`.
    let mut groups = vec![""];
    groups.extend(cells.iter().skip(NAME + 1).map(String::as_str));

    let agrees = |group: &str, name: &str| letters(&format!("{group}{name}")) == wanted;
    groups.iter().any(|group| names.iter().any(|name| agrees(group, name)))
}

/// The word and the number of `Participant 771` or `Teilnehmer/in771`.
fn identifier(cells: &[String]) -> (&str, &str) {
    let cell = cells[IDENTIFIER].trim();
    let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (word, &cell[word.len()..])
}

/// No id backs a group's name up, so all of it counts: `1.1` is not `11`.
fn as_in_a_file_name(group: &str) -> String {
    // Moodle escapes the name for HTML first, and then drops the `&` of `&amp;`.
    visible(group).replace("amp;", "").replace(|letter| DROPPED.contains(letter), "")
}
