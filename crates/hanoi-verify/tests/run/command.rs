//! `hanoi-verify run` from outside.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;

use crate::STUDENT;

/// Arguments are split at spaces, and `student` is that program.
pub fn verify(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-verify"));
    let word =
        |word| if word == "student" { STUDENT.as_os_str() } else { std::ffi::OsStr::new(word) };
    command.arg("run").args((!cfg!(target_os = "linux")).then_some("--unconfined"));
    command.args(args.split(' ').map(word)).env_remove("CLICOLOR_FORCE");
    command
}

fn column(output: &Output, field: &str) -> Vec<Value> {
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    lines.map(|line| line.unwrap()[field].clone()).collect()
}

#[test]
fn one_to_eight_disks_are_run_in_order() {
    let output = verify("--format json -- student solve").output().unwrap();
    assert_eq!(column(&output, "disks"), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!((output.status.code(), &column(&output, "file")[0]), (Some(0), &Value::Null));
}

#[test]
fn the_flags_for_the_puzzle_and_for_judging_apply() {
    for (args, code) in [
        ("2 --jobs 1 -- student say:Hello! detour solve", 0),
        ("2 --strict -- student say:Hello! solve", 1),
        ("2 --optimal -- student detour solve", 1),
        ("2 --to B -- student solve", 1),
        ("1 --template {to}<{from} -- student say:C<A", 0),
        ("1 --timeout 0.1 -- student solve hang", 1),
    ] {
        assert_eq!(verify(args).output().unwrap().status.code(), Some(code), "{args}");
    }
}

#[test]
fn a_file_that_cannot_be_started_spares_the_rest() {
    let name = format!("{{n}}{}", std::env::consts::EXE_SUFFIX);
    let class = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    // A copy could not be run while another test's new process held it open for writing.
    fs::hard_link(&*STUDENT, class.path().join(&name)).unwrap();
    let mut command = verify(&format!("1-2 --format json --each lost {name} -- {{file}} solve"));
    let output = command.current_dir(&class).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(column(&output, "outcome"), ["not-started", "not-started", "passed", "passed"]);
    assert!(String::from_utf8(output.stderr).unwrap().contains("lost"));
}

#[cfg(unix)]
#[test]
fn refusals() {
    let refusal = |args| {
        let output = verify(args).output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{args}");
        format!("$ hanoi-verify run {args}\n{}", String::from_utf8_lossy(&output.stderr))
    };
    let refusals = [
        "3",
        "./hanoi",
        "python3 hanoi.py",
        "--each . .. -- no-such-interpreter {file}",
        "--each lost.py -- student {file}",
        "--each a b -- student solve",
        "-- student {file}",
        "--timeout 0 -- student",
        "--timeout 1e99 -- student",
        "--memory 0 -- student",
        "--from 3,2//1 -- student",
        "--from C -- student",
        "33 --pegs 4 --variant cyclic --optimal -- student",
    ];
    insta::assert_snapshot!(refusals.map(refusal).join("\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_all_that_was_started() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
        let folder = tempfile::tempdir().unwrap();
        let pulse = folder.path().join("pulse");
        let mut command = verify(&format!(
            "--unconfined --timeout 50 -- student spawn:pulse:{} hang",
            pulse.display()
        ));
        let mut grader = command.env("TMPDIR", folder.path()).spawn().unwrap();
        while !pulse.exists() && grader.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&grader), signal).unwrap();
        assert_eq!(grader.wait().unwrap().signal(), Some(signal.as_raw()));
        assert!(crate::support::has_stopped(&pulse));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_the_programs_that_were_finished() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let pulse = folder.path().join("pulse");
    fs::write(folder.path().join("quick"), "solve").unwrap();
    fs::write(folder.path().join("slow"), format!("pulse:{}", pulse.display())).unwrap();
    let mut command =
        verify("1 --unconfined --jobs 1 --format csv --each quick slow -- student file:{file}");
    let mut grader =
        command.current_dir(&folder).stdout(std::process::Stdio::piped()).spawn().unwrap();
    while !pulse.exists() && grader.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&grader), Signal::INT).unwrap();
    let output = grader.wait_with_output().unwrap();
    assert!(!output.status.success());
    assert_eq!(output.stdout, b"file,passed,of,first_failure,reason\nquick,1,1,,\n");
}

#[cfg(target_os = "linux")]
#[test]
fn an_ignored_sigchld_changes_nothing() {
    let mut command = Command::new("env");
    command.args(["--ignore-signal=CHLD", env!("CARGO_BIN_EXE_hanoi-verify"), "run", "2", "--"]);
    assert!(command.arg(&*STUDENT).arg("solve").output().unwrap().status.success());
}
