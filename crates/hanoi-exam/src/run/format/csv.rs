use crate::run::{Grades, Run};
use hanoi_grade::shared::sheet;

pub(super) fn render(class: &[Grades]) -> String {
    sheet(["file", "passed", "of", "first_failure", "reason"], class.iter().map(row))
}

fn row(grades: &Grades) -> [String; 5] {
    let (program, failure) = (grades.program(), grades.first_failure());
    [
        program.file().map(|_| program.to_string()).unwrap_or_default(),
        grades.passed().to_string(),
        grades.runs().len().to_string(),
        failure.map(|run| run.disks().to_string()).unwrap_or_default(),
        failure.map(Run::to_string).unwrap_or_default(),
    ]
}
