//! What a program can and cannot reach.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::time::Duration;

use hanoi_exam::run::{Outcome, Program};

use crate::{exam, only_run, run, student};

#[test]
fn a_program_reaches_nothing_of_its_callers_unless_it_is_unconfined() {
    let folder = tempfile::tempdir().unwrap();
    let scripts = tempfile::tempdir().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let private = folder.path().join("gradebook.csv");
    fs::write(&private, "marks").unwrap();
    let acts = [
        format!("read:{}", private.display()),
        format!("empty:{}", private.display()),
        format!("create:{}", folder.path().join("new").display()),
        format!("connect:{}", listener.local_addr().unwrap()),
        "variable:CARGO_MANIFEST_DIR".into(),
        "signal".into(),
    ];
    // A file that the command itself named could be read.
    let program = |(index, act): (usize, &String)| {
        let script = scripts.path().join(index.to_string());
        fs::write(&script, act).unwrap();
        student("file:{file} solve").with_file(script)
    };
    let programs: Vec<_> = acts.iter().enumerate().map(program).collect();
    for (act, program) in acts.iter().zip(&programs) {
        assert_eq!(only_run(exam([1]), program.clone()).outcome(), Outcome::Crashed, "{act}");
    }
    assert_eq!(fs::read_to_string(&private).unwrap(), "marks");
    for (act, program) in acts.iter().zip(programs) {
        assert!(only_run(exam([1]).unconfined(true), program).has_passed(), "{act}");
    }
}

#[test]
fn every_run_has_a_folder_of_its_own_that_is_removed() {
    let grades = exam(1..=6).grade(&[student("create:out.txt where solve")]).unwrap().remove(0);
    for run in grades.unwrap().runs() {
        assert!(run.has_passed() && run.stderr().starts_with('/'), "{run:#}");
        assert!(!Path::new(run.stderr()).exists());
    }
}

#[test]
fn memory_and_files_are_capped() {
    let with_64_mib = |words| only_run(exam([1]).memory(64), student(words)).outcome();
    assert_eq!(with_64_mib("hold:40 solve"), Outcome::Passed);
    assert_eq!(with_64_mib("hold:40 hold:40 solve"), Outcome::Crashed);
    assert!(run("fill:64 solve").has_passed());
    assert!(run("fill:65 solve").to_string().contains("over 64 MiB"));
}

#[test]
fn the_cap_on_memory_counts_all_of_a_runs_processes() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script");
    fs::write(&script, "hold:40 hang").unwrap();
    let program = student("spawn:file:{file} file:{file}").with_file(script);
    let run = only_run(exam([1]).memory(64), program);
    assert_eq!(run.to_string(), "crashed: it took over 64 MiB of memory");
}

fn shell(script: &str) -> String {
    let exam = exam([1]).timeout(Duration::from_secs(60));
    let run = only_run(exam, Program::new("bash", ["-c", &format!("{script}; echo A C")]));
    if run.has_passed() { "passed".into() } else { run.to_string() }
}

#[test]
fn a_run_may_have_64_processes() {
    let with_children = |count, seconds| {
        shell(&format!("for ((i = 0; i < {count}; i++)); do sleep 60 & done; sleep {seconds}"))
    };
    // The shell and its last `sleep` count too.
    assert_eq!(with_children(62, 1), "passed");
    assert_eq!(with_children(63, 60), "crashed: it had over 64 processes at once");
}

#[test]
fn a_run_may_write_256_mib_to_its_folder() {
    let over = "crashed: it wrote over 256 MiB to its folder";
    assert_eq!(shell("truncate -s 64M a b c d"), "passed");
    assert_eq!(shell("truncate -s 64M a b c d; echo > e"), over);
    assert_eq!(shell("mkdir -p x/.y; cd x/.y; truncate -s 60M a b c d e; sleep 60"), over);
    let removed = "for f in a b c d e; do exec {open}> $f; truncate -s 60M $f; rm $f; done";
    assert_eq!(shell(&format!("{removed}; sleep 60")), over);
}

#[test]
fn a_command_can_start_what_it_has_compiled() {
    if which::which("gcc").is_ok() {
        let compile = "echo 'int main() {}' | gcc -x c -";
        let script = format!("{compile} && ./a.out && {compile} -o b && ./b || exit");
        assert_eq!(shell(&script), "passed");
    }
}
