import io
from functools import partial

import numpy as np
import pandas as pd
import pytest
from model import distances, frozen, recursion, written

import hanoi_toolkit as hanoi

MOVES = list(recursion(3))
RIGHT = written(MOVES)
LONGER = "Move disk 1 from A to B\nMove disk 1 from B to A\n" + RIGHT


def chat(content):
    return [{"role": "user", "content": "A -> B?"}, {"role": "assistant", "content": content}]


@pytest.mark.parametrize(
    "answer",
    [
        RIGHT,
        RIGHT.encode(),
        bytearray(RIGHT.encode()),
        RIGHT.splitlines(),
        RIGHT + "Done \ud83c",
        MOVES,
        (move[1:] for move in MOVES),
        [{"disk": disk, "from": source, "to": target} for disk, source, target in MOVES],
        np.array([[disk, "ABC".index(a), "ABC".index(b)] for disk, a, b in MOVES]),
        hanoi.Puzzle(3).solve(),
        chat(RIGHT),
        chat([{"type": "text", "text": RIGHT}]),
        chat(RIGHT)[-1],
    ],
)
def test_an_answer_may_take_any_form(answer):
    assert hanoi.grade(answer, 3).verdict == "optimal"


@pytest.mark.parametrize(
    "answer", [None, float("nan"), "", "\ud800", [], [None], chat(None), [*MOVES, 10**30]]
)
def test_a_bad_answer_is_a_verdict(answer):
    report = hanoi.grade(answer, 3)
    assert (report.verdict, report.score, report.position) == ("unreadable", 0, None)


@pytest.mark.parametrize("missing", [pd.NA, pd.NaT, np.nan, np.float32("nan")])
def test_a_missing_value_is_none(missing):
    assert hanoi.grade(missing, 3) == hanoi.grade(None, 3)
    assert hanoi.grade_batch([{"disks": 3, "to": missing, "answer": RIGHT}])[0].solved


def test_what_cannot_be_an_answer_is_refused():
    def nested(depth):
        return [nested(depth - 1)] if depth else "A"

    assert not hanoi.grade(nested(200), 3).solved
    for answer, cause in [
        (object(), "the type `object`"),
        (7, "text, a list of moves, or a model's messages"),
        (chat(RIGHT)[:1], "no message has the role `assistant`"),
        (nested(201), "over 200 deep"),
    ]:
        with pytest.raises(ValueError, match=cause):
            hanoi.grade(answer, 3)


def test_an_error_in_an_iterator_is_not_the_end_of_the_answer():
    def moves():
        yield from MOVES
        raise ConnectionError

    with pytest.raises(ConnectionError):
        hanoi.grade(moves(), 3)


def test_a_report_has_every_field_as_an_attribute():
    report = hanoi.grade("A -> C\nA -> C", 3)
    fields = report.to_dict()
    assert (fields["optimal_moves"], fields["moves_to_go"]) == ("7", "6")
    counts = {"optimal_moves": 7, "moves_to_go": 6}
    assert {name: getattr(report, name) for name in fields} == fields | counts
    assert report.error["kind"] == "larger-on-smaller"
    assert report.error["message"] in str(report)
    assert hanoi.grade(RIGHT, 3).moves_to_go == 0


def test_options_reach_the_grader():
    assert hanoi.grade("Easy!\n" + RIGHT, 3).solved
    assert not hanoi.grade("Easy!\n" + RIGHT, 3, strict=True).solved
    row = {"disks": 1, "answer": "C ~ A"}
    assert hanoi.grade_batch([row], template="{to} ~ {from}")[0].solved
    with pytest.raises(ValueError, match=r"\{from\}") as refusal:
        hanoi.grade("", 1, template="{to}")
    assert "--" not in str(refusal.value)


@pytest.mark.parametrize("jobs", [None, 1, 3, 1024])
def test_a_batch_keeps_its_order(jobs):
    rows = ({"disks": 5, "answer": list(recursion(5))[:moves]} for moves in range(1, 32))
    assert [report.moves for report in hanoi.grade_batch(rows, jobs=jobs)] == list(range(1, 32))
    assert hanoi.grade_batch([], jobs=jobs) == []


