use crate::run::{Grades, Run};

pub(super) fn render(class: &[Grades]) -> String {
    let titles = ["file", "passed", "of", "first_failure", "reason"].map(String::from);
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for row in [titles].into_iter().chain(class.iter().map(row)) {
        sheet.write_record(row.map(without_formula)).expect("writing to memory cannot fail");
    }
    String::from_utf8(sheet.into_inner().expect("nor can flushing")).expect("the cells are text")
}

fn row(grades: &Grades) -> [String; 5] {
    let (program, failure) = (grades.program(), grades.first_failure());
    [
        program.file().map(|_| program.to_string()).unwrap_or_default(),
        grades.passed().to_string(),
        grades.runs().len().to_string(),
        failure.map(|run| run.disks().to_string()).unwrap_or_default(),
        failure
            .map(Run::to_string)
            .into_iter()
            .chain(grades.later_cause())
            .collect::<Vec<_>>()
            .join("; "),
    ]
}

/// Puts an apostrophe before a sign that would start a formula. In many countries a spreadsheet
/// also starts a cell after each semicolon.
fn without_formula(cell: String) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive(';').map(guard).collect()
}
