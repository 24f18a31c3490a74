use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::run::{Grades, Outcome, Run};

pub(super) fn render(class: &[Grades]) -> String {
    let mut report = Report::new("hanoi-verify");
    for grades in class {
        let name = grades.program().to_string();
        let mut suite = TestSuite::new(&name);
        suite.set_time(grades.runs().iter().map(Run::time).sum());
        for run in grades.runs() {
            let mut case = TestCase::new(run.title(), status(run));
            // Jenkins takes all before a class's last dot for its package.
            case.set_classname(name.replace('.', "_")).set_time(run.time());
            suite.add_test_case(case);
        }
        report.add_test_suite(suite);
    }
    let xml = report.to_string().expect("writing to memory cannot fail");
    // The schema junit-10.xsd allows this count on a suite, but not on the root, which comes first.
    xml.replacen(r#" skipped="0""#, "", 1)
}

fn status(run: &Run) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(match run.outcome() {
        Outcome::Passed => return TestCaseStatus::success(),
        Outcome::Failed => NonSuccessKind::Failure,
        _ => NonSuccessKind::Error,
    });
    status.set_type(run.outcome().to_string());
    status.set_message(run.to_string()).set_description(format!("{run:#}"));
    status
}
