use std::collections::BTreeMap;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Row;
use super::json::typed;
use crate::Verdict;
use crate::printable::printable;

/// Totals by number of disks and, if wanted, by kept fields. It displays as a table.
///
/// ```
/// use hanoi_verify::{Options, batch};
///
/// let mut summary = batch::Summary::default();
/// for row in batch::grade(&br#"{"disks": 1, "answer": "A -> C"}"#[..], Options::new()) {
///     summary.add(&row?);
/// }
/// assert_eq!(summary.malformed(), 0);
/// assert!(summary.to_string().starts_with("disks   rows  solved  optimal"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    fields: Vec<String>,
    tallies: BTreeMap<(Vec<Label>, usize), Tally>,
    malformed: u64,
    /// The line of the first malformed row, and why it is so.
    first_malformed: Option<(u64, String)>,
    /// The fields that were asked for, and that every row so far has lacked.
    never_found: Option<Vec<String>>,
}

/// A field's value in the table. Numbers sort by their size, after all else.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    billionths: Option<i128>,
    text: String,
}

impl Label {
    fn of(row: &Row, field: &str) -> Self {
        let json = row.kept(field).unwrap_or("null");
        let text = serde_json::from_str(json).map_or_else(|_| json.to_owned(), typed);
        let billionths = text.parse().ok().map(|number: f64| (number * 1e9) as i128);
        Self { billionths, text: printable(&text) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tally {
    rows: u64,
    solved: u64,
    optimal: u64,
    /// How many rows had each number of legal moves: far smaller than a list of them all.
    legal_moves: BTreeMap<u64, u64>,
}

impl Summary {
    /// Totals that are also split by these fields, which the rows' [`Layout`](super::Layout) must
    /// keep.
    pub fn by(fields: impl IntoIterator<Item = impl Into<String>>) -> Self {
        // The table is always split by the number of disks.
        Self {
            fields: fields.into_iter().map(Into::into).filter(|field| field != "disks").collect(),
            ..Self::default()
        }
    }

    /// Counts one more row.
    pub fn add(&mut self, row: &Row) {
        self.never_found
            .get_or_insert_with(|| row.lacks.clone())
            .retain(|field| row.lacks.contains(field));
        let (Some(disks), Ok(report)) = (row.disks(), row.report()) else {
            self.first_malformed = self
                .first_malformed
                .take()
                .or(row.report().err().map(|why| (row.line(), why.to_string())));
            self.malformed += 1;
            return;
        };
        let labels = self.fields.iter().map(|field| Label::of(row, field)).collect();
        let tally = self.tallies.entry((labels, disks)).or_default();
        tally.rows += 1;
        tally.solved += u64::from(report.is_solved());
        tally.optimal += u64::from(report.verdict() == Verdict::Optimal);
        *tally.legal_moves.entry(report.legal_moves()).or_default() += 1;
    }

    /// How many rows were malformed.
    pub fn malformed(&self) -> u64 {
        self.malformed
    }
}

impl Tally {
    fn median_legal_moves(&self) -> f64 {
        let at = |index: u64| {
            let mut seen = 0;
            let found = self.legal_moves.iter().find(|&(_, rows)| {
                seen += rows;
                seen > index
            });
            found.map_or(0.0, |(&moves, _)| moves as f64)
        };
        f64::midpoint(at((self.rows - 1) / 2), at(self.rows / 2))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = |(column, field): (usize, &String)| {
            let labels = self.tallies.keys().map(|(labels, _)| labels[column].text.width());
            labels.fold(field.width(), usize::max)
        };
        let widths: Vec<_> = self.fields.iter().enumerate().map(width).collect();
        let cell =
            |(text, width): (&String, &usize)| text.clone() + &" ".repeat(width - text.width() + 2);
        let titles: String = self.fields.iter().zip(&widths).map(cell).collect();
        write!(f, "{titles}disks   rows  solved  optimal  median legal moves")?;
        for ((labels, disks), tally @ Tally { rows, solved, optimal, .. }) in &self.tallies {
            let labels = labels.iter().map(|label| &label.text);
            let labels: String = labels.zip(&widths).map(cell).collect();
            let median = tally.median_legal_moves();
            write!(f, "\n{labels}{disks:5} {rows:6} {solved:7} {optimal:8} {median:19}")?;
        }
        for field in self.never_found.iter().flatten() {
            write!(f, "\nno row has the field {field:?}: check its name or its pointer")?;
        }
        self.first_malformed.iter().try_for_each(|(line, why)| {
            write!(
                f,
                "\nmalformed rows: {}, the first on line {line}: {}",
                self.malformed,
                printable(why)
            )
        })
    }
}
