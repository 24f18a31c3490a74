//! The `hanoi-verify` program from outside.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use insta_cmd::assert_cmd_snapshot;

const RIGHT: &str = "A -> B\nA -> C\nB -> C\n";
const LONGER: &str = "A -> C\nC -> B\nA -> C\nB -> C\n";
const ILLEGAL: &str = "My answer:\nMove disk 1 from A to C\nMove disk 2 from A to C\n";

/// Arguments are split at spaces.
fn verify(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-verify"));
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command
}

#[test]
fn every_verdict_for_a_person_and_as_json() {
    for (name, answer) in [
        ("optimal", RIGHT),
        ("solved", LONGER),
        ("unfinished", "1 3\n1 2\n3 2\n"),
        ("illegal", ILLEGAL),
        ("unreadable", "1 2\n"),
    ] {
        assert_cmd_snapshot!(name, verify("check 2").pass_stdin(answer));
        assert_cmd_snapshot!(
            format!("{name}_json"),
            verify("check 2 --format json").pass_stdin(answer)
        );
    }
}

#[test]
fn the_best_known_is_called_so() {
    assert_cmd_snapshot!(verify("check 1 --pegs 5 --optimal").pass_stdin("A -> E"));
}

#[test]
fn control_characters_are_escaped() {
    assert_cmd_snapshot!(verify("check 2").pass_stdin("B -> C \x1b[2J\x07\u{202E}é"));
}

#[cfg(unix)]
#[test]
fn a_class_with_one_file_missing() {
    let class = tempfile::tempdir().unwrap();
    for (name, answer) in [("a.txt", RIGHT), ("b.txt", LONGER), ("c.txt", ILLEGAL), ("d.txt", "")] {
        fs::write(class.path().join(name), answer).unwrap();
    }
    assert_cmd_snapshot!(
        verify("check 2 --optimal a.txt b.txt lost.txt c.txt d.txt").current_dir(&class)
    );
}

#[test]
fn a_batch_with_malformed_rows() {
    let rows = [
        r#"{"id": 12345678901234567890123, "disks": 1, "answer": "A -> C"}"#,
        "",
        "not json",
        r#"{"id": "cut", "disks": 1, "answer": "A -"#,
        r#"{"id": "no answer", "disks": 1}"#,
        r#"{"id": "bad peg", "disks": 1, "to": "D", "answer": ""}"#,
        r#"{"id": "bad variant", "disks": 1, "variant": "round", "answer": ""}"#,
        r#"{"disks": 2, "answer": [[1, 0, 1], [2, 0, 1]]}"#,
    ];
    assert_cmd_snapshot!(verify("batch --jobs 2").pass_stdin(rows.join("\r\n")));
}

