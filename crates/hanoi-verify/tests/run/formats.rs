//! The five formats, on a class whose names and output try to be more than text.
#![cfg(unix)]

use std::fs;

use serde_json::Value;

use crate::command::verify;

const CLASS: [(&str, &str); 5] = [
    ("ada", "solve"),
    ("=1+1;@b<i>,\"x\"", "slip"),
    ("cy\x1b[2J\n", "solve garble exit:1"),
    ("dee", "flood"),
    ("eve", "say:Hello\x07!"),
];

fn render(format: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, words) in CLASS {
        fs::write(folder.path().join(name), words).unwrap();
    }
    let names = CLASS.map(|(name, _)| name).join(" ");
    let mut command =
        verify(&format!("1-2 --format {format} --each {names} -- student file:{{file}}"));
    let output = command.current_dir(&folder).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    text
}

#[test]
fn text() {
    insta::assert_snapshot!(render("text"));
}

#[test]
fn json() {
    let lines: Vec<Value> =
        render("json").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let outcomes: Vec<_> = lines.iter().skip(1).step_by(2).map(|line| &line["outcome"]).collect();
    assert_eq!(outcomes, ["passed", "failed", "crashed", "too-much-output", "failed"]);
    let crash = &lines[5];
    assert_eq!((crash["file"].as_str(), crash["disks"].as_u64()), (Some(CLASS[2].0), Some(2)));
    assert_eq!(crash["exit_code"], 1);
    assert_eq!(crash["stderr"], "\x1b[2J\0<&]]>\u{fffd}\u{ffff}\n\tat f\n\tat f\n");
    assert!(crash["seconds"].is_f64() && crash["report"]["verdict"] == "optimal");
}

#[test]
fn csv() {
    let sheet = render("csv");
    for delimiter in [b',', b';'] {
        let mut reader = csv::ReaderBuilder::new();
        let mut reader = reader.delimiter(delimiter).flexible(true).from_reader(sheet.as_bytes());
        for row in reader.records().map(Result::unwrap) {
            assert!(!row.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{row:?}");
        }
    }
    insta::assert_snapshot!(sheet);
}

#[test]
fn junit() {
    let xml = render("junit");
    let document = roxmltree::Document::parse(&xml).unwrap();
    assert!(!xml.contains('\u{ffff}'));
    assert!(!document.root_element().has_attribute("skipped"));
    let suites: Vec<_> = document.descendants().filter(|n| n.has_tag_name("testsuite")).collect();
    let counts =
        |name| suites.iter().map(|suite| suite.attribute(name).unwrap()).collect::<String>();
    assert_eq!(["tests", "failures", "errors"].map(counts), ["22222", "01002", "00220"]);
    assert_eq!(suites[1].attribute("name"), Some(CLASS[1].0));
    let error = suites[2].descendants().find(|node| node.has_tag_name("error")).unwrap();
    assert!(error.text().unwrap().contains(r"\u{1b}[2J\0<&]]>"));
}

#[test]
fn gradescope() {
    let results: Value = serde_json::from_str(&render("gradescope")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let scores: Vec<_> = tests.iter().map(|test| &test["score"]).collect();
    assert_eq!(scores, [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
    for test in tests {
        assert_eq!(test["status"], if test["score"] == 1 { "passed" } else { "failed" });
        assert!(test["max_score"] == 1 && test["output_format"] == "text");
    }
    assert_eq!(tests[1]["name"], "ada: 2 disks");
    assert!(tests[3]["output"].as_str().unwrap().starts_with("With 2 disks, the puzzle is not"));
}
