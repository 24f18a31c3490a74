//! `--memory`, and systems that give less than a search needs.

use insta::assert_snapshot;

use crate::{stdout, transcript};

/// By OEIS A160002, this takes 749 moves.
const ROW: &str = "13 --pegs 4 --variant adjacent";

#[test]
fn a_budget_that_is_too_small_or_unreadable_is_refused() {
    assert_snapshot!(transcript(&[
        &format!("{ROW} --memory 1"),
        &format!("count {ROW} --memory 1"),
        &format!("at {ROW} 1 --memory 1"),
        "count 3 --memory 0",
        "count 3 --memory 4G",
        "count 3 --memory -1",
    ]));
}

#[test]
fn solve_count_and_at_agree_within_each_budget() {
    for mib in [16, 512, 4096] {
        let args = format!("{ROW} --memory {mib}");
        assert_eq!(stdout(&format!("count {args}")), "749\n");
        let moves = stdout(&args);
        let middle = moves.lines().nth(374).unwrap();
        assert!(stdout(&format!("at {args} 375")).starts_with(&format!("375. {middle}\n")));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_the_system_will_not_give_is_a_refusal() {
    for (kib, args) in [
        (70_000, "count 30 --pegs 4 --variant cyclic"),
        (70_000, "count 30 --pegs 4 --variant cyclic --memory 4096"),
        (150_000, "count 15 --variant adjacent --from 15,14,13,12,11,10,9,8,7,6,5,4,3,2/1/"),
        (70_000, "generate 12 --pegs 4 --moves 70-80 --random start"),
    ] {
        let script = format!("ulimit -v {kib}; exec \"$0\" {args}");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, crate::HANOI]).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{args}: {errors}");
        assert!(errors.starts_with("error: the system would not give"), "{args}: {errors}");
    }
}
