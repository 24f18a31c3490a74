use std::time::Duration;

use hanoi_verify::Verdict;
use hanoi_verify::run::{Exam, Outcome, Program, Run};

use crate::{STUDENT, exam, has_stopped, student};

fn only_run(exam: Exam, program: Program) -> Run {
    exam.grade(&[program]).unwrap().remove(0).unwrap().runs()[0].clone()
}

fn run(words: &str) -> Run {
    only_run(exam([3]), student(words))
}

#[test]
fn the_way_a_program_ends_outranks_its_moves() {
    for (words, outcome, exit_code) in [
        ("solve", Outcome::Passed, Some(0)),
        ("solve:{n}", Outcome::Passed, Some(0)),
        ("detour solve", Outcome::Passed, Some(0)),
        ("slip", Outcome::Failed, Some(0)),
        ("exit:0", Outcome::Failed, Some(0)),
        ("solve exit:3", Outcome::Crashed, Some(3)),
        ("flood", Outcome::TooMuchOutput, None),
        #[cfg(unix)]
        ("solve abort", Outcome::Crashed, None),
        #[cfg(unix)]
        ("solve close:exit:4", Outcome::Crashed, Some(4)),
    ] {
        let run = run(words);
        assert_eq!((run.outcome(), run.exit_code()), (outcome, exit_code), "{words}");
    }
    assert_eq!(run("solve exit:3").report().verdict(), Verdict::Optimal);
    let longer = only_run(exam([3]).optimal(true), student("detour solve"));
    assert_eq!(longer.outcome(), Outcome::Failed);
}

#[test]
fn whatever_a_program_does_its_time_runs_out_and_the_next_is_graded() {
    let words = [
        "hang",
        "drip",
        "flood-stderr",
        #[cfg(unix)]
        "close:hang",
        "solve",
    ];
    let class = exam([3]).timeout(Duration::from_secs(3)).grade(&words.map(student)).unwrap();
    for (words, grades) in words.into_iter().zip(class) {
        let outcome = if words == "solve" { Outcome::Passed } else { Outcome::Timeout };
        assert_eq!(grades.unwrap().runs()[0].outcome(), outcome, "{words}");
    }
}

#[test]
fn children_end_with_their_program() {
    let folder = tempfile::tempdir().unwrap();
    let pulse = folder.path().join("pulse");
    for (last, outcome) in
        [("solve", Outcome::Passed), ("hang", Outcome::Timeout), ("flood", Outcome::TooMuchOutput)]
    {
        let program = Program::new(&*STUDENT, ["spawn:pulse:{file}", "await:{file}", last]);
        let exam = exam([3]).timeout(Duration::from_secs(if last == "hang" { 2 } else { 30 }));
        assert_eq!(only_run(exam, program.with_file(&pulse)).outcome(), outcome);
        assert!(has_stopped(&pulse), "{last}");
    }
}

#[cfg(unix)]
#[test]
fn a_child_that_leaves_the_group_with_the_pipes_is_not_waited_for() {
    let folder = tempfile::tempdir().unwrap();
    let release = folder.path().join("release");
    for child in ["escape:await:{file}", "escape:drip", "escape:flood-stderr"] {
        let program = Program::new(&*STUDENT, ["solve", child]).with_file(&release);
        let started = std::time::Instant::now();
        assert_eq!(only_run(exam([3]), program).outcome(), Outcome::Passed, "{child}");
        assert!(started.elapsed().as_secs() < 50, "{child} ran to its end");
    }
    std::fs::write(release, "").unwrap();
    std::thread::sleep(Duration::from_millis(200));
}

#[test]
fn output_may_be_4_mib_and_1_kib_a_move() {
    let room = (4 << 20) + 7 * 1024 - run("solve").stdout().unwrap().len();
    assert_eq!(run(&format!("solve blank:{room}")).outcome(), Outcome::Passed);
    assert_eq!(run(&format!("solve blank:{}", room + 1)).outcome(), Outcome::TooMuchOutput);
}

#[test]
fn up_to_64_kib_of_output_are_kept_and_the_last_4_kib_of_standard_error() {
    assert_eq!(run("blank:65536").stdout().map(<[u8]>::len), Some(65536));
    assert_eq!(run("blank:65537").stdout(), None);
    assert_eq!(run("warn:4095").stderr(), "e".repeat(4095) + "\n");
    let noisy = run("warn:3000000 solve warn:1");
    assert_eq!((noisy.has_passed(), noisy.stderr()), (true, &*("e".repeat(4093) + "\ne\n")));
}

#[test]
fn a_report_finds_the_line_before_up_to_64_kib_of_standard_error() {
    let report = |bytes: usize| format!("{:#}", run(&format!("warn:1 warn:{}", bytes - 3)));
    assert!(report(65536).contains("| e\n") && !report(65537).contains("| e\n"));
}

#[test]
fn a_long_output_is_graded_whole() {
    let run = only_run(exam([16]).timeout(Duration::from_secs(60)), student("solve"));
    assert_eq!((run.outcome(), run.report().moves()), (Outcome::Passed, 65535));
}
