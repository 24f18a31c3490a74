use std::time::Duration;

use hanoi_exam::run::{Outcome, Program};
use hanoi_grade::Verdict;

use crate::{STUDENT, exam, has_stopped, only_run, run, student};

#[test]
fn the_way_a_program_ends_outranks_its_moves() {
    for (words, outcome, exit_code) in [
        ("solve", Outcome::Passed, Some(0)),
        ("solve:{n}", Outcome::Passed, Some(0)),
        ("detour solve", Outcome::Passed, Some(0)),
        ("slip", Outcome::Failed, Some(0)),
        ("exit:0", Outcome::Failed, Some(0)),
        ("solve exit:3", Outcome::Passed, Some(3)),
        ("solve warn:1 exit:3", Outcome::Crashed, Some(3)),
        ("slip exit:3", Outcome::Crashed, Some(3)),
        ("ask expect:", Outcome::Passed, Some(0)),
        ("ask expect:no", Outcome::Passed, Some(0)),
        ("ask expect:please", Outcome::Crashed, Some(101)),
        ("flood", Outcome::TooMuchOutput, None),
        #[cfg(unix)]
        ("solve abort", Outcome::Crashed, None),
        #[cfg(unix)]
        ("solve close:exit:4", Outcome::Passed, Some(4)),
    ] {
        let run = run(words);
        assert_eq!((run.outcome(), run.exit_code()), (outcome, exit_code), "{words}");
    }
    assert_eq!(run("solve warn:1 exit:3").report().verdict(), Verdict::Optimal);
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
    let name = pulse.display();
    for (last, outcome) in
        [("solve", Outcome::Passed), ("hang", Outcome::Timeout), ("flood", Outcome::TooMuchOutput)]
    {
        let program = Program::new(
            &*STUDENT,
            [&format!("spawn:pulse:{name}"), &format!("await:{name}"), last],
        );
        let exam = exam([3]).timeout(Duration::from_secs(if last == "hang" { 2 } else { 30 }));
        assert_eq!(only_run(exam.unconfined(true), program).outcome(), outcome);
        assert!(has_stopped(&pulse), "{last}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_can_leave_the_group() {
    let folder = tempfile::tempdir().unwrap();
    let pulse = folder.path().join("pulse");
    let name = pulse.display();
    let program = Program::new(
        &*STUDENT,
        [&format!("escape:pulse:{name}"), &format!("await:{name}"), "solve"],
    );
    assert!(only_run(exam([3]).unconfined(true), program).has_passed());
    assert!(has_stopped(&pulse));
}

#[test]
fn the_input_may_be_replaced() {
    let exam = exam([3]).input("Ann\n{n}\n");
    assert!(only_run(exam, student("expect:Ann ask")).has_passed());
}

#[test]
fn a_crash_is_named_by_its_telling_line() {
    assert_eq!(run("dance").to_string(), "crashed: dance is nothing to do (exit status 101)");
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
