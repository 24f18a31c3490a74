//! `gradebook.csv`: a row for each student who has been graded, now or earlier. It is also the
//! teacher's, who may sort it, edit it and add columns.

use csv::Terminator;
use unicode_normalization::UnicodeNormalization;

use super::advice::NO_PROGRAM;
use super::marking::Mark;
use super::score::{Scale, Score, is_excused};
use super::student::{Student, letters};
use super::table::{self, Cells, Encoding, Style, Table};
use hanoi_grade::shared::{as_it_was, without_formula};

const TITLES: [&str; 7] = ["student", "id", "passed", "of", "score", "problem", "reason"];

/// These show that a file is a gradebook of this program's. The others are put back if they are gone.
pub const TELLING_TITLES: [&str; 5] = ["student", "id", "passed", "of", "score"];

pub struct Gradebook {
    table: Table,
    decimal_sign: char,
}

/// A way to tell that a row, the second, is a student's.
type Likeness = fn(&Student, &Student) -> bool;

/// The surest comes first.
const LIKENESSES: [Likeness; 3] = [is_same, has_same_id, has_same_name];

impl Gradebook {
    pub fn new() -> Self {
        let style = Style {
            encoding: Encoding::MarkedUtf8,
            delimiter: b',',
            line_end: Terminator::Any(b'\n'),
        };
        let titles = TITLES.map(str::to_owned).into();
        let table = Table { heading: Vec::new(), titles, rows: Vec::new(), style };
        Self { table, decimal_sign: '.' }
    }

    /// Gives `None` if this is some other file.
    pub fn parse(saved: &[u8]) -> Option<Self> {
        let are_titles =
            |row: &Cells| TELLING_TITLES.iter().all(|it| table::column_among(row, it).is_some());
        let mut table = Table::parse(saved, are_titles)?;
        for title in TITLES {
            if table.column(title).is_none() {
                add_column(&mut table, title);
            }
        }
        // Excel could not open it as CSV again in any other encoding, or with tabs.
        table.style.encoding = Encoding::MarkedUtf8;
        if table.style.delimiter == b'\t' {
            table.style.delimiter = b',';
        }
        // A spreadsheet parts cells by semicolons where numbers have a decimal comma.
        let usual_sign = if table.style.delimiter == b';' { ',' } else { '.' };
        let scores = table.column("score")?;
        let sign = table::decimal_sign(table.rows.iter().map(|row| &row[scores]));
        Some(Self { decimal_sign: sign.unwrap_or(usual_sign), table })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.table.to_bytes()
    }

    /// Whose each row is.
    pub fn students(&self) -> Vec<Student> {
        (0..self.table.rows.len()).map(|row| self.student(row)).collect()
    }

    pub fn student(&self, row: usize) -> Student {
        Student {
            name: as_it_was(self.cell(row, "student")).nfc().collect(),
            id: table::id(self.cell(row, "id")).map(str::to_owned),
        }
    }

    pub fn score(&self, row: usize) -> Score {
        let cell = self.cell(row, "score");
        match table::number(cell) {
            None if is_excused(cell) => Score::Excused,
            Some(0.0) | None if self.cell(row, "problem") == NO_PROGRAM => Score::NoProgram,
            Some(points) => Score::Points(points),
            None => Score::Missing,
        }
    }

    /// The row that each of these students has already. No row goes to two of them.
    pub fn rows_of(&self, marks: &[(Student, Mark)]) -> Vec<Option<usize>> {
        let owners = self.students();
        let mut found = vec![None; marks.len()];
        for is_like in LIKENESSES {
            for (index, (student, mark)) in marks.iter().enumerate() {
                if found[index].is_some() {
                    continue;
                }
                let student =
                    Student { name: student.shown().trim().into(), id: student.id.clone() };
                let may_be_theirs = |owner| !mark.is_moodles || share_a_word(&student, owner);
                let fits = |owner| is_like(&student, owner) && may_be_theirs(owner);
                let like = (0..owners.len()).filter(|&row| fits(&owners[row]));
                let free: Vec<_> = like.filter(|&row| !found.contains(&Some(row))).collect();
                // To choose between two rows might be to write over another student's mark.
                if free.iter().all(|&row| owners[row] == owners[free[0]]) {
                    found[index] = free.first().copied();
                }
            }
        }
        found
    }

    pub fn add_row(&mut self) -> usize {
        self.table.rows.push(vec![String::new(); self.table.titles.len()]);
        self.table.rows.len() - 1
    }

    /// Writes a mark into a row. The teacher's own columns stay, and so does an id if none is given.
    pub fn enter(&mut self, row: usize, student: &Student, mark: &Mark, scale: Scale) {
        let passed = mark.passed.map(|passed| passed.to_string());
        let score = mark.passed.map(|it| table::written(scale.score(it), self.decimal_sign));
        let problem = mark.problem();
        self.set(row, "student", &student.shown());
        if let Some(id) = &student.id {
            self.set(row, "id", id);
        }
        self.set(row, "passed", &passed.unwrap_or_default());
        self.set(row, "of", &scale.runs.to_string());
        self.set(row, "score", &score.unwrap_or_default());
        self.set(row, "problem", problem.map_or("", |problem| &problem.kind));
        self.set(row, "reason", problem.map_or("", |problem| &problem.reason));
    }

    fn cell(&self, row: usize, title: &str) -> &str {
        self.table.rows[row][self.column(title)].trim()
    }

    fn set(&mut self, row: usize, title: &str, text: &str) {
        let column = self.column(title);
        self.table.rows[row][column] = without_formula(text);
    }

    fn column(&self, title: &str) -> usize {
        self.table.column(title).expect("a gradebook has every title")
    }
}

fn add_column(table: &mut Table, title: &str) {
    for row in &mut table.rows {
        row.insert(table.titles.len(), String::new());
    }
    table.titles.push(title.into());
}

fn is_same(student: &Student, row: &Student) -> bool {
    student == row
}

fn has_same_id(student: &Student, row: &Student) -> bool {
    student.id.is_some() && student.id == row.id
}

/// In Moodle, group 3 and student 3 are not one. A student who changes their name keeps a part of it.
fn share_a_word(student: &Student, row: &Student) -> bool {
    let words = |name: &str| -> Vec<_> {
        let words = name.split_whitespace().map(letters);
        words.filter(|word| word.chars().count() > 1).collect()
    };
    let theirs = words(&row.name);
    let is_same_name = letters(&student.name) == letters(&row.name);
    is_same_name || words(&student.name).iter().any(|word| theirs.contains(word))
}

/// Two who have different ids are never one, whatever they are called.
fn has_same_name(student: &Student, row: &Student) -> bool {
    if student.id.is_some() && row.id.is_some() {
        return false;
    }
    // A spreadsheet drops the zeros before a name that is a number.
    let is_number = student.name.bytes().all(|letter| letter.is_ascii_digit());
    student.name == row.name || is_number && student.name.trim_start_matches('0') == row.name
}
