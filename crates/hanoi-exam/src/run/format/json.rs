use std::borrow::Cow;
use std::path::Path;

use crate::run::{Grades, Outcome};
use hanoi_grade::Report;

#[derive(serde::Serialize)]
struct Line<'a> {
    file: Option<Cow<'a, str>>,
    disks: usize,
    outcome: Outcome,
    exit_code: Option<i32>,
    seconds: f64,
    stderr: &'a str,
    report: &'a Report,
}

pub(super) fn render(class: &[Grades]) -> String {
    let lines = class.iter().flat_map(|grades| {
        grades.runs().iter().map(|run| Line {
            file: grades.program().file().map(Path::to_string_lossy),
            disks: run.disks(),
            outcome: run.outcome(),
            exit_code: run.exit_code(),
            seconds: run.time().as_micros() as f64 / 1e6,
            stderr: run.stderr(),
            report: run.report(),
        })
    });
    lines.map(|line| serde_json::to_string(&line).expect("plain data") + "\n").collect()
}
