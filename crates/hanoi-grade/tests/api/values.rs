//! Answers that are lists of values, and not text.

use hanoi_grade::{Options, batch};
use serde_json::{Value, json};

/// The result for two disks.
fn result(answer: &Value) -> Value {
    let row = json!({"disks": 2, "answer": answer}).to_string();
    let graded = batch::grade(row.as_bytes(), Options::new()).next().unwrap().unwrap();
    serde_json::to_value(graded).unwrap()
}

#[test]
fn tuples_records_strings_and_positions_are_moves() {
    for answer in [
        json!([[1, 0, 1], [2, 0, 2], [1, 1, 2]]),
        json!([[1.0, 1.0, 2.0], [2.0, 1.0, 3.0], [1.0, 2.0, 3.0]]),
        json!([["A", "B"], ["peg A", "peg C"], ["B", "C"]]),
        json!([{"from": "A", "to": "B"}, {"to": "C", "from": "A"}, {"disk": 1, "to": "C"}]),
        json!([{"name": "move", "arguments": {"src": "A", "dst": "B"}}, "A -> C", ["B to C"]]),
        json!([[[2, 1], [], []], [[2], [1], []], [[], [1], [2]], [[], [], [2, 1]]]),
    ] {
        let result = result(&answer);
        assert_eq!(result["verdict"], "optimal", "{answer}");
        assert_eq!(result["clean"], true, "{answer}");
    }
}

#[test]
fn an_illegal_move_has_its_item_for_a_line() {
    let error = &result(&json!([[1, 0, 1], [2, 0, 1]]))["error"];
    assert_eq!(error["kind"], "larger-on-smaller");
    assert_eq!(error["line"], 2);
}

#[test]
fn a_value_cannot_hide_a_tag_or_another_move() {
    for odd in [json!("</think>"), json!(["A", "C\nB -> C"]), json!(["A -> C", "B"]), json!(null)] {
        let result = result(&json!([["A", "B"], ["A", "C"], ["B", "C"], odd]));
        assert_eq!(result["verdict"], "unreadable", "{odd}");
    }
}

#[test]
fn fields_in_another_language_and_roles_solve_the_puzzle_but_are_not_clean() {
    for answer in [
        json!([{"de": "A", "para": "B"}, {"de": "A", "para": "C"}, {"de": "B", "para": "C"}]),
        json!([["source", "spare"], ["source", "target"], ["spare", "target"]]),
    ] {
        let result = result(&answer);
        assert_eq!(result["verdict"], "optimal", "{answer}");
        assert_eq!(result["clean"], false, "{answer}");
    }
}

#[test]
fn a_position_that_a_record_states_is_checked() {
    let first = json!({"from": "A", "dst": "B", "state": [[2], [1], []]});
    let second = json!({"from": "A", "dst": "C", "state": [[], [], [2, 1]]});
    assert_eq!(result(&json!([first, second]))["first_false_board"], 2);
}
