//! Which of its caller's files a program can read.

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::command::verify;

/// A machine with a home folder. Each of its files holds its own path, and each script prints them
/// all to standard error, as far as it can.
struct Machine(TempDir);

impl Machine {
    fn with(files: &[&str], scripts: &[&str]) -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        fs::create_dir(machine.path("home")).unwrap();
        let mut script = String::new();
        for name in files {
            machine.write(name, &format!("{name}\n"));
            script += &format!("cat {:?} >&2 2> /dev/null\n", machine.path(name));
        }
        for name in scripts {
            machine.write(name, &script);
        }
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// `hanoi-verify run`, called from this folder. Arguments are split at spaces.
    fn verify(&self, folder: &str, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-verify"));
        command.args(["run", "1", "--format", "json"]).args(args.split(' '));
        command.current_dir(self.path(folder)).env("HOME", self.path("home"));
        command
    }

    /// What each program has read.
    fn seen(&self, folder: &str, args: &str) -> Vec<String> {
        stderr_of(&mut self.verify(folder, args))
    }
}

fn stderr_of(command: &mut Command) -> Vec<String> {
    let output = command.output().unwrap().stdout;
    let runs = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    runs.map(|run| run.unwrap()["stderr"].as_str().unwrap().trim().replace('\n', " ")).collect()
}

#[test]
fn hidden_files_are_out_of_reach_at_any_depth_unless_they_are_named() {
    let files = ["work/a", "work/.env", "work/.git/config", "work/x/y/.env", "work/x/y/b"];
    let machine = Machine::with(&files, &["work/spy"]);
    assert_eq!(machine.seen("work", "-- sh spy"), ["work/a work/x/y/b"]);
    assert_eq!(machine.seen("work", "-- sh spy ."), ["work/a work/x/y/b"]);
    assert_eq!(machine.seen("work", "-- sh spy .env"), ["work/a work/.env work/x/y/b"]);
    machine.write("work/list", "echo $(ls -A) >&2");
    assert_eq!(machine.seen("work", "-- sh list"), ["a list spy x"]);
}

#[test]
fn from_the_home_folder_or_above_only_what_is_named_is_in_reach() {
    let files = ["home/notes.txt", "home/lib/a", "home/lib/.key", "home/hw/in1.txt"];
    let machine = Machine::with(&files, &["home/hw/spy"]);
    assert_eq!(machine.seen("home", "-- sh hw/spy"), [""]);
    assert_eq!(machine.seen("", "-- sh home/hw/spy a:"), [""]);
    assert_eq!(
        machine.seen("home", "-- sh hw/spy lib hw/in{n}.txt"),
        ["home/lib/a home/hw/in1.txt"]
    );
    machine.write("home/list", "echo $(ls -A) >&2");
    assert_eq!(machine.seen("home", "-- sh list"), ["list"]);
}

#[test]
fn each_program_reads_the_largest_folder_that_is_its_own() {
    let files = ["c/answers", "c/ada/data", "c/ada/.env", "c/bo/data"];
    let machine = Machine::with(&files, &["c/ada/src/spy", "c/bo/spy", "c/cy"]);
    let seen = machine.seen("c", "--each ada/src/spy bo/spy cy -- sh {file}");
    assert_eq!(seen, ["c/ada/data", "c/bo/data", ""]);
    let seen = machine.seen("home", "--each ../c/ada ../c/bo -- sh ../c/cy {file}");
    assert_eq!(seen, ["c/ada/data", "c/bo/data"]);
    // A folder that the command names is shared, but for the classmates' parts of it.
    let seen = machine.seen("c", "--each ada/src/spy bo/spy -- sh {file} .");
    assert_eq!(seen, ["c/answers c/ada/data", "c/answers c/bo/data"]);
}

#[test]
fn a_lone_file_does_not_open_all_the_folders_above_it() {
    let machine =
        Machine::with(&["c/answers", "c/ada/data", "home/notes"], &["c/ada/spy", "home/spy"]);
    assert_eq!(machine.seen("c/ada", "--each spy -- sh {file}"), ["c/ada/data"]);
    assert_eq!(machine.seen("home", "--each ../c/ada/spy -- sh {file}"), ["c/ada/data"]);
    assert_eq!(machine.seen("home", "--each spy -- sh {file}"), [""]);
}

