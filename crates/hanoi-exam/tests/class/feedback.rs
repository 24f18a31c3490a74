//! What beginners are told.

use hanoi_exam::class::Returns;

use crate::{call, grade};

const RIGHT: &str = r#"def hanoi(n, source, target, spare):
    """hanoi(n - 1, source, spare, target) comes first."""
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)

hanoi(int(input("Disks? ")), "A", "C", "B")
"#;

const FIRST_CALL: &str = "hanoi(n - 1, source, spare, target)\n";
const SECOND_CALL: &str = "hanoi(n - 1, spare, target, source)";
const PRINT: &str = r#"print(f"Move disk {n} from {source} to {target}")"#;

#[test]
fn each_slip_is_told_truly() {
    if which::which("python3").is_err() {
        return;
    }
    let files = [
        ("base_case.py", RIGHT.replace("n == 0", "n == 1")),
        ("boards.py", RIGHT.replace(PRINT, r"print('0 0 0\n0 0 1')")),
        ("file.py", RIGHT.replace("{target}\")", "{target}\", file=open('moves.txt', 'a'))")),
        (
            "first_call.py",
            RIGHT.replace(FIRST_CALL, "hanoi(n - 1,\n        source, target, spare)\n"),
        ),
        ("no_f.py", RIGHT.replace("print(f", "print(")),
        (
            "own_pegs.py",
            RIGHT.replace(r#""A", "C", "B""#, "'red', 'blue', 'green'").replace(SECOND_CALL, ""),
        ),
        (
            "returns.py",
            RIGHT.replace(
                FIRST_CALL,
                &format!("if n == 1: return {PRINT}\n    return {FIRST_CALL}"),
            ),
        ),
        ("second_call.py", RIGHT.replace(SECOND_CALL, "hanoi(n - 1, spare, source, target)")),
        ("total.py", format!("{RIGHT}print('Total moves:', 0)")),
        ("typo.py", RIGHT.replace(PRINT, &format!("{PRINT} if n == 1 else print('And another')"))),
    ];
    let marks = grade(&files, &[1, 2, 3, 4], None);
    let texts: Vec<_> = marks.into_values().map(|mark| mark.feedback).collect();
    insta::assert_snapshot!(texts.join("\n--------\n"));
}

#[test]
fn the_call_to_mend_is_quoted_in_every_language() {
    let c = r#"#include <stdio.h>
void hanoi(int, char, char, char);
int main() { int n; scanf("%d", &n); hanoi(n, 'A', 'C', 'B'); }
void hanoi(int n, char a, char c, char b)
{ if (n) { hanoi(n - 1, a, b, c); printf("%c %c\n", a, c); /* hanoi(n - 1, b, c, a); */
hanoi(n - 1, b, a, c); } }"#;
    let java = r#"public class T {
    static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    static void go(int n, char a, char c, char b) throws Exception {
        if (n == 0) return;
        go(n - 1, a, b, c); System.out.println(a + " -> " + c);
        go(n - 1, b, a, c);
    }
    public static void main(String[] x) throws Exception { go(Integer.parseInt(x[0]), 'A', 'C', 'B'); }
}"#;
    let javascript = "\n\nconst go = (n, a, c, b) => n == 0 ? [] : [
    ...go(n - 1, a, b, c),
    `${a} -> ${c}`,
    ...go(n - 1, b, a, c)];
console.log(go(+process.argv[2], 'A', 'C', 'B').join('\\n'));";
    let rust = r#"
