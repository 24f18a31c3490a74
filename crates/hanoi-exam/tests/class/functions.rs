//! Functions that return their moves, or how many there are.

use hanoi_exam::class::Returns;

use crate::{all_have, call, grade};

const SIZES: [usize; 3] = [1, 2, 4];

/// `before` and `after` are what the two calls have returned.
fn python(none: &str, joined: &str) -> String {
    format!(
        "def hanoi(n, a, c, b):
    if n == 0: return {none}
    before, after = hanoi(n - 1, a, b, c), hanoi(n - 1, b, c, a)
    return {joined}"
    )
}

fn javascript(none: &str, joined: &str) -> String {
    format!(
        "function hanoi(n, a, c, b) {{
    if (n == 0) return {none};
    const before = hanoi(n - 1, a, b, c), after = hanoi(n - 1, b, c, a);
    return {joined};
}}"
    )
}

fn java(result: &str, body: &str) -> String {
    format!(
        "import java.util.*; class T {{ {result} hanoi(int n, char a, char c, char b) {{ {body} }} }}"
    )
}

fn java_list(item: &str) -> String {
    let body = format!(
        "List<Object> all = new ArrayList<>();
        if (n > 0) {{ all.addAll(hanoi(n - 1, a, b, c)); all.add({item}); all.addAll(hanoi(n - 1, b, c, a)); }}
        return all;"
    );
    java("static List<Object>", &body)
}

fn cpp(kind: &str, item: &str) -> String {
    format!(
        "#include <string>\n#include <vector>\nusing namespace std;
struct Move {{ int disk; char from, to; }};
vector<{kind}> hanoi(int n, char a, char c, char b) {{
    if (n == 0) return {{}};
    auto all = hanoi(n - 1, a, b, c);
    all.push_back({item});
    for (auto later : hanoi(n - 1, b, c, a)) all.push_back(later);
    return all;
}}"
    )
}

fn rust(kind: &str, item: &str) -> String {
    format!(
        "fn hanoi(n: u32, a: char, c: char, b: char) -> Vec<{kind}> {{
    if n == 0 {{ return vec![]; }}
    [hanoi(n - 1, a, b, c), vec![{item}], hanoi(n - 1, b, c, a)].concat()
}}"
    )
}

const C_STRING: &str = r#"#include <stdio.h>
char all[999], *end = all;
char *hanoi(int n, char a, char c, char b) {
    if (n) { hanoi(n - 1, a, b, c); end += sprintf(end, "%c->%c\n", a, c); hanoi(n - 1, b, c, a); }
    return all;
}"#;

const C_VOID: &str = r#"#include <stdio.h>
void hanoi(int n, char a, char c, char b) {
    if (n) { hanoi(n - 1, a, b, c); printf("%c %c\n", a, c); hanoi(n - 1, b, c, a); }
}"#;

/// It prints its moves, and counts them.
const PRINTING: &str = "def hanoi(n, a, c, b):
    if n == 0: return 0
    before = hanoi(n - 1, a, b, c)
    print(a, '->', c)
    return before + 1 + hanoi(n - 1, b, c, a)";

#[test]
fn a_list_or_a_string_of_moves_passes_with_or_without_being_asked_for() {
    let java_text = r#"return n == 0 ? "" : hanoi(n - 1, a, b, c) + a + " to " + c + "\n" + hanoi(n - 1, b, c, a);"#;
    let files = [
        ("a.py", python("[]", "before + [(a, c)] + after")),
        ("b.py", python("''", r"before + f'Mover {n} de {a} a {c}\n' + after")),
        ("c.py", python("[]", "iter([*before, (n, a, c), *after])")),
        ("d.js", javascript("[]", "[...before, { from: a, to: c }, ...after]")),
        ("e.js", javascript("''", r"`${before}${a} -> ${c}\n${after}`")),
        ("f.java", java_list("new char[] {a, c}")),
        ("g.java", java("String", java_text)),
        ("h.cpp", cpp("Move", "{n, a, c}")),
        ("i.rs", rust("(char, char)", "(a, c)")),
        ("j.c", C_STRING.into()),
    ];
    all_have("", &grade(&files, &SIZES, Some(call().returning(Returns::Moves))));
    all_have("", &grade(&files[..7], &SIZES, Some(call())));
}

