//! Answers that are not plain text: what providers return, and long lists.

use hanoi_verify::batch::{self, Answer, List};
use hanoi_verify::hanoi_core::Puzzle;
use hanoi_verify::{Options, Report, Verdict};
use serde::de::DeserializeSeed;
use serde_json::{Value, json};

const RIGHT: &str = "A -> B\nA -> C\nB -> C";
const WRONG: &str = "A -> C\nA -> C";

fn grade(answer: &Value) -> Report {
    let row = json!({"disks": 2, "answer": answer}).to_string();
    let row = batch::grade(row.as_bytes(), Options::new().drafts(true)).next().unwrap().unwrap();
    row.report().unwrap_or_else(|error| panic!("{answer}: {error}")).clone()
}

/// The shapes follow the types in OpenAI's, Anthropic's and Google's Python libraries.
fn replies(thought: &str, text: &str) -> Vec<Value> {
    let (start, rest) = text.split_at(text.len().min(3));
    let anthropic = json!([
        {"type": "thinking", "thinking": thought, "signature": "A -> B"},
        {"type": "redacted_thinking", "data": "A -> B"},
        {"type": "text", "text": start, "citations": null},
        {"type": "tool_use", "id": "1", "name": "move", "input": {"from": "C", "to": "A"}},
        {"type": "text", "text": rest},
    ]);
    let gemini = json!([
        {"text": thought, "thought": true},
        {"text": start, "thought": null, "function_call": null, "thoughtSignature": "x"},
        {"functionCall": {"name": "move", "args": {"from": "C", "to": "A"}}},
        {"text": rest},
    ]);
    let output = |text| json!({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]});
    vec![
        json!({"role": "assistant", "content": text, "reasoning_content": thought, "reasoning": thought}),
        json!({"role": "assistant", "content": text, "reasoning_content": "", "reasoning": thought}),
        json!([
            {"type": "reasoning", "id": "1", "summary": [{"type": "summary_text", "text": thought}]},
            output(start),
            {"type": "function_call", "name": "move", "arguments": "C -> A"},
            output(rest),
        ]),
        json!({"type": "message", "role": "assistant", "content": anthropic}),
        json!({"role": "model", "parts": gemini}),
        json!({"parts": gemini}),
        json!([
            {"role": "model", "parts": [{"text": "A -> B", "thought": true}, {"text": RIGHT}]},
            {"role": "user", "parts": [{"text": "Again."}]},
            {"role": "model", "parts": gemini},
        ]),
        anthropic,
        gemini,
    ]
}

#[test]
fn the_text_is_the_answer_and_the_thinking_comes_before_it() {
    for reply in replies(WRONG, RIGHT) {
        let report = grade(&reply);
        assert!(report.verdict() == Verdict::Optimal && report.is_clean(), "{reply}");
        let drafts = report.drafts().unwrap().iter();
        let drafts: Vec<_> =
            drafts.map(|draft| (draft.is_in_thinking(), draft.verdict())).collect();
        assert_eq!(drafts, [(true, Verdict::Illegal), (false, Verdict::Optimal)], "{reply}");
        let at = WRONG.len() as f64 / (WRONG.len() + RIGHT.len()) as f64;
        assert_eq!(report.drafts().unwrap()[1].at(), at, "{reply}");
    }
}

#[test]
fn thinking_never_passes_and_is_truncated_if_no_text_follows() {
    for (text, is_truncated) in [("I cannot solve it.", false), ("", true)] {
        for reply in replies(RIGHT, text) {
            let report = grade(&reply);
            let outcome = (report.verdict(), report.is_truncated());
            assert_eq!(outcome, (Verdict::Unreadable, is_truncated), "{reply}");
        }
    }
    assert!(grade(&json!([{"type": "reasoning", "summary": []}])).is_truncated());
}

#[test]
fn the_assistants_last_message_is_the_answer() {
    let verdict = |content: Value| {
        let answer = json!([
            {"role": "assistant", "content": "A -> B"},
            {"content": content, "role": "assistant"},
            {"role": "user", "content": RIGHT},
        ]);
        grade(&answer).verdict()
    };
    assert_eq!(verdict(json!(RIGHT)), Verdict::Optimal);
    assert_eq!(verdict(json!(["A -> B\n", {"type": "image"}, "A -> C\nB -> C"])), Verdict::Optimal);
    assert_eq!(verdict(json!(null)), Verdict::Unreadable);
}

#[test]
fn a_failed_call_is_an_empty_answer() {
    let report = grade(&Value::Null);
    assert_eq!((report.verdict(), report.is_truncated()), (Verdict::Unreadable, false));
}

#[test]
fn a_move_with_a_type_is_no_part_of_a_reply() {
    let step = |from, to| json!({"type": "move", "from": from, "to": to});
    assert!(grade(&json!([step("A", "B"), step("A", "C"), step("B", "C")])).is_solved());
}

fn grade_as_read(puzzle: &Puzzle, items: &[Value]) -> serde_json::Result<Report> {
    let mut items = items.iter();
    List::grade(puzzle.clone(), &Options::new(), |list| {
        items.next().map_or(Ok(false), |item| list.deserialize(item).map(|()| true))
    })
}

#[test]
fn a_long_list_gets_the_same_report_whole_and_as_it_is_read() {
    let puzzle = Puzzle::classic(17).unwrap();
    let plan = puzzle.solve().unwrap();
    let triples = plan.moves().map(|step| json!([step.disk, step.from, step.to])).collect();
    let lines: Vec<_> = plan.moves().map(|step| json!(step.to_string())).collect();
    for (mut items, last) in [(triples, json!(null)), (lines.clone(), json!("C -> C"))] {
        for is_solved in [true, false] {
            let whole: Answer = serde_json::from_value(json!(items)).unwrap();
            let report = grade_as_read(&puzzle, &items).unwrap();
            assert_eq!(json!(report), json!(whole.grade(puzzle.clone(), &Options::new())));
            assert_eq!(report.is_solved(), is_solved);
            items.push(last.clone());
        }
    }
    let mixed = grade_as_read(&puzzle, &[lines, vec![json!(null)]].concat());
    assert!(mixed.unwrap_err().to_string().contains("only strings"));
}

#[test]
fn an_interrupt_stops_a_long_answer() {
    let answer = Answer::from("Let me see.\n".repeat(100_000));
    assert!(answer.grade_until(Puzzle::classic(2).unwrap(), &Options::new(), || true).is_none());
}