fn go<'a>(n: u32, a: &'a str, c: &'a str, b: &'a str) -> () {
    if n == 0 { return; }
    go(n - 1, a, b, c);
    println!("{a} -> {c}");
    go(n - 1, b, a, c);
}
fn main() { go(std::env::args().nth(1).unwrap().parse().unwrap(), "A", "C", "B"); }"#;
    let shell = "\ngo() {\n  [ $1 = 0 ] && return\n  go $(($1 - 1)) $2 $4 $3\n  echo $2 $3
  go $(($1 - 1)) $4 $2 $3\n}\ngo $1 A C B";
    let files =
        [("a.c", c), ("b.java", java), ("c.js", javascript), ("d.rs", rust), ("e.sh", shell)];
    for (student, mark) in grade(&files, &[2, 3], None) {
        let (name, text) = files.iter().find(|(name, _)| name.starts_with(&student)).unwrap();
        let line = text.lines().nth(5).unwrap();
        let quote = format!("The second call is on line 6 of {name}:\n  6 | {line}\n");
        assert!(mark.feedback.ends_with(&quote), "{}", mark.feedback);
    }
}

#[test]
fn a_notebooks_line_is_counted_in_its_cell() {
    let slip = RIGHT.replace(SECOND_CALL, "hanoi(n - 1, spare, source, target)");
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "code", "source": "import sys\nimport os"},
        {"cell_type": "code", "source": format!("%%time\n{slip}")},
    ]});
    for mark in grade(&[("a.ipynb", notebook.to_string())], &[2, 3], None).values() {
        assert!(mark.feedback.contains("line 8 of code cell 2 of a.ipynb"), "{}", mark.feedback);
    }
}

#[test]
fn no_call_is_quoted_where_it_could_be_another() {
    let slip = RIGHT.replace(SECOND_CALL, "hanoi(n - 1, spare, source, target)");
    let unused = RIGHT.replace("hanoi", "first_try").replace("first_try(int", "# (int");
    let middle = format!("{PRINT} if n == 1 else hanoi(1, source, target, spare)");
    let thrice = slip.replace(PRINT, &middle).replace("disk {n} ", "");
    for mark in grade(&[("a.py", unused + &slip), ("b.py", thrice)], &[2, 3], None).values() {
        assert_eq!(mark.problem, "second-call");
        assert!(!mark.feedback.contains("call is on"), "{}", mark.feedback);
    }
}

#[test]
fn a_program_may_wait_for_enter_after_each_move() {
    let stepping = RIGHT.replace(PRINT, &format!("{PRINT}; input('Press Enter to continue...')"));
    let slip = stepping.replace(SECOND_CALL, "hanoi(n - 1, spare, source, target)");
    let marks = grade(&[("a.py", stepping), ("b.py", slip)], &[1, 2, 4], None);
    let results: Vec<_> = marks.values().map(|mark| (mark.passed, &*mark.problem)).collect();
    assert_eq!(results, [(3, ""), (1, "second-call")]);
}

#[test]
fn a_program_that_wants_more_input_is_told_so_and_no_other() {
    let c = r#"#include <stdio.h>
int main() { char name[9]; int n = 0; scanf("%8s %d", name, &n); if (n) puts("A -> C"); }"#;
    let java = "class T { public static void main(String[] x) {
        var in = new java.util.Scanner(System.in); in.nextInt(); System.out.println(in.nextInt() / 0); } }";
    let files = [
        ("a.py", format!("input('Name? ')\n{RIGHT}")),
        ("b.c", c.into()),
        ("c.java", java.into()),
        ("silent.py", "input()".into()),
    ];
    for (student, mark) in grade(&files, &[1, 2], None) {
        let is_told = mark.feedback.contains("It tried to read more than it was given.");
        assert_eq!(is_told, student != "silent", "{}", mark.feedback);
    }
}

#[test]
fn a_function_is_told_how_it_was_called_and_what_it_returned() {
    let marks = grade(&[("a.py", RIGHT)], &[2], Some(call().returning(Returns::Count)));
    let told = "With 2 disks, your function returned None, and the puzzle takes 3 moves.
Your function was called as `hanoi(2, \"A\", \"C\", \"B\")`.";
    assert!(marks.values().all(|mark| mark.feedback.contains(told)), "{marks:#?}");
}
