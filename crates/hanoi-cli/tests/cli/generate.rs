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
