use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::GradedRow;
use super::json::typed;
use super::plot::{self, Curve};
use super::tally::{Rate, Tally};
use crate::Report;
use crate::sheet::sheet;
use crate::text::printable;

/// Totals by number of disks and, if wanted, by kept fields. It displays as a table.
///
/// ```
/// use hanoi_grade::{Options, batch};
///
/// let mut summary = batch::Summary::default();
/// for row in batch::grade(&br#"{"disks": 1, "answer": "A -> C"}"#[..], Options::new()) {
///     summary.add(&row?);
/// }
/// assert_eq!(summary.malformed(), 0);
/// assert!(summary.to_string().starts_with("disks   rows  solved  optimal"));
/// assert!(summary.csv().ends_with("1,1,1,1,0,1.0000,0.2065,1.0000,1\n"));
/// assert!(summary.svg().starts_with("<svg"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    fields: Vec<String>,
    /// For the values of those fields, a tally for each number of disks.
    groups: BTreeMap<Vec<Label>, BTreeMap<usize, Tally>>,
    malformed: u64,
    /// The line of the first malformed row, and why it is so.
    first_malformed: Option<(u64, String)>,
    /// The fields that were asked for, and that every row so far has lacked.
    never_found: Option<Vec<String>>,
    /// How many rows were graded as failed calls because they have no `answer`.
    unanswered: u64,
}

/// A field's value in the table. Numbers sort by their size, after all else.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    billionths: Option<i128>,
    text: String,
}

impl Label {
    fn new(value: Value) -> Self {
        let text = typed(value);
        let number = text.parse::<f64>().ok();
        Self { billionths: number.map(|number| (number * 1e9) as i128), text }
    }
}

impl Summary {
    /// Totals that are also split by these fields, which the rows' [`Layout`](super::Layout) must
    /// keep.
    pub fn by(fields: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut summary = Self::default();
        for field in fields.into_iter().map(Into::into) {
            // The table is always split by the number of disks.
            if field != "disks" && !summary.fields.contains(&field) {
                summary.fields.push(field);
            }
        }
        summary
    }

    /// Counts one more row.
    pub fn add(&mut self, row: &GradedRow) {
        let never_found = self.never_found.get_or_insert_with(|| row.lacks.clone());
        never_found.retain(|field| row.lacks.contains(field));
        match row.report() {
            Ok(report) => {
                self.add_report(report, |field| kept_value(row, field));
                self.unanswered += u64::from(row.lacks.iter().any(|field| field == "answer"));
            }
            Err(why) => {
                self.first_malformed.get_or_insert_with(|| (row.line(), why.to_string()));
                self.malformed += 1;
            }
        }
    }

    /// Counts an answer that was graded elsewhere. `value_of` gives its value for a field.
    pub fn add_report(&mut self, report: &Report, value_of: impl Fn(&str) -> Value) {
        let labels = self.fields.iter().map(|field| Label::new(value_of(field))).collect();
        let group = self.groups.entry(labels).or_default();
        let tally = group.entry(report.puzzle().disks()).or_default();
        tally.add(report);
    }

    /// How many rows were malformed.
    pub fn malformed(&self) -> u64 {
        self.malformed
    }

    /// Whether there were rows, and none had the `answer` that was asked for. A wrong pointer is
    /// then likelier than that every call failed.
    pub fn found_no_answer(&self) -> bool {
        self.never_found.iter().flatten().any(|field| field == "answer")
    }

    /// The table as CSV: the fields, then `disks`, `rows`, `solved`, `optimal`, `truncated`, the `rate`
    /// solved with the `low` and `high` ends of its 95% Wilson interval, and `median_legal_moves`.
    pub fn csv(&self) -> String {
        let titles = "disks,rows,solved,optimal,truncated,rate,low,high,median_legal_moves";
        let mut rows = Vec::new();
        for (labels, tallies) in &self.groups {
            for (&disks, tally) in tallies {
                let mut cells: Vec<_> = labels.iter().map(|label| label.text.clone()).collect();
                cells.extend(csv_figures(disks, tally));
                rows.push(cells);
            }
        }
        sheet(self.fields.iter().map(String::as_str).chain(titles.split(',')), rows.into_iter())
    }

    /// A picture of the share solved against the number of disks, with a line for each group.
    pub fn svg(&self) -> String {
        let mut curves = Vec::new();
        for (labels, tallies) in &self.groups {
            curves.push(Curve { name: texts(labels).join(", "), tallies });
        }
        plot::draw(&self.fields.join(", "), &curves)
    }

    /// The width of each field's column in the table.
    fn widths(&self) -> Vec<usize> {
        let mut widths: Vec<_> = self.fields.iter().map(|field| printable(field).width()).collect();
        for labels in self.groups.keys() {
            for (width, label) in widths.iter_mut().zip(labels) {
                *width = printable(&label.text).width().max(*width);
            }
        }
        widths
    }

    /// Writes the lines below the table.
    fn write_remarks(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for field in self.never_found.iter().flatten() {
            write!(f, "\nno row has the field {field:?}: check its name or its pointer")?;
        }
        if self.unanswered > 0 {
            write!(f, "\nrows without an answer, counted as failed calls: {}", self.unanswered)?;
        }
        if let Some((line, why)) = &self.first_malformed {
            let why = printable(why);
            write!(f, "\nmalformed rows: {}, the first on line {line}: {why}", self.malformed)?;
        }
        Ok(())
    }
}

fn kept_value(row: &GradedRow, field: &str) -> Value {
    let json = row.kept(field).unwrap_or("null");
    // A number that no float can hold stays as it was written.
    serde_json::from_str(json).unwrap_or_else(|_| json.into())
}

fn texts(labels: &[Label]) -> Vec<&str> {
    labels.iter().map(|label| label.text.as_str()).collect()
}

fn csv_figures(disks: usize, tally: &Tally) -> Vec<String> {
    let Rate { share, low, high } = tally.rate();
    vec![
        disks.to_string(),
        tally.rows.to_string(),
        tally.solved.to_string(),
        tally.optimal.to_string(),
        tally.truncated.to_string(),
        format!("{share:.4}"),
        format!("{low:.4}"),
        format!("{high:.4}"),
        tally.median_legal_moves().to_string(),
    ]
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let widths = self.widths();
        write_cells(f, &self.fields, &widths)?;
        f.write_str(
            "disks   rows  solved  optimal  truncated  rate  95% interval  median legal moves",
        )?;
        for (labels, tallies) in &self.groups {
            for (&disks, tally) in tallies {
                writeln!(f)?;
                write_cells(f, &texts(labels), &widths)?;
                write_figures(f, disks, tally)?;
            }
        }
        self.write_remarks(f)
    }
}

/// Pads by hand, since Rust's padding counts characters and some take two columns.
fn write_cells(f: &mut fmt::Formatter, cells: &[impl AsRef<str>], widths: &[usize]) -> fmt::Result {
    for (cell, width) in cells.iter().zip(widths) {
        let cell = printable(cell.as_ref());
        let padding = " ".repeat(width - cell.width());
        write!(f, "{cell}{padding}  ")?;
    }
    Ok(())
}

fn write_figures(f: &mut fmt::Formatter, disks: usize, tally: &Tally) -> fmt::Result {
    let Tally { rows, solved, optimal, truncated, .. } = tally;
    let Rate { share, low, high } = tally.rate();
    let median = tally.median_legal_moves();
    write!(f, "{disks:5} {rows:6} {solved:7} {optimal:8} {truncated:10}")?;
    write!(f, "  {share:.2}  {low:.2} to {high:.2} {median:19}")
}
