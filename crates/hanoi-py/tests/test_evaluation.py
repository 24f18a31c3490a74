"""From a model's reply to a table."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace as Object
from xml.etree import ElementTree

import pytest
from inspect_ai.model import ModelOutput
from model import recursion, written

import hanoi_toolkit as hanoi

MOVES = list(recursion(3))
RIGHT, SHORT = written(MOVES), written(MOVES[:5])

# The cut falls inside a word, so the halves are only right if nothing comes between them.
HALVES = RIGHT[:26], RIGHT[26:]


def replies(thought, texts):
    blocks = [Object(type="thinking", thinking=thought, signature="x")]
    blocks += [Object(type="text", text=text, citations=None) for text in texts]
    parts = [Object(text=thought, thought=True)]
    parts += [Object(text=text, thought=None, function_call=None) for text in texts]
    output = [
        Object(type="reasoning", summary=[Object(type="summary_text", text=thought)], content=None),
        Object(
            type="message",
            role="assistant",
            content=[Object(type="output_text", text=text) for text in texts],
        ),
    ]
    chat = Object(role="assistant", content="".join(texts), reasoning_content=thought)
    anthropic = Object(role="assistant", type="message", content=blocks)
    content = Object(role="model", parts=parts)
    choice = Object(index=0, finish_reason="stop", logprobs=object(), message=chat)
    candidate = Object(content=content, finish_reason="STOP", safety_ratings=[object()])
    commentary = Object(role="assistant", phase="commentary", content=thought)
    phases = [commentary, output[1]]
    return [chat, output, anthropic, blocks, content, parts, choice, candidate, phases]


def as_dicts(reply):
    return json.loads(json.dumps(reply, default=lambda value: getattr(value, "__dict__", None)))


def reports(reply):
    """The reports on a client's object and on its dict, alone and in a batch."""
    forms = [reply, as_dicts(reply)]
    alone = [hanoi.grade(form, 3) for form in forms]
    return alone + hanoi.grade_batch({"disks": 3, "answer": form} for form in forms)


@pytest.mark.parametrize("reply", replies(SHORT, HALVES))
def test_a_clients_objects_are_read_by_their_attributes(reply):
    report = hanoi.grade(reply, 3, drafts=True)
    assert (report.verdict, report.clean) == ("optimal", True)
    drafts = [(draft["in_thinking"], draft["verdict"]) for draft in report.drafts]
    assert drafts == [(True, "unfinished"), (False, "optimal")]
    assert hanoi.grade_batch([{"disks": 3, "answer": reply}], drafts=True) == [report]


@pytest.mark.parametrize("reply", replies(RIGHT, ["I give up."]))
def test_thinking_is_never_the_answer(reply):
    assert hanoi.reward([reply], disks=3) == [0]


FAILED_CALLS = [
    {},
    Object(role=None, parts=None),
    Object(role="model", parts=None),
    Object(role="assistant", content=None, refusal="No.", tool_calls=[]),
    Object(content=None, finish_reason="SAFETY", safety_ratings=[Object(blocked=True)], index=0),
    Object(content=Object(role=None, parts=None), finish_reason=None),
    {"error": {"message": "Too many requests"}},
]


@pytest.mark.parametrize("reply", FAILED_CALLS)
def test_a_failed_call_is_an_empty_answer(reply):
    assert reports(reply) == [hanoi.grade("", 3)] * 4


def test_failed_calls_count_against_the_model():
    answers = [RIGHT, *FAILED_CALLS, ModelOutput(model="mock", error="Timed out")]
    summary = hanoi.summarize({"disks": 3, "answer": answer} for answer in answers)
    assert summary.csv.splitlines()[1].startswith("3,9,1,")
    assert hanoi.reward(answers, disks=3) == [1] + [0] * 8


@pytest.mark.parametrize(
    "response",
    [
        Object(output=[Object(role="assistant", content=RIGHT)], text=None, status="completed"),
        Object(candidates=[Object(finish_reason="MAX_TOKENS")], parts=[Object(text=SHORT)]),
        Object(response=RIGHT, thinking=None, done_reason="stop"),
        Object(moves=MOVES, status="done"),
    ],
)
def test_an_object_that_holds_the_answer_elsewhere_is_no_failed_call(response):
    for form in response, as_dicts(response):
        with pytest.raises(ValueError, match="is no message"):
            hanoi.grade(form, 3)


@pytest.mark.parametrize(
    "reply",
    [
        Object(finish_reason="length", message=Object(role="assistant", content=SHORT)),
        Object(finish_reason="length", text=SHORT),
        Object(finish_reason="MAX_TOKENS", content=Object(parts=[Object(text=SHORT)])),
        Object(role="assistant", stop_reason="max_tokens", content=SHORT),
        [Object(type="message", role="assistant", status="incomplete", content=SHORT)],
    ],
)
def test_a_reply_that_ran_out_of_tokens_is_truncated(reply):
    outcomes = [(report.verdict, report.truncated) for report in reports(reply)]
    assert outcomes == [("unfinished", True)] * 4