def test_a_batch_may_have_been_through_pandas():
    rows = [{"disks": 3, "answer": RIGHT, 0: object()}, {"disks": 1, "pegs": 4, "answer": "A D"}]
    frame = pd.DataFrame([*rows, {"disks": 2}])
    stored = pd.read_csv(io.StringIO(frame.to_csv()))
    for rows in frame.to_dict("records"), (row for _, row in stored.iterrows()):
        assert [report.score for report in hanoi.grade_batch(rows)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [({"disks": 3}, "no `answer`"), ({"answer": ""}, "no `disks`"), ("disks", "a row with")],
)
def test_a_bad_row_is_named(row, cause):
    with pytest.raises(ValueError, match=f"row 1: .*{cause}"):
        hanoi.grade_batch([{"disks": 3, "answer": ""}, row])


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({"goal": "B"}, "unfinished"),
        ({"goal": "B", "to": np.nan}, "unfinished"),
        ({"start": hanoi.Puzzle(1, start="B").start}, "illegal"),
        ({"goal": "B", "to": "C"}, "optimal"),
        ({"start": pd.Timestamp("2026-01-31"), "goal": "be brief"}, "optimal"),
    ],
)
def test_a_row_takes_a_start_or_goal_that_is_a_peg_or_a_position(fields, verdict):
    row = {"disks": 1, "answer": "A -> C"} | fields
    assert hanoi.grade_batch([row])[0].verdict == verdict
    assert hanoi.Puzzle.from_dict(row).grade("A -> C").verdict == verdict


@pytest.mark.parametrize("jobs", [0, 1025])
def test_the_number_of_jobs_is_limited(jobs):
    with pytest.raises(ValueError, match="from 1 to 1024"):
        hanoi.grade_batch([], jobs=jobs)


def test_generated_optima_are_those_of_a_plain_search():
    for row in hanoi.generate(np.arange(3, 5), count=5, seed=2**64 - 1, pegs=4, moves=(3, 6)):
        assert 3 <= int(row["optimal_moves"]) == distances(row["to"])[frozen(row["from"])] <= 6


def test_a_range_of_moves_may_take_any_form():
    sets = [hanoi.generate(5, moves=moves) for moves in ((4, 9), "4-9", range(4, 10))]
    assert sets[0] == sets[1] == sets[2]


def test_too_few_puzzles_come_with_a_warning():
    with pytest.warns(UserWarning, match="only 6 of the 10"):
        assert len(hanoi.generate(1)) == 6


@pytest.mark.parametrize(
    "arguments",
    [
        {"disks": []},
        {"disks": [3, -1]},
        {"count": -1},
        {"seed": 2**64},
        {"random": "all"},
        {"moves": (100, 200)},
        {"moves": 3, "random": "pegs"},
        {"disks": [3, 13], "pegs": 4},
    ],
)
def test_a_bad_set_is_refused(arguments):
    with pytest.raises(ValueError, match=r"^(?!.*--)"):
        hanoi.generate(**{"disks": 3} | arguments)


def test_reward_takes_the_arguments_that_trl_passes():
    rows = hanoi.generate(3, count=2, variant="cyclic") + hanoi.generate(2, count=2, pegs=4)
    answers = [written(hanoi.Puzzle.from_dict(row).solve()) for row in rows]
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    rewards = hanoi.reward(
        prompts=columns.pop("prompt"),
        completions=[chat(answer) for answer in [*answers[:3], "No idea."]],
        completion_ids=[[1]] * 4,
        trainer_state=object(),
        log_metric=print,
        answer=answers,
        **columns,
    )
    assert rewards == [1, 1, 1, 0]


def test_reward_is_only_for_clean_answers():
    tagged = f"Let me see.\n<answer>\n{RIGHT}</answer>"
    padded = "Move disks 1 and 2 from A to B\n" + RIGHT
    assert partial(hanoi.reward, disks=3)([tagged, LONGER, padded, None]) == [1, 7 / 9, 0, 0]


def test_reward_takes_start_and_goal():
    assert hanoi.reward(["A->C", "A->B"], disks=1, goal=["B", "B"]) == [0, 1]
    assert hanoi.reward(["A->C", "B->C"], disks=1, start="B") == [0, 1]
    with pytest.raises(ValueError, match="`goal` and `to` mean the same"):
        hanoi.reward(["A->C"], disks=1, goal="B", to="C")


def test_reward_needs_a_puzzle_for_each_completion():
    with pytest.raises(ValueError, match="is one answer"):
        hanoi.reward("A->C", disks=1)
    with pytest.raises(ValueError, match="no `disks`"):
        hanoi.reward([RIGHT])
    with pytest.raises(ValueError, match="`disks` needs a value for each completion: 2, not 1"):
        hanoi.reward([RIGHT, RIGHT], disks=[3])


def test_score_answer_has_the_scale_of_reasoning_gym():
    entry = {"metadata": {"num_disks": 3, "num_pegs": 3, "start_peg": 3, "target_peg": 2}}
    moves = list(recursion(3, "Peg 3", "Peg 1", "Peg 2"))
    detour = [(1, "Peg 3", "Peg 1"), (1, "Peg 1", "Peg 3")]
    answers = [*map(written, [moves, detour + moves, moves[:-1], moves[1:]]), "", None, moves]
    assert [hanoi.score_answer(answer, entry) for answer in answers] == [1, 7 / 9, 0.05, 0, 0, 0, 0]
    with pytest.raises(ValueError, match="no 'num_disks'"):
        hanoi.score_answer("", {"metadata": {}})
