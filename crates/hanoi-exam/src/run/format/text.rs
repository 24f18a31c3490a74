use crate::run::Grades;

pub(super) fn render(class: &[Grades]) -> String {
    let mut text = String::new();
    for grades in class {
        let (program, passed, runs) = (grades.program(), grades.passed(), grades.runs().len());
        text += &format!("{program}: {passed} of {runs} passed\n");
        let feedback = grades.first_failure().map(|run| format!("{run:#}")).unwrap_or_default();
        for line in feedback.lines() {
            text += format!("  {line}").trim_end();
            text += "\n";
        }
    }
    if class.len() > 1 {
        let passed = class.iter().filter(|grades| grades.first_failure().is_none()).count();
        text += &format!("{passed} of {} programs passed every run\n", class.len());
    }
    text
}