#[test]
fn a_nested_list_is_not_a_flat_one() {
    let files = [
        ("a.py", python("[]", "[before, (a, c), after]")),
        ("b.py", python("None", "[before, f'{a} -> {c}', after]")),
        ("c.js", javascript("[]", "[before, [a, c], after]")),
        ("d.java", java_list(r#"List.of(a + " -> " + c)"#)),
        ("e.cpp", cpp("vector<string>", r#"{a + string(" -> ") + c}"#)),
        ("f.rs", rust("Vec<(char, char)>", "vec![(a, c)]")),
    ];
    let marks = grade(&files, &SIZES, Some(call().returning(Returns::Moves)));
    all_have("wrong-return", &marks);
    assert!(marks.values().all(|mark| mark.passed == 0), "{marks:#?}");
}

#[test]
fn printed_moves_count_only_if_none_are_to_be_returned() {
    let printing = [("a.py", PRINTING), ("b.c", C_VOID)];
    all_have("wrong-return", &grade(&printing, &SIZES, Some(call().returning(Returns::Moves))));

    let noisy = [("a.py", python("[]", "print('Move A to A') or before + [(a, c)] + after"))];
    all_have("", &grade(&noisy, &SIZES, Some(call().returning(Returns::Moves))));
    all_have("illegal", &grade(&noisy, &SIZES, Some(call())));
}

#[test]
fn returned_moves_are_replayed() {
    let slip = python("[]", "before + [(a, c)] + after").replace("b, c, a)", "b, a, c)");
    let marks = grade(&[("a.py", slip)], &SIZES, Some(call().returning(Returns::Moves)));
    all_have("second-call", &marks);
}

#[test]
fn the_optimal_number_passes_in_every_language() {
    let files = [
        ("a.py", PRINTING.into()),
        ("b.py", "def hanoi(n, a, c, b): return 2.0 ** n - 1".into()),
        ("c.js", javascript("0n", "before + 1n + after")),
        ("d.java", java("long", "return (1L << n) - 1;")),
        ("e.c", "int hanoi(int n, char a, char c, char b) { return (1 << n) - 1; }".into()),
        ("f.cpp", "long hanoi(int n, char, char, char) { return (1L << n) - 1; }".into()),
        ("g.rs", "fn hanoi(n: u32, _: &str, _: &str, _: &str) -> u64 { (1 << n) - 1 }".into()),
        ("h.sh", "hanoi() { return $(((1 << $1) - 1)); }".into()),
    ];
    all_have("", &grade(&files, &SIZES, Some(call().returning(Returns::Count))));
}

#[test]
fn a_count_has_to_be_returned_as_a_number_and_beside_right_moves() {
    let counting = || Some(call().returning(Returns::Count));
    let files = [
        ("a.py", "def hanoi(n, a, c, b): print(2 ** n - 1)"),
        ("b.py", "def hanoi(n, a, c, b): return str(2 ** n - 1)"),
        ("c.py", "def hanoi(n, a, c, b): return 2 ** n"),
        ("d.py", "def hanoi(n, a, c, b): return True"),
        ("e.c", C_VOID),
    ];
    let marks = grade(&files, &SIZES, counting());
    all_have("wrong-return", &marks);
    assert!(marks.values().all(|mark| mark.passed == 0), "{marks:#?}");

    let slip = [("a.py", PRINTING.replace("b, c, a)", "b, a, c)"))];
    all_have("second-call", &grade(&slip, &SIZES, counting()));
}

#[test]
fn beside_a_count_a_trace_is_no_moves_and_spoilt_moves_are_wrong() {
    let problem = |line: &str| {
        let source = format!(
            "def hanoi(n, a, c, b):
    if n == 0: return 0
    print({line})
    return hanoi(n - 1, a, b, c) + 1 + hanoi(n - 1, b, c, a)"
        );
        grade(&[("a.py", source)], &[1, 2, 4], Some(call().returning(Returns::Count)))
    };
    all_have("", &problem("'hanoi called with', n, a, c, b"));
    all_have("", &problem("f'hanoi({n}, {a}, {c}, {b})'"));
    all_have("", &problem("f'n={n}, source={a}, target={c}, spare={b}'"));
    all_have("unreadable", &problem("'Move disk {n} from {a} to {c}'"));
    all_have("unreadable", &problem("'Move disk n from source to target'"));
}