#[test]
fn a_batch_of_nested_rows_split_by_two_fields() {
    let rows = [("模型", "10"), ("模型", "2.0"), ("b\\u001b[2J", "0.5"), ("模型", "2")].map(
        |(model, heat)| {
            format!(
                r#"{{"n": 1, "reply": {{"model": "{model}", "text": "A -> C"}}, "heat": {heat}}}"#
            )
        },
    );
    let args = "batch --field disks=/n --field answer=/reply/text --field model=/reply/model \
                --keep n --by model,heat";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rows"), rows.join("\n")).unwrap();
    let output = verify(args).arg(folder.path().join("rows")).output().unwrap();
    let first = String::from_utf8(output.stdout).unwrap().lines().next().unwrap().to_owned();
    assert!(first.ends_with(r#""kept":{"n":1,"model":"模型","heat":10}}"#), "{first}");
    insta::assert_snapshot!(String::from_utf8(output.stderr).unwrap());
}

#[test]
fn a_batch_fails_only_if_its_pointer_finds_no_answer_at_all() {
    let (folder, args) = (tempfile::tempdir().unwrap(), "batch rows --field answer=/reply/text");
    let failed = "{\"disks\": 1, \"reply\": null}\n";
    let answered = "{\"disks\": 1, \"reply\": {\"text\": \"No.\"}}\n";
    for (rows, exit_code) in [([failed, answered], 0), ([failed, failed], 2), (["", ""], 0)] {
        fs::write(folder.path().join("rows"), rows.concat()).unwrap();
        let output = verify(args).current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(exit_code), "{rows:?}");
    }
}

#[test]
fn a_batch_writes_its_table_and_its_plot_but_never_over_its_rows() {
    let (folder, rows) = (tempfile::tempdir().unwrap(), r#"{"disks": 1, "answer": "A -> C"}"#);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let exit_code = |args| verify(args).current_dir(&folder).output().unwrap().status.code();
    fs::write(folder.path().join("rows"), rows).unwrap();
    assert_eq!(exit_code("batch rows --summary table.csv --plot plot.svg"), Some(0));
    assert!(read("table.csv").starts_with("disks,rows,") && read("plot.svg").starts_with("<svg"));
    for args in [
        "batch rows --summary ./rows",
        "batch rows --summary plot.svg --plot plot.svg",
        "batch rows --plot plot.png",
        "batch rows --summary lost/table.csv",
    ] {
        assert_eq!(exit_code(args), Some(2), "{args}");
    }
    assert!(read("rows") == rows && read("plot.svg").starts_with("<svg"));
}

#[cfg(unix)]
#[test]
fn streams_that_do_not_block_are_waited_for() {
    use std::{io, thread, time::Duration};

    let ((input, mut rows), (mut results, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    rustix::io::ioctl_fionbio(&input, true).unwrap();
    rustix::io::ioctl_fionbio(&output, true).unwrap();
    let mut child =
        verify("batch").stdin(input).stdout(output).stderr(Stdio::null()).spawn().unwrap();
    // The input is empty at first, and then the results are far more than a pipe holds.
    thread::sleep(Duration::from_millis(100));
    rows.write_all("{\"disks\":0,\"answer\":\"\"}\n".repeat(2000).as_bytes()).unwrap();
    drop(rows);
    thread::sleep(Duration::from_millis(100));
    assert_eq!(io::read_to_string(&mut results).unwrap().lines().count(), 2000);
    assert!(child.wait().unwrap().success());
}

#[test]
fn sweeps() {
    let timings =
        vec![(r" +\d+\.\d  ", "  [rate]  "), (r#""seconds":[^,}]+"#, r#""seconds":[time]"#)];
    insta::with_settings!({filters => timings}, {
        assert_cmd_snapshot!("sweep_table", verify("sweep 0,2-3"));
        assert_cmd_snapshot!("sweep_sample", verify("sweep 64-65 --sample --jobs 2"));
        assert_cmd_snapshot!("sweep_json", verify("sweep 8 --pegs 4 --from B --to A --format json"));
    });
}

#[test]
fn the_most_jobs_are_allowed() {
    assert!(verify("sweep 1 --jobs 1024").output().unwrap().status.success());
}

#[test]
fn the_help_of_run_shows_its_placeholder() {
    let help = String::from_utf8(verify("run --help").output().unwrap().stdout).unwrap();
    assert_eq!(help.matches("{n}").count(), 3, "{help}");
}

#[test]
fn refusals() {
    let refusal = |args| {
        let output = verify(args).output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]), "{args}");
        format!("$ hanoi-verify {args}\n{}", String::from_utf8_lossy(&output.stderr))
    };
    let refusals = [
        "sweep 9-3",
        "sweep 1-99999",
        "sweep 49",
        "sweep 3 --from 3,2//1",
        "sweep 3 --pegs 4 --algorithm bitwise",
        "sweep --jobs 0",
        "sweep --jobs 1025",
        "sweep 3 --from C",
        "check 3 --from C",
        "check 33 --pegs 4 --variant cyclic --optimal",
        "check 3 --template {disk}",
        "check 3 - -",
        "check 3 --any-pegs --to B",
        "check 3 --any-pegs --pegs L,M,R",
        "check 3 --any-pegs --variant cyclic",
        "batch --field answer",
        "batch --field answer=reply.text",
        "batch --field anwser=/reply",
        "batch --field id=/a --field id=/b",
        "batch --by /reply/model",
        "batch -o results.jsonl",
        "run 1-3 python3 hanoi.py",
        "run --each 1-3 -- python3 {file}",
        "chek 3",
        "3 answer.txt",
        "--strict check 3",
    ];
    insta::assert_snapshot!(refusals.map(refusal).join("\n"));
}

/// The exit code when nobody reads the output.
fn exit_code_unheard(args: &str, input: &str) -> Option<i32> {
    let mut child = verify(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.stderr, b"");
    output.status.code()
}

#[test]
fn a_closed_pipe_is_quiet_and_changes_no_exit_code() {
    assert_eq!(exit_code_unheard("check 2", RIGHT), Some(0));
    assert_eq!(exit_code_unheard("check 2", ILLEGAL), Some(1));
    assert_eq!(exit_code_unheard("batch", r#"{"disks": 3, "answer": "no"}"#), Some(0));
    assert_eq!(exit_code_unheard("batch", "{}"), Some(2));
}

#[test]
fn bash_finds_the_flags_of_every_command() {
    let script = String::from_utf8(verify("completions bash").output().unwrap().stdout).unwrap();
    let states = script.lines().filter_map(|line| line.trim().strip_prefix("cmd=\"hanoi"));
    let cases: Vec<_> = states.map(|state| format!(" hanoi{}", state.replace('"', ")"))).collect();
    assert!(cases.len() > 5 && cases.iter().all(|case| script.contains(case)), "{cases:?}");
}

#[test]
fn zsh_offers_flags_after_the_number_of_disks() {
    let script = String::from_utf8(verify("completions zsh").output().unwrap().stdout).unwrap();
    assert!(script.contains("'*:files -- ") && !script.contains("'*::"), "{script}");
}

#[test]
fn help() {
    assert_cmd_snapshot!(verify("--help"));
}

#[test]
#[cfg(target_os = "linux")]
fn without_memory_for_a_search_answers_are_judged_and_their_optimum_is_null() {
    let row = r#"{"disks": 15, "pegs": 4, "variant": "cyclic", "answer": "A -> B"}"#;
    let script = format!("ulimit -v 70000; yes '{row}' | head -n 9 | \"$0\" batch --jobs 64");
    let program = env!("CARGO_BIN_EXE_hanoi-verify");
    let output = Command::new("sh").args(["-c", &script, program]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let results = String::from_utf8(output.stdout).unwrap();
    assert_eq!(results.matches(r#""verdict":"unfinished""#).count(), 9);
    assert_eq!(results.matches(r#""optimal_moves":null"#).count(), 9);
}
