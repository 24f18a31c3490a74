//! Answers that are not plain text: what providers return, and long lists.

use hanoi_grade::batch::{self, Answer, List};
use hanoi_grade::hanoi_core::Puzzle;
use hanoi_grade::{FaultKind, Options, Report, Verdict};
use serde::de::DeserializeSeed;
use serde_json::{Value, json};

const RIGHT: &str = "A -> B\nA -> C\nB -> C";
const HALF: &str = "A -> B\nA -> C\n";
const WRONG: &str = "A -> C\nA -> C";

fn grade(answer: &Value) -> Report {
    let row = json!({"disks": 2, "answer": answer}).to_string();
    let row = batch::grade(row.as_bytes(), Options::new().drafts(true)).next().unwrap().unwrap();
    row.report().unwrap_or_else(|error| panic!("{answer}: {error}")).clone()
}

fn in_phase(phase: &str, text: &str) -> Value {
    json!({"type": "message", "role": "assistant", "phase": phase, "content": [{"type": "output_text", "text": text}]})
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
        json!({"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text, "reasoning": thought}}),
        json!({"finishReason": "STOP", "content": {"role": "model", "parts": gemini}}),
        json!([{"content": {"parts": gemini}}]),
        json!([in_phase("commentary", thought), in_phase("final_answer", text)]),
        json!([in_phase("final_answer", text), {"role": "assistant", "phase": "commentary", "content": thought}]),
        json!({"role": "assistant", "content": [
            {"type": "text", "text": thought, "internal": {"message_phase": "commentary"}},
            {"type": "text", "text": text, "internal": {"message_phase": "final_answer"}},
        ]}),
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
fn thinking_never_passes() {
    for reply in [replies(RIGHT, "I cannot solve it."), replies(RIGHT, "")].concat() {
        assert_eq!(grade(&reply).verdict(), Verdict::Unreadable, "{reply}");
    }
}

#[test]
fn thinking_is_truncated_if_nothing_follows() {
    for reply in replies(RIGHT, "I cannot solve it.") {
        assert!(!grade(&reply).is_truncated(), "{reply}");
    }
    assert!(grade(&json!({"role": "assistant", "reasoning": RIGHT})).is_truncated());
    assert!(grade(&json!([{"text": RIGHT, "thought": true}])).is_truncated());
    assert!(grade(&json!([in_phase("commentary", RIGHT)])).is_truncated());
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
    for reply in [
        json!(null),
        json!({}),
        json!({"role": "model"}),
        json!({"role": "", "parts": []}),
        json!({"role": null, "parts": null}),
        json!({"role": "assistant", "content": {}}),
        json!({"role": "assistant", "content": null, "refusal": "No.", "tool_calls": []}),
        json!({"id": "msg_1", "type": "message", "content": []}),
        json!({"content": {}, "index": 0}),
        json!({"content": {"role": null, "parts": null}, "finish_reason": null}),
        json!({"finishReason": "SAFETY", "finishMessage": "Blocked.", "safetyRatings": [{"blocked": true}]}),
        json!([{"finishReason": "RECITATION", "citationMetadata": {"citations": [{"endIndex": 9}]}}]),
        json!({"finish_reason": "content_filter", "message": null}),
        json!({"error": {"message": "Too many requests", "code": 429}}),
        json!({"type": "error", "error": {"type": "overloaded_error"}, "request_id": "1"}),
    ] {
        assert_eq!(json!(grade(&reply)), json!(grade(&json!(""))), "{reply}");
    }
}

#[test]
fn an_object_that_may_hold_the_answer_elsewhere_is_no_failed_call() {
    let choice =
        json!({"finish_reason": "stop", "message": {"role": "assistant", "content": RIGHT}});
    for answer in [
        json!({"choices": [choice], "error": null}),
        json!([choice, choice]),
        json!({"output": {"message": choice["message"]}, "stopReason": "end_turn"}),
        json!({"response": RIGHT, "done_reason": "stop"}),
        json!({"message": {"text": RIGHT}, "finish_reason": "stop"}),
        json!({"message": {"role": "user", "content": RIGHT}}),
        json!({"moves": [[1, 0, 1]]}),
    ] {
        assert!(serde_json::from_value::<Answer>(answer.clone()).is_err(), "{answer}");
    }
}

/// Each provider's way to say that this text ran out of tokens, or that it ended of itself.
fn endings(text: &str, ran_out: bool) -> Vec<Value> {
    let either = |cut, whole| if ran_out { cut } else { whole };
    let message = json!({"role": "assistant", "content": text});
    let content = json!({"role": "model", "parts": [{"text": text}]});
    let anthropic = |reason| json!({"role": "assistant", "stop_reason": reason, "content": [{"type": "text", "text": text}]});
    vec![
        json!({"message": message, "finish_reason": either("length", "stop")}),
        json!({"text": text, "finish_reason": either("length", "stop")}),
        json!({"message": message, "done_reason": either("length", "stop")}),
        json!({"message": message, "stop_reason": either("model_length", "stop")}),
        json!({"content": content, "finishReason": either("MAX_TOKENS", "STOP")}),
        json!({"content": content, "finish_reason": either("CONTINUATION", "SAFETY")}),
        json!([{"role": "assistant", "status": either("incomplete", "completed"), "content": [{"type": "output_text", "text": text}]}]),
        anthropic(either("model_context_window_exceeded", "stop_sequence")),
        json!([
            anthropic(either("end_turn", "max_tokens")),
            anthropic(either("max_tokens", "end_turn"))
        ]),
    ]
}

#[test]
fn a_reply_that_ran_out_of_tokens_is_truncated_unless_its_moves_settle_the_verdict() {
    for (text, verdict, is_open) in [
        (HALF, Verdict::Unfinished, true),
        ("Let me begin with", Verdict::Unreadable, true),
        ("", Verdict::Unreadable, true),
        (RIGHT, Verdict::Optimal, false),
        (WRONG, Verdict::Illegal, false),
    ] {
        for ran_out in [true, false] {
            for reply in endings(text, ran_out) {
                let report = grade(&reply);
                assert_eq!(report.verdict(), verdict, "{reply}");
                assert_eq!(report.is_truncated(), ran_out && is_open, "{reply}");
            }
        }
    }
    assert!(
        grade(&json!({"finishReason": "CONTINUATION", "continuationToken": "x"})).is_truncated()
    );
    assert!(grade(&json!({"content": {}, "finishReason": "MAX_TOKENS"})).is_truncated());
}

#[test]
fn calls_of_tools_are_said_not_to_be_read() {
    let step = json!({"from": "A", "to": "B"});
    let call =
        json!({"id": "1", "type": "function", "function": {"name": "move", "arguments": "{}"}});
    let chat = json!({"role": "assistant", "content": null, "tool_calls": [call]});
    let tool_use = json!({"type": "tool_use", "id": "1", "name": "move", "input": step});
    let gemini = json!({"functionCall": {"name": "move", "args": step}, "thoughtSignature": "x"});
    for reply in [
        json!({"finish_reason": "tool_calls", "message": chat}),
        json!([chat, {"role": "tool", "content": RIGHT}]),
        json!([call]),
        json!({"role": "assistant", "function_call": call["function"]}),
        json!([{"type": "reasoning", "summary": []}, {"type": "function_call", "name": "move"}]),
        json!({"role": "assistant", "content": [{"type": "thinking", "thinking": RIGHT}, tool_use]}),
        json!([tool_use]),
        json!({"content": {"role": "model", "parts": [gemini]}}),
        json!([gemini]),
    ] {
        let report = grade(&reply);
        let fault = report.fault().unwrap();
        assert_eq!(fault.kind(), FaultKind::NoMoves, "{reply}");
        assert!(fault.to_string().contains("calls of tools are not read"), "{reply}: {fault}");
        assert!(!report.is_truncated(), "{reply}");
    }
    let with_prose = grade(&json!([{"type": "text", "text": "I will use the tool."}, tool_use]));
    assert!(with_prose.to_string().contains("calls of tools are not read"));
    let later = grade(&json!([chat, {"role": "tool", "content": "Done"}, {"role": "assistant"}]));
    assert!(!later.to_string().contains("tools"));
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
    let answer = Answer::from("Let me see.\n".repeat(400_000));
    assert!(answer.grade_until(Puzzle::classic(2).unwrap(), &Options::new(), || true).is_none());
}
