//! A right program in each language, as a first-year student might write it.

use hanoi_exam::class::Call;

use crate::{all_have, call, grade};

const SHELL: &str = r#"hanoi() {
    [ "$1" = 0 ] && return
    hanoi $(($1 - 1)) "$2" "$4" "$3"; echo "$2 -> $3"; hanoi $(($1 - 1)) "$4" "$3" "$2"
}
read -r n; hanoi "$n" A C B
"#;

const PYTHON: &str = r#"
def hanoi(n, a, c, b):
    if n:
        hanoi(n - 1, a, b, c); print("Move disk", n, "from", a, "to", c); hanoi(n - 1, b, c, a)
while n := int(input("How many disks (0 to quit)? ")):
    hanoi(n, "A", "C", "B")
"#;

const C: &str = r#"#include <stdio.h>
#include <conio.h>
void hanoi(int n, char a, char c, char b) {
    if (n) { hanoi(n - 1, a, b, c); printf("%c -> %c\n", a, c); hanoi(n - 1, b, c, a); }
}
void main() { int n; scanf("%d", &n); hanoi(n, 'A', 'C', 'B'); getch(); }
"#;

const CPP: &str = r#"#include <iostream>
void hanoi(int n, std::string a, std::string c, std::string b) {
    if (n) { hanoi(n - 1, a, b, c); std::cout << a << " to " << c << "\n"; hanoi(n - 1, b, c, a); }
}
int main() { int n; std::cin >> n; hanoi(n, "A", "C", "B"); }
"#;

const JAVA: &str = r#"package course; import java.util.*; public class Towers {
    // public class Old { private void hanoi(int n, char a, char c, char b) {
    String usage = "static void hanoi(int n) { }";
    private void hanoi(int n, char a, char c, char b) {
        if (n > 0) { hanoi(n - 1, a, b, c); System.out.println(a + " → " + c); hanoi(n - 1, b, c, a); }
    }
    public static void main(String[] args) {
        new Towers().hanoi(new java.util.Scanner(System.in).nextInt(), 'A', 'C', 'B');
    }
}
"#;

const JAVASCRIPT: &str = r#"import fs from "fs";
const hanoi = (n, a, c, b) => n ? [...hanoi(n - 1, a, b, c), [a, c], ...hanoi(n - 1, b, c, a)] : [];
for (const [a, c] of hanoi(+fs.readFileSync(0), "A", "C", "B")) console.log(a, "->", c);
"#;

const RUST: &str = r#"
fn hanoi(n: u32, a: &str, c: &str, b: &str) {
    if n > 0 { hanoi(n - 1, a, b, c); println!("{a} -> {c}"); hanoi(n - 1, b, c, a); }
}
fn main() { hanoi(std::env::args().nth(1).unwrap().parse().unwrap(), "A", "C", "B"); }
"#;

const PROGRAMS: [(&str, &str); 7] = [
    ("a.py", PYTHON),
    ("b.c", C),
    ("c.cpp", CPP),
    ("d.java", JAVA),
    ("e.js", JAVASCRIPT),
    ("f.rs", RUST),
    ("g.sh", SHELL),
];

/// Grades the programs, each changed in this way, and expects this problem of all.
#[track_caller]
fn expect(problem: &str, change: impl Fn(&str) -> String, call: Option<Call>) {
    all_have(problem, &grade(&PROGRAMS.map(|(name, text)| (name, change(text))), &[1, 3], call));
}

#[test]
fn right_programs_pass() {
    expect("", str::to_owned, None);
}

#[test]
fn a_call_stands_in_for_the_main_part() {
    let with_wrong_main = |text: &str| text.replace("\"C\"", "\"A\"").replace("'C'", "'A'");
    expect("", |text| with_wrong_main(text).replace("A C B", "A A B"), Some(call()));
}

#[test]
fn a_syntax_error_does_not_compile() {
    expect("does-not-compile", |text| format!(")\n{text}"), None);
}

#[test]
fn a_function_of_another_name_is_asked_for_by_name() {
    let text = format!("# hanoi() {{\n{}", SHELL.replace("hanoi", "towers"));
    let marks = grade(&[("a.sh", text)], &[1], Some(call()));
    assert!(marks["a"].feedback.contains("There is no function `hanoi`"));
}

#[test]
fn a_notebook_is_its_code_cells_without_the_lines_for_jupyter() {
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "markdown", "source": "# Move A to C"},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "!pip install x\n", "x = 1"]},
        {"cell_type": "code", "source": PYTHON, "outputs": [{"text": "A -> B"}]},
    ]});
    for call in [None, Some(call())] {
        all_have("", &grade(&[("a.ipynb", notebook.to_string())], &[1, 3], call));
    }
    all_have("no-program", &grade(&[("a.ipynb", r#"{"cells": ["#)], &[1], None));
}

#[test]
fn what_the_main_part_sets_up_is_kept_and_what_it_solves_is_not() {
    let python = "def hanoi(n, a, c, b):\n    print(count + 1, a, c)\nif __name__ == '__main__':\n    count = 0";
    let javascript = r#"const ask = require("prompt-sync")(); const moves = [];
        function hanoi(n, a, c, b) { moves.push([a, c]); return moves; }
        hanoi(ask("Disks?"), "A", "C", "B");"#;
    let files = [("a.py", python), ("b.js", javascript), ("c.sh", SHELL)];
    all_have("", &grade(&files, &[1], Some(call())));
}

#[test]
fn threads_child_processes_and_copies_work_confined() {
    let python = r#"
import asyncio, os, shutil, subprocess, tempfile, threading
open("a", "w").close()
os.mkdir("d"); shutil.copy("a", "d"); shutil.copy2("a", "b"); shutil.copytree("d", "e")
shutil.move("b", "e"); shutil.rmtree("d"); tempfile.TemporaryFile().close()
asyncio.run(asyncio.sleep(0))
thread = threading.Thread(target=subprocess.check_call, args=[["echo", "A -> C"]])
thread.start(); thread.join()
"#;
    let java = r#"import java.nio.file.*;
public class Threads { public static void main(String[] words) throws Exception {
    Path first = Files.writeString(Files.createTempFile("a", "b"), "A -> C");
    Path copy = Files.copy(first, Path.of("copy"), StandardCopyOption.COPY_ATTRIBUTES);
    new ProcessBuilder("true").start().waitFor();
    String move = Files.readString(copy);
    for (int i = 0; i < 100; i++) new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(300_000_000)).start();
    System.gc();
    java.util.concurrent.CompletableFuture.runAsync(() -> System.out.println(move)).get();
} }"#;
    let javascript = r#"const fs = require("fs");
fs.writeFileSync("a", require("child_process").execSync("echo 'A -> C'"));
fs.promises.copyFile("a", "b").then(() => console.log(fs.readFileSync("b", "utf8")));"#;
    let cpp = r#"#include <cstdio>
#include <thread>
int main() { std::thread([] { std::puts("A -> C"); }).join(); }"#;
    let rust = r#"fn main() {
    std::fs::write("a", "A -> C").unwrap();
    std::fs::copy("a", "b").unwrap();
    std::thread::spawn(|| std::process::Command::new("cat").arg("b").status()).join().unwrap().unwrap();
}"#;
    let shell =
        "set -e; echo 'A -> B' > a; cp -p a b; sed -i s/B/C/ b; mv b c; touch c; sort <(cat c)";
    let files = [
        ("a.py", python),
        ("b.java", java),
        ("c.js", javascript),
        ("d.cpp", cpp),
        ("e.rs", rust),
        ("f.sh", shell),
    ];
    all_have("", &grade(&files, &[1], None));
}
