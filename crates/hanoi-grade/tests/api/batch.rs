use std::io::{self, Read};

use hanoi_grade::Options;
use hanoi_grade::batch::{self, Layout};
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
        r#"{"disks": 1, "variant": NaN, "roads": "A>B,B>C,C>A", "answer": "A -> B, B -> C"}"#,
        r#"{"disks": 1, "pegs": NaN, "variant": "Cyclic", "to": "B", "answer": "A -> B", "x": [-Infinity]}"#,
        r#"{"disks": 1e0, "pegs": [1.0, 2.0, 3.0], "from": [[], [1.0], []], "to": 1.0, "answer": [[1.0, 2.0, 1.0]]}"#,
        r#"{"\u0064isks": "\u0031", "pegs": "\u7532,b,\u4e19", "answer": [[1, "\u7532", "\u4e19"]], "\udc00": "\ud800\u0041"}"#,
        r#"{"disks": 1, "answer": {"role": "assistant", "content": "A -> C", "logprob": NaN}}"#,
    ] {
        assert_eq!(result(row)["verdict"], "optimal", "{row}");
    }
}

#[test]
fn start_and_goal_stand_for_from_and_to_where_they_are_pegs_or_positions() {
    for (fields, answer) in [
        (r#""goal": "b""#, "A -> B"),
        (r#""start": "C", "goal": "A""#, "C -> A"),
        (r#""from": "C", "goal": [[], [1], []]"#, "C -> B"),
        (r#""start": "/1/", "from": NaN"#, "B -> C"),
        (r#""start": "D", "goal": "[[1], [], [], []]""#, "D -> A"),
        (r#""pegs": [0, 1, 2], "start": 2.0, "goal": 0"#, "2 -> 0"),
        (r#""to": "B", "goal": "C", "from": "A", "start": [[2], [], []]"#, "A -> B"),
        (r#""start": 1767225600.5, "goal": "B""#, "A -> B"),
        (r#""start": "2026/01/31", "goal": "be brief and/or right""#, "A -> C"),
        (r#""start": 0, "goal": {"tokens": 100}"#, "A -> C"),
        (r#""start": 1e999, "goal": []"#, "A -> C"),
    ] {
        let row = format!(r#"{{"disks": 1, "answer": "{answer}", {fields}}}"#);
        assert_eq!(result(&row)["verdict"], "optimal", "{row}");
    }
    let spread = result(r#"{"disks": 3, "start": "3/1/2", "answer": ""}"#);
    assert_eq!(spread, result(r#"{"disks": 3, "from": "3/1/2", "answer": ""}"#));
}

#[test]
fn a_start_that_does_not_fit_is_refused_as_from_is() {
    for start in [json!([[1, 2], [], []]), json!([[1, 0], [], []]), json!("3,2,1//"), json!("C")] {
        let graded =
            |name: &str| result(&json!({"disks": 2, "answer": "", name: start}).to_string());
        assert_eq!(graded("start")["error"]["kind"], "bad-row", "{start}");
        assert_eq!(graded("start"), graded("from"));
    }
}

#[test]
fn an_item_that_is_no_move_does_not_cut_a_list_short() {
    assert_eq!(result(r#"{"disks": 1, "answer": [[1, 0, 2], [1, 2, 0, 0]]}"#)["solved"], false);
    assert_eq!(result(r#"{"disks": 1, "answer": [[1, 0, 2], null]}"#)["solved"], false);
}

#[test]
fn a_row_may_have_64_mib_and_a_longer_one_keeps_its_id_and_spares_the_next() {
    let (head, tail) = (r#"{"id": "long", "disks": 0, "answer": "", "unused": ""#, "\"}");
    for (excess, line_end) in [(0, "\n"), (0, "\r\n"), (1, "\n"), (1, "\r\n"), (5000, "\n")] {
        let filling = io::repeat(b' ').take((64 << 20) + excess - (head.len() + tail.len()) as u64);
        let rest = format!(r#"{tail}{line_end}{{"disks": 0, "answer": ""}}"#);
        let rows = results(head.as_bytes().chain(filling).chain(rest.as_bytes()));
        let is_refused = rows[0]["error"]["message"].to_string().contains("over 64 MiB");
        assert_eq!((is_refused, rows[0]["solved"] == true), (excess > 0, excess == 0));
        assert_eq!((rows.len(), &rows[0]["id"]), (2, &json!("long")));
        assert_eq!(rows[1]["verdict"], "optimal");
    }
}

#[test]
fn a_row_may_be_nested_200_deep() {
    let is_graded = |depth: usize| {
        let row = format!(
            r#"{{"disks": 0, "answer": "", "x": {}1{}}}"#,
            "[".repeat(depth),
            "]".repeat(depth)
        );
        result(&row)["solved"] == true
    };
    assert_eq!((is_graded(200), is_graded(201)), (true, false));
}

#[test]
fn a_bad_row_says_what_is_wrong() {
    for (row, cause) in [
        (r#"{"disks": 1, "answer": [{"role": "user", "content": "A -> C"}]}"#, "`assistant`"),
        (r#"{"disks": 1, "answer": [{"role": "assistant", "content": 3}]}"#, "`content` must"),
        (r#"{"disks": 1, "answer": [{"role": "assistant"}, "A -> C"]}"#, "only some items"),
        (r#"{"disks": 1, "answer": {"text": "A -> C"}}"#, "without `role`"),
        (r#"{"disks": 1}"#, "no `answer`"),
        (r#"{"disks": NaN, "answer": ""}"#, "no `disks`"),
        (r#"{"disks": 1.5, "answer": ""}"#, "whole number"),
        (r#"{"disks": 1, "pegs": 3.5, "answer": ""}"#, "`pegs` must"),
        (r#"{"disks": 1, "answer": ""} {}"#, "column 28"),
        ("[1, 2]", "not an object"),
    ] {
        let error = &result(row)["error"];
        assert!(error["kind"] == "bad-row" && error.to_string().contains(cause), "{row}: {error}");
    }
}

#[test]
fn fields_come_from_pointers_and_are_kept_as_they_were_written() {
    let pointers = [("answer", "/a~1b/1/~0"), ("disks", "/task/n"), ("name", "/task/name")];
    let layout = Layout::custom(pointers, ["task", "name", "disks", "big", "lost", "name"]);
    let rows = r#"{"answer": "no", "a/b": [0, {"~": "A -> C"}], "big": 1e999, "task": {"n": 1.0, "name": "\\ud83d\ud83d", "loss": NaN}}
                  {"big": 12345678901234567890123, "task": 7}"#;
    let rows = batch::grade_with(rows.as_bytes(), Options::new(), layout.unwrap());
    let rows: Vec<_> = rows.map(|row| serde_json::to_string(&row.unwrap()).unwrap()).collect();
    let kept = |row: &String| row.split_once(r#""kept":"#).unwrap().1.to_owned();
    assert!(rows[0].contains("optimal\",\"solved\":true") && rows[1].contains("bad-row"));
    assert_eq!(
        rows.iter().map(kept).collect::<Vec<_>>(),
        [
            r#"{"task":{"n":1.0,"name":"\\ud83d�","loss":null},"name":"\\ud83d\ufffd","disks":1.0,"big":1e999,"lost":null}}"#,
            r#"{"task":7,"name":null,"disks":null,"big":12345678901234567890123,"lost":null}}"#,
        ]
    );
}

#[test]
fn gzip_and_one_array_are_refused_but_a_bad_first_row_is_not() {
    let row = r#"{"disks": 1, "answer": "A -> C"}"#;
    let kinds = |input: &[u8]| -> Vec<_> {
        batch::grade(input, Options::new()).map(|row| row.err().map(|error| error.kind())).collect()
    };
    let refused = [Some(io::ErrorKind::InvalidData)];
    assert_eq!(kinds(b"\x1f\x8b\x08\0\n\xff\n"), refused);
    for array in ["[@, @]", "\u{feff}\n [\r\n@,\r\n@\r\n]", "[\n@\n]\n", "[@,\n@]", "[]"] {
        assert_eq!(kinds(array.replace('@', row).as_bytes()), refused, "{array}");
    }
    for first in ["[INFO] started", "[1, 2]", "[@]", "[{\"disks"] {
        let input = format!("{first}\n@\n@\n").replace('@', row);
        assert_eq!(kinds(input.as_bytes()), [None; 3], "{first}");
    }
}

#[test]
fn a_pool_of_one_thread_can_both_ask_for_rows_and_grade_them() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let rows = "{\"disks\": 0, \"answer\": \"\"}\n".repeat(3);
    assert_eq!(pool.install(|| results(rows.as_bytes())).len(), 3);
}

#[test]
fn an_error_in_reading_ahead_comes_after_the_rows_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::ErrorKind::ConnectionReset.into())
        }
    }
    // These fill the buffer several times, and the last is cut short.
    let rows = format!("{{\"disks\": 0, \"answer\": \"{}\"}}\n", " ".repeat(9000)).repeat(500);
    let input = rows.as_bytes()[..rows.len() - 9].chain(Broken);
    let outcomes: Vec<_> = batch::grade(input, Options::new()).map(|row| row.is_ok()).collect();
    assert_eq!(outcomes, [vec![true; 499], vec![false]].concat());
}

#[test]
fn a_row_is_graded_before_the_next_arrives() {
    let (reader, mut writer) = io::pipe().unwrap();
    io::Write::write_all(&mut writer, b"{\"disks\": 1, \"answer\": \"A -> C\"}\n").unwrap();
    let first = batch::grade(reader, Options::new()).next().unwrap().unwrap();
    assert!(first.report().unwrap().is_solved());
}

#[test]
fn a_lone_thread_does_not_wait_for_the_rest_of_a_row_with_one_to_give() {
    let (reader, mut writer) = io::pipe().unwrap();
    io::Write::write_all(&mut writer, b"{\"disks\": 1, \"answer\": \"A -> C\"}\n{\"disks").unwrap();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let first = pool.install(|| batch::grade(reader, Options::new()).next());
    assert!(first.unwrap().unwrap().report().unwrap().is_solved());
}

#[test]
fn rows_share_a_grader_only_if_they_ask_the_same() {
    let cases = [
        (json!({"disks": 1, "answer": "So: A -> C"}), true),
        (json!({"disks": 1, "answer": [["A", "C"], null]}), false),
        (json!({"disks": 1, "to": "B", "answer": "A -> B"}), true),
        (json!({"disks": 1, "goal": "B", "answer": "A -> C"}), false),
        (json!({"disks": 1, "from": "B", "answer": "A -> B"}), false),
        (json!({"disks": 1, "variant": "adjacent", "answer": "A -> C"}), false),
        (json!({"disks": 2, "answer": "A -> C"}), false),
    ];
    let rows: String = cases.iter().map(|(row, _)| format!("{row}\n")).collect();
    for (result, (row, is_solved)) in
        results(rows.repeat(2).as_bytes()).iter().zip(cases.iter().cycle())
    {
        assert_eq!(result["solved"], *is_solved, "{row}");
    }
}
