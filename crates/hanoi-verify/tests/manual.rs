//! Runs the `console` examples of the README and of `docs/`, and compares what they print.
//!
//! A `$` line is a command, which a here-document may continue. In the output, a line of `…` stands
//! for any lines. Each page runs in a folder of its own, beside a link to `docs`.
//!
//! Cargo builds no other crate's program for a test, so under the name `hanoi` this is that program.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn main() -> ExitCode {
    if env::args_os().next().is_some_and(|name| Path::new(&name).ends_with("hanoi")) {
        return hanoi_cli::run(env::args_os()).into();
    } else if cfg!(target_os = "linux") {
        every_example_prints_what_its_page_shows();
    }
    ExitCode::SUCCESS
}

fn link(target: impl AsRef<Path>, name: PathBuf) {
    assert!(
        Command::new("ln").arg("-s").args([target.as_ref(), &name]).status().unwrap().success()
    );
}

fn run(command: &str, programs: &Path, folder: &Path) -> String {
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

fn every_example_prints_what_its_page_shows() {
    let docs = fs::read_dir(workspace().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let (programs, mut commands) = (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), 0);
    // A confined program could not follow a symbolic link out of `PATH`.
    fs::hard_link(env::current_exe().unwrap(), programs.path().join("hanoi")).unwrap();
    link(env!("CARGO_BIN_EXE_hanoi-verify"), programs.path().join("hanoi-verify"));
    for page in pages.chain([workspace().join("README.md")]) {
        let folder = tempfile::tempdir().unwrap();
        link(workspace().join("docs"), folder.path().join("docs"));
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let printed = run(command, programs.path(), folder.path());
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
