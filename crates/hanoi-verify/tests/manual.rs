//! Runs the `console` examples of the README and of `docs/`, and compares what they print.
//!
//! A `$` line is a command, which a here-document may continue. In the output, a line of `…` stands
//! for any lines. Each page runs in an empty folder of its own.
#![cfg(all(unix, feature = "cli"))]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn run(command: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_hanoi-verify")).parent().unwrap();
    assert!(programs.join("hanoi").exists(), "this test needs both programs: run `cargo test`");
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{command}")])
        .env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()))
        .env("NO_COLOR", "1")
        .current_dir(folder)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// Each command of the page, with the output shown for it.
fn examples(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```\n").next().unwrap());
    blocks.flat_map(|block| block.split("\n$ ").skip(1)).map(|example| {
        let end = example.find("\nEOF").map(|start| start + "\nEOF".len()).or(example.find('\n'));
        let (command, output) = example.split_at(end.unwrap_or(example.len()));
        (command, output.strip_prefix('\n').unwrap_or(output))
    })
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["…", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let docs = fs::read_dir(workspace().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut commands = 0;
    for page in pages.chain([workspace().join("README.md")]) {
        let folder = tempfile::tempdir().unwrap();
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let printed = run(command, folder.path());
            let [shown, lines]: [Vec<_>; 2] = [shown, &printed].map(|text| text.lines().collect());
            assert!(matches(&shown, &lines), "{page:?}: `{command}` printed\n{printed}");
            commands += 1;
        }
        // A picture in `docs/` is what the example of the same name makes.
        for made in fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap()) {
            if made.path().extension().is_some_and(|extension| extension == "svg") {
                let kept = fs::read(workspace().join("docs").join(made.file_name())).unwrap();
                assert!(
                    fs::read(made.path()).unwrap() == kept,
                    "{made:?} has changed: make it again"
                );
            }
        }
    }
    assert!(commands > 20, "only {commands} examples were found");
}
