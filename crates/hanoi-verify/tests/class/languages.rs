//! A right program in each language, as a first-year student might write it. A language whose
//! toolchain is not installed is passed over.

use crate::{Desk, SOLVER};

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

const JAVA: &str = r#"package course;
public class Towers {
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

const CALL: &str = r#"hanoi({n}, "A", "C", "B")"#;

const PROGRAMS: [(&str, &str, &str); 7] = [
    ("python3", "a.py", PYTHON),
    ("gcc", "b.c", C),
    ("g++", "c.cpp", CPP),
    ("javac", "d.java", JAVA),
    ("node", "e.js", JAVASCRIPT),
    ("rustc", "f.rs", RUST),
    ("bash", "g.sh", SOLVER),
];

/// Grades the programs, each changed in this way, and expects this of every row.
fn expect(change: impl Fn(&str) -> String, more: &[&str], row: &str) {
    let desk = Desk::with(&[]);
    for (_, name, text) in PROGRAMS.iter().filter(|(tool, ..)| which::which(tool).is_ok()) {
        desk.write(&format!("class/{name}"), change(text));
    }
    desk.grade(&[&["class", "1,3", "--timeout", "60"], more].concat());
    let are_all_so = desk.rows().iter().all(|own| own.ends_with(row));
    assert!(are_all_so, "{}", desk.read("out/gradebook.csv"));
}

#[test]
fn right_programs_pass() {
    expect(str::to_owned, &[], ",2,2,100,");
}

#[test]
fn a_call_stands_in_for_the_main_part() {
    let with_wrong_main = |text: &str| text.replace("\"C\"", "\"A\"").replace("'C'", "'A'");
    expect(|text| with_wrong_main(text).replace("A C B", "A A B"), &["--call", CALL], ",2,2,100,");
}

#[test]
fn a_syntax_error_does_not_compile() {
    expect(|text| format!(")\n{text}"), &[], ",0,2,0,does-not-compile");
}

#[test]
fn a_function_of_another_name_is_asked_for_by_name() {
    let desk = Desk::with(&[("a.sh", &SOLVER.replace("hanoi", "towers"))]);
    desk.grade(&["class", "1", "--call", CALL]);
    assert!(desk.read("out/feedback/a.txt").contains("There is no function `hanoi`"));
}

#[test]
fn what_the_main_part_sets_up_is_kept_and_what_it_solves_is_not() {
    let python = "def hanoi(n, a, c, b):\n    print(count + 1, a, c)\nif __name__ == '__main__':\n    count = 0";
    let javascript = r#"const ask = require("prompt-sync")(); const moves = [];
        function hanoi(n, a, c, b) { moves.push([a, c]); return moves; }
        hanoi(ask("Disks?"), "A", "C", "B");"#;
    let desk = Desk::with(&[]);
    for (tool, name, text) in [
        ("python3", "class/a.py", python),
        ("node", "class/b.js", javascript),
        ("bash", "class/c.sh", SOLVER),
    ] {
        if which::which(tool).is_ok() {
            desk.write(name, text);
        }
    }
    assert!(desk.grade(&["class", "1", "--call", CALL]).status.success(), "{:?}", desk.rows());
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
    let desk = Desk::with(&[("shell.sh", shell)]);
    for (tool, name, text) in [
        ("python3", "class/python.py", python),
        ("javac", "class/java.java", java),
        ("node", "class/javascript.js", javascript),
        ("g++", "class/cpp.cpp", cpp),
        ("rustc", "class/rust.rs", rust),
    ] {
        if which::which(tool).is_ok() {
            desk.write(name, text);
        }
    }
    let output = desk.grade(&["class", "1", "--timeout", "60"]);
    assert!(output.status.success(), "{}", desk.read("out/gradebook.csv"));
}
