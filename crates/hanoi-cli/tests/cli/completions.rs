//! Each shell's completions, in that shell. A shell that is not installed is passed over.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::terminal::Session;
use crate::{HANOI, stdout};

/// What is typed before the Tab key, and the word that it must become.
const CASES: [(&str, &str); 8] = [
    ("hanoi ex", "explain"),
    ("hanoi explain 3 --ca", "--calls"),
    ("hanoi show 3 --format an", "animation"),
    ("hanoi 3 --alg", "--algorithm"),
    ("hanoi 3 --format ju", "judge"),
    ("hanoi --format tr", "triples"),
    ("hanoi --pegs 4 3 --variant cy", "cyclic"),
    ("hanoi completions z", "zsh"),
];

fn shell(name: &str, flags: &[&str]) -> Option<Command> {
    // The script is made even where it cannot be tried.
    assert!(stdout(&format!("completions {name}")).contains("calls"));
    Command::new(name).arg("--version").output().ok()?;
    let mut shell = Command::new(name);
    shell.args(flags).env("HANOI", HANOI);
    Some(shell)
}

fn assert_completes(name: &str, flags: &[&str], script: &str) {
    for (line, word) in CASES {
        let Some(mut shell) = shell(name, flags) else { return };
        let output = shell.args(["-c", script]).env("LINE", line).output().unwrap();
        let offered = String::from_utf8(output.stdout).unwrap();
        assert_eq!(
            offered.lines().map(|it| it.split('\t').next().unwrap()).collect::<Vec<_>>(),
            [word],
            "{line}"
        );
    }
}

#[test]
fn bash() {
    let script = r#"source <("$HANOI" completions bash)
        COMP_WORDS=($LINE) COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _hanoi hanoi "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf '%s\n' "${COMPREPLY[@]}""#;
    assert_completes("bash", &["--norc"], script);
}

#[test]
fn fish() {
    assert_completes(
        "fish",
        &["--no-config"],
        "$HANOI completions fish | source; complete -C $LINE",
    );
}

/// Zsh completes only in its line editor, so the completed line is run, by a stand-in that echoes.
#[test]
fn zsh() {
    let Some(zsh) = shell("zsh", &["-f", "+m"]) else { return };
    let mut zsh = Session::start(zsh);
    zsh.type_in("autoload compinit; compinit -u -D; source <($HANOI completions zsh)\n");
    zsh.type_in("hanoi() { echo \"<${@[-1]%=}>\" }; echo ${:-rea}dy\n");
    zsh.expect("ready");
    for (line, word) in CASES {
        zsh.type_in(&format!("{line}\t\n"));
        zsh.expect(&format!("<{word}>"));
    }
}
