use crate::run::{Grades, Run};

#[derive(serde::Serialize)]
struct Results {
    tests: Vec<Test>,
}

#[derive(serde::Serialize)]
struct Test {
    name: String,
    score: u8,
    max_score: u8,
    status: &'static str,
    output: String,
    /// Gradescope can also show these two as HTML, which a student's text must never be.
    name_format: &'static str,
    output_format: &'static str,
}

pub(super) fn render(class: &[Grades]) -> String {
    let tests = class.iter().flat_map(|grades| grades.runs().iter().map(|run| test(grades, run)));
    serde_json::to_string_pretty(&Results { tests: tests.collect() }).expect("plain data") + "\n"
}

fn test(grades: &Grades, run: &Run) -> Test {
    let program = grades.program();
    Test {
        name: program.file().map_or(run.title(), |_| format!("{program}: {}", run.title())),
        score: run.has_passed().into(),
        max_score: 1,
        status: if run.has_passed() { "passed" } else { "failed" },
        output: format!("{run:#}"),
        name_format: "text",
        output_format: "text",
    }
}
