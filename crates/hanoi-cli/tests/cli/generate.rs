use std::collections::HashSet;
use std::fs;

use insta::assert_snapshot;
use serde_json::Value;

use crate::{hanoi, stdout, transcript};

fn rows(args: &str) -> Vec<Value> {
    stdout(&format!("generate {args}"))
        .lines()
        .map(|row| serde_json::from_str(row).unwrap())
        .collect()
}

#[test]
fn each_row_states_the_length_of_its_own_solution() {
    for rules in ["", "--pegs 4 --variant star", "--roads A<>B,B>C,C>A"] {
        let rows = rows(&format!("3-4 --count 3 --seed 5 {rules}"));
        let ids: Vec<_> = rows.iter().map(|row| &row["id"]).collect();
        assert_eq!(ids, ["3-0", "3-1", "3-2", "4-0", "4-1", "4-2"]);
        for row in rows {
            let moves = stdout(&format!(
                "{} --from {} --to {} {rules}",
                row["disks"], row["from"], row["to"]
            ));
            assert_eq!(row["optimal_moves"], moves.lines().count().to_string());
        }
    }
}

#[test]
fn too_few_puzzles_are_given_with_a_note() {
    let output = hanoi("generate 5 --random pegs").output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 6);
    assert_eq!(output.stderr, b"note: found only 6 puzzles with 5 disks, of the 10 asked for\n");
    assert!(output.status.success());
}

#[test]
fn one_refused_size_refuses_them_all() {
    assert_snapshot!(transcript(&[
        "generate 3,40 --pegs 4",
        "generate 3-8 --moves 10-40",
        "generate 3 --random pegs --moves 7",
        "generate 8-3",
    ]));
}

#[test]
fn with_nothing_random_each_size_is_the_tower_once() {
    let output = hanoi("generate 1-3 --random none").output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    let towers = rows("2,20 --random none --pegs 4");
    assert_eq!(towers[0]["from"].to_string(), "[[2,1],[],[],[]]");
    assert_eq!(towers[0]["to"].to_string(), "[[],[],[],[2,1]]");
    // These are terms of OEIS A007664.
    assert!(towers.iter().map(|row| &row["optimal_moves"]).eq(["3", "289"]));
}

#[test]
fn a_set_and_the_one_that_excludes_it_share_out_all_the_puzzles() {
    let ends = |rows: Vec<Value>| -> HashSet<_> {
        rows.iter().map(|row| format!("{}{}", row["from"], row["to"])).collect()
    };
    let (folder, train) = (tempfile::tempdir().unwrap(), "2 --count 50 --pegs x,y,z");
    let file = folder.path().join("train.jsonl");
    // PowerShell saves a program's output as UTF-16.
    let text = format!("\u{FEFF}{}", stdout(&format!("generate {train}")).replace('\n', "\r\n"));
    fs::write(&file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let test = rows(&format!("2 --count 72 --seed 1 --exclude {}", file.display()));
    assert_eq!(test[21]["id"], "2-21");
    // Nine positions make 72 pairs.
    let (train, test) = (ends(rows(train)), ends(test));
    assert_eq!((train.len(), test.len(), train.union(&test).count()), (50, 22, 72));

    fs::write(&file, r#"{"disks": 2, "start": [[2], [1], []], "goal": "B"}"#).unwrap();
    let others = ends(rows(&format!("2 --count 72 --exclude {}", file.display())));
    assert_eq!(others.len(), 71);
    assert!(!others.contains("[[2],[1],[]][[],[2,1],[]]"));

    fs::write(&file, "{\"disks\": 2}\n{\"id\": 1}\n").unwrap();
    let refusal = hanoi("generate 2 --exclude").arg(&file).output().unwrap();
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("row 2: missing field `disks`"));
    assert_eq!((refusal.status.code(), refusal.stdout.len()), (Some(2), 0));
}
