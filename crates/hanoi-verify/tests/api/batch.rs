use std::io::{self, Read};

use hanoi_verify::Options;
use hanoi_verify::batch::{self, Summary};
use serde_json::{Value, json};

fn results(input: impl Read) -> Vec<Value> {
    batch::grade(input, Options::new())
        .map(|row| serde_json::to_value(row.unwrap()).unwrap())
        .collect()
}

fn result(row: &str) -> Value {
    results(row.as_bytes()).remove(0)
}

#[test]
fn rows_come_back_in_order() {
    let rows: String = (0..3000)
        .map(|id| format!("{}\n", json!({"id": id, "disks": id % 9, "answer": "A -> C"})))
        .collect();
    assert!(results(rows.as_bytes()).iter().map(|row| row["id"].as_u64().unwrap()).eq(0..3000));
}

#[test]
fn fields_may_be_written_as_data_frames_write_them() {
    for row in [
        r#"{"disks": "1", "pegs": null, "variant": null, "answer": "A -> C", "model": {"to": 1}}"#,
        r#"{"disks": 1.0, "pegs": 4, "to": "b", "answer": ["A -> B"]}"#,
        r#"{"disks": 1, "pegs": "x,y,z", "from": "/1/", "answer": [{"from": "y", "to": "z"}]}"#,
        r#"{"disks": 1, "from": [[], [], [1]], "to": "A", "variant": "cyclic", "answer": [[1, 2, 0]]}"#,
        r#"{"disks": 1, "answer": "A -> C \ud83d"}"#,
        r#"{"disks": 0, "answer": []}"#,
    ] {
        assert_eq!(result(row)["verdict"], "optimal", "{row}");
    }
}

#[test]
fn an_item_that_is_no_move_does_not_cut_a_list_short() {
    assert_eq!(result(r#"{"disks": 1, "answer": [[1, 0, 2], [1, 2, 0, 0]]}"#)["solved"], false);
    assert_eq!(result(r#"{"disks": 1, "answer": [[1, 0, 2], null]}"#)["solved"], false);
}

#[test]
fn a_row_over_the_limit_keeps_its_id_and_spares_the_next() {
    let long = br#"{"id": "long", "disks": 1, "answer": ""#.chain(io::repeat(b' ').take(65 << 20));
    let rows = results(long.chain(&b"\"}\n{\"id\": 2, \"disks\": 0, \"answer\": \"\"}"[..]));
    assert_eq!((&rows[0]["id"], &rows[0]["error"]["kind"]), (&json!("long"), &json!("bad-row")));
    assert_eq!((rows.len(), &rows[1]["verdict"]), (2, &json!("optimal")));
}

#[test]
fn a_row_is_graded_before_the_next_arrives() {
    let (reader, mut writer) = io::pipe().unwrap();
    io::Write::write_all(&mut writer, b"{\"disks\": 1, \"answer\": \"A -> C\"}\n").unwrap();
    let first = batch::grade(reader, Options::new()).next().unwrap().unwrap();
    assert!(first.report().unwrap().is_solved());
}

#[test]
fn the_median_of_an_even_number_of_rows_lies_between_the_middle_two() {
    let rows = ["", "A -> C", "A -> C, A -> B", "A -> B, A -> C, B -> C"]
        .map(|answer| json!({"disks": 2, "answer": answer}).to_string());
    let mut summary = Summary::default();
    batch::grade(rows.join("\n").as_bytes(), Options::new())
        .for_each(|row| summary.add(&row.unwrap()));
    let table = summary.to_string();
    assert_eq!(
        table.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>(),
        ["2", "4", "1", "1", "1.5"]
    );
}
