use crate::run::Grades;

pub(super) fn render(class: &[Grades]) -> String {
    let mut text = String::new();
    for grades in class {
        let (program, passed, runs) = (grades.program(), grades.passed(), grades.runs().len());
        text += &format!("{program}: {passed} of {runs} passed\n");
        if let Some(run) = grades.first_failure() {
            let report = format!("{run:#}").replace('\n', "\n  ");
            text += &format!("  with {}, {report}\n", run.title());
            text.extend(grades.later_cause().map(|cause| format!("  {cause}\n")));
        }
    }
    if class.len() > 1 {
        let passed = class.iter().filter(|grades| grades.first_failure().is_none()).count();
        text += &format!("{passed} of {} programs passed every run\n", class.len());
    }
    text
}