#[test]
fn neither_the_name_of_a_students_file_nor_a_link_widens_its_reach() {
    let machine = Machine::with(&["c/answers", "c/.env", "c/bo/work"], &["c/x;answers"]);
    for (link, target) in [("c/ada/work", "../bo/work"), ("c/cy/work", "../.env")] {
        fs::create_dir(machine.path(link).parent().unwrap()).unwrap();
        symlink(target, machine.path(link)).unwrap();
    }
    machine.write("c/show", r#"cat "$1" >&2 2> /dev/null"#);
    let seen = machine.seen("c", "--each ada/work bo/work cy/work -- sh show {file}");
    assert_eq!(seen, ["", "c/bo/work", ""]);
    assert_eq!(machine.seen("c", "--each x;answers show -- sh {file}"), ["", ""]);
}

#[test]
fn a_toolchains_parts_are_known_by_their_whole_names() {
    let files = ["t/lib/a", "t/library/a", "t/binder/a", "t/config", "t/versions.txt", "u/lib/a"];
    let machine = Machine::with(&files, &["work/spy"]);
    let [bin, scripts] = ["t/bin", "u/scripts"].map(|name| machine.path(name));
    for folder in [&bin, &scripts] {
        fs::create_dir(folder).unwrap();
    }
    let path = format!("{}:{}:{}", bin.display(), scripts.display(), env::var("PATH").unwrap());
    assert_eq!(stderr_of(machine.verify("work", "-- sh spy").env("PATH", path)), ["t/lib/a"]);
}

#[test]
fn packages_that_pip_installed_for_the_user_are_in_reach() {
    let package = "home/.local/lib/python3.12/site-packages/a.py";
    let moved = "base/lib/python3.12/site-packages/a.py";
    let machine = Machine::with(&[package, moved, "home/.local/share/keys"], &["work/spy"]);
    let mut command = machine.verify("work", "-- sh spy");
    assert_eq!(stderr_of(command.env_remove("PYTHONUSERBASE")), [package]);
    assert_eq!(stderr_of(command.env("PYTHONUSERBASE", machine.path("base"))), [moved]);
}

#[test]
fn from_the_folder_for_temporary_files_no_other_run_is_in_reach() {
    let machine = Machine::with(&[], &[]);
    // Each of two runs at once writes a file, waits for the other's, and prints all that it can.
    let script = "echo $1 > mine; until [ $(ls ../.hanoi-*/mine | wc -l) = 2 ]; do sleep 0.1; done
        cat ../.hanoi-*/mine >&2 2> /dev/null; sleep 2";
    machine.write("work/spy", script);
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-verify"));
    command.args("run 1-2 --jobs 2 --timeout 60 --format json -- sh spy {n}".split(' '));
    command.current_dir(machine.path("work")).env("TMPDIR", machine.path("work"));
    assert_eq!(stderr_of(&mut command), ["1", "2"]);
}

#[test]
fn the_callers_files_can_be_read_and_not_changed() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["out.txt", "grades.csv"] {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    for (act, passes) in
        [("read:grades.csv", true), ("empty:grades.csv", false), ("empty:out.txt", true)]
    {
        let output = verify(&format!("1 -- student {act} solve")).current_dir(&folder).output();
        assert_eq!(output.unwrap().status.success(), passes, "{act}");
    }
    for name in ["out.txt", "grades.csv"] {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
    }
}

#[test]
fn a_file_that_the_grader_was_started_with_is_closed() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let script = r#"exec 42>> "$1"; "$0" run 1 -- bash -c 'echo written >&42; echo A C'"#;
    let mut shell = Command::new("bash");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_hanoi-verify")]).arg(log.path());
    assert!(shell.output().unwrap().status.success());
    assert_eq!(fs::read_to_string(&log).unwrap(), "");
}