def test_inspects_choice_says_whether_it_ran_out_of_tokens():
    for reason, truncated in ("stop", False), ("max_tokens", True), ("model_length", True):
        [choice] = ModelOutput.from_content("mock", SHORT, stop_reason=reason).choices
        assert hanoi.grade(choice, 3).truncated == truncated


@pytest.mark.parametrize(
    "reply",
    [
        Object(role="assistant", content=None, tool_calls=[Object(id="1")]),
        [Object(type="reasoning", summary=[]), Object(type="function_call", name="move")],
        [Object(type="tool_use", name="move", input={"from": "A", "to": "C"})],
        [Object(text=None, function_call=Object(name="move", args={"from": "A", "to": "C"}))],
    ],
)
def test_calls_of_tools_are_said_not_to_be_read(reply):
    for report in reports(reply):
        assert "calls of tools are not read" in report.error["message"]
        assert not report.truncated


def test_the_list_to_judge_can_be_chosen():
    answer = f"{RIGHT}\nNo, that is wrong. Again:\nA -> B\nA -> C\nB -> C\nA -> B"
    rows = [{"disks": 3, "answer": answer}]
    assert (hanoi.grade(answer, 3).moves, hanoi.grade(answer, 3).drafts) == (4, None)
    assert hanoi.grade(answer, 3, list="longest").moves == 7
    assert hanoi.grade_batch(rows, list="first")[0].moves == 7
    with pytest.raises(ValueError, match="'longest', not 'best'"):
        hanoi.grade(answer, 3, list="best")


def test_a_false_board_is_found_but_not_marked_down():
    answer = "A -> B\n[[2], [1], []]\nA -> C\n[[], [2], [1]]\nB -> C\n[[], [], [2, 1]]"
    report = hanoi.grade(answer, 2)
    assert (report.verdict, report.first_false_board) == ("optimal", 2)


def test_a_summary_has_the_intervals_of_newcombes_table():
    # Newcombe (1998) gives 0.2553 to 0.3662 as Wilson's interval for 81 of 263.
    answers = ["A -> C"] * 81 + [None] * 182
    rows = [{"disks": 1, "answer": answer, "model": "<a & b>"} for answer in answers]
    summary = hanoi.summarize(rows, by="model")
    [row] = csv.DictReader(io.StringIO(summary.csv.removeprefix("\ufeff")))
    assert (row["model"], row["rows"], row["solved"]) == ("<a & b>", "263", "81")
    assert [float(row["low"]), float(row["high"])] == pytest.approx([0.2553, 0.3662], abs=1e-4)
    assert "<a & b>" in "".join(ElementTree.fromstring(summary.svg).itertext())
    with pytest.raises(ValueError, match="no row has the field 'modle'"):
        hanoi.summarize(rows, by="modle")


def test_a_test_set_can_leave_out_a_training_set():
    def ends(rows):
        return {json.dumps([row["from"], row["to"]]) for row in rows}

    training = hanoi.generate(2, count=30)
    test = ends(hanoi.generate(2, count=30, exclude=training))
    assert (len(test), test & ends(training)) == (30, set())
    with pytest.raises(ValueError, match="a list of rows"):
        hanoi.generate(2, exclude="training.jsonl")


def test_the_plain_tower_comes_once_for_each_size():
    rows = hanoi.generate("2-4", random="none")
    assert [hanoi.Puzzle.from_dict(row) for row in rows] == [hanoi.Puzzle(n) for n in (2, 3, 4)]


def test_the_inspect_task_scores_what_its_model_says(tmp_path):
    script = """
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_task import hanoi, tower_of_hanoi

def reply(messages, *_):
    [row] = [row for row in hanoi.generate("3-5", 4, 1) if row["prompt"] == messages[0].text]
    moves = hanoi.Puzzle.from_dict(row).solve() if row["disks"] < 5 else []
    output = ModelOutput.from_content("mock", "\\n".join(map(str, moves)))
    output.usage = ModelUsage()  # Counting tokens would download a vocabulary.
    return output

[log] = eval(tower_of_hanoi(), model=get_model("mockllm/model", custom_outputs=reply))
assert log.status == "success", log.error
print(sorted((name, metric.value) for name, metric in log.results.scores[0].metrics.items())[:3])
"""
    example = Path(__file__).parents[1] / "examples/inspect_task.py"
    (tmp_path / example.name).write_bytes(example.read_bytes())
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.endswith(b"[('3', 1.0), ('4', 1.0), ('5', 0.0)]\n"), done.stderr.decode()
