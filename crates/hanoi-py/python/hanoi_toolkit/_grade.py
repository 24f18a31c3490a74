"""Grading in the shapes that evaluations and training loops ask for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from . import _native
from ._puzzle import Puzzle
from ._report import Report, Summary, read_report
from ._values import Answer, ListChoice, Pegs, Place

_MOST_JOBS = 1024

# `from` is a keyword in Python, so a column may have the name that `Puzzle` uses.
_FIELD_OF_COLUMN = {name: name for name in _native.PUZZLE_FIELDS} | {"start": "from", "goal": "to"}

# This is what reasoning-gym gives for legal moves that do not reach the goal.
_UNFINISHED_SCORE = 0.05


def grade(
    answer: Answer,
    disks: int,
    pegs: Pegs | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    variant: str | None = None,
    roads: str | None = None,
    *,
    strict: bool = False,
    template: str | None = None,
    list: ListChoice = "last",
    drafts: bool = False,
) -> Report:
    """Grade one answer. This is short for `Puzzle(...).grade(answer)`.

    >>> grade("Move disk 1 from A to B", 2)
    <Report unfinished: 1 legal move, 2 to go>
    """
    puzzle = Puzzle(disks, pegs, start, goal, variant, roads)
    return puzzle.grade(answer, strict, template, list=list, drafts=drafts)


def grade_batch(
    rows: Iterable[Mapping[str, Any]],
    *,
    strict: bool = False,
    template: str | None = None,
    list: ListChoice = "last",
    drafts: bool = False,
    jobs: int | None = None,
) -> list[Report]:
    """Grade rows in parallel, and return their reports in order.

    Args:
        rows: Each has `disks` and `answer`, and may have `pegs`, `from`, `to`, and `variant` or
            `roads`. Without `from` or `to`, it takes a `start` or `goal` that is a peg or a
            position. Other fields are ignored. Values may be as pandas and NumPy hold them.
        strict: As for `Puzzle.grade`, like `template`, `list` and `drafts`.
        jobs: How many threads to use, from 1 to 1,024. One for each core if left out.

    Raises:
        ValueError: If a row is malformed. The message gives its index, and nothing is graded.

    >>> grade_batch([{"disks": 1, "answer": "A -> C"}, {"disks": 1, "to": "B", "answer": "A -> C"}])
    [<Report optimal: 1 move>, <Report unfinished: 1 legal move, 1 to go ...>]
    """
    reading = _native.Reading(strict, template, list, drafts)
    return [read_report(parts) for parts in reading.grade_batch([*_pairs(rows)], _checked(jobs))]


def summarize(
    rows: Iterable[Mapping[str, Any]],
    by: str | Iterable[str] = (),
    *,
    strict: bool = False,
    template: str | None = None,
    list: ListChoice = "last",
    jobs: int | None = None,
) -> Summary:
    """Grade rows as `grade_batch` does, and total them as the command `hanoi-verify batch` does.

    Args:
        by: The fields that split the table, besides the number of disks.

    Raises:
        ValueError: If a row is malformed, or none has one of those fields.

    >>> summarize([{"disks": 1, "answer": "A -> C"}, {"disks": 1, "answer": None}])
    disks   rows  solved  optimal  truncated  rate  95% interval  median legal moves
        1      2       1        1          0  0.50  0.09 to 0.91                 0.5
    """
    rows, fields = [*rows], [by] if isinstance(by, str) else [*by]
    pairs = [*_pairs(rows)]
    for field in fields:
        if rows and not any(field in row for row in rows):
            raise ValueError(f"no row has the field {field!r}: check its name")
    kept = [{field: row.get(field) for field in fields} for row in rows]
    reading = _native.Reading(strict, template, list, drafts=False)
    return Summary(*reading.summarize(pairs, fields, kept, _checked(jobs)))


def _pairs(rows: Iterable[Mapping[str, Any]]) -> Iterator[tuple[_native.Puzzle, _native.Answer]]:
    for index, row in enumerate(rows):
        try:
            puzzle = _native.Puzzle(row)
            if "answer" not in row:
                raise ValueError("it has no `answer`: give text, moves, messages or None")
            yield puzzle, _native.Answer(row["answer"])
        except ValueError as error:
            raise ValueError(f"row {index}: {error}") from None


def _checked(jobs: int | None) -> int | None:
    if jobs is not None and not 1 <= jobs <= _MOST_JOBS:
        raise ValueError(f"`jobs` must be from 1 to {_MOST_JOBS}, not {jobs}")
    return jobs


def reward(completions: Iterable[Answer], **columns: Any) -> list[float]:
    """Score each completion, as a reward function for TRL's trainers.

    A completion gets its report's `score` if that is `clean`, and otherwise 0. So a model gains
    nothing by hiding several attempts, or steps that are no moves, in its answer.

    Args:
        completions: A list of answers, each text or messages.
        columns: The puzzle's fields as in a row, each with a value for every completion. One
            number or string serves them all. `start` and `goal` may stand for `from` and `to`.
            Other columns are ignored.

    Raises:
        ValueError: If `disks` is missing, a column has another length, or a puzzle is malformed.

    >>> reward(["A -> C", "A -> B, B -> C", "A -> B"], disks=[1, 1, 1])
    [1.0, 0.5, 0.0]
    """
    if isinstance(completions, str | bytes | bytearray | Mapping):
        raise ValueError("`completions` is one answer: give a list of them, as in [answer]")
    rows: list[dict[str, Any]] = [{"answer": completion} for completion in completions]
    for name in columns.keys() & _FIELD_OF_COLUMN.keys():
        column, field = columns[name], _FIELD_OF_COLUMN[name]
        if field != name and field in columns:
            raise ValueError(f"the columns `{name}` and `{field}` mean the same: give only one")
        is_shared = isinstance(column, str) or not isinstance(column, Iterable)
        values = [column] * len(rows) if is_shared else list(column)
        if len(values) != len(rows):
            raise ValueError(
                f"`{name}` needs a value for each completion: {len(rows)}, not {len(values)}"
            )
        for row, value in zip(rows, values, strict=True):
            row[field] = value
    return [report.score if report.clean else 0.0 for report in grade_batch(rows)]


def score_answer(answer: str | None, entry: Mapping[str, Any]) -> float:
    """Score an answer to an entry of reasoning-gym's `tower_of_hanoi`, on that library's scale.

    A shortest solution gets 1, a longer one the optimum divided by its length, legal moves that
    stop short 0.05, and anything else 0. Unlike that library, it reads other wordings too.

    Raises:
        ValueError: If the entry's `metadata` describes no puzzle.

    >>> metadata = {"num_disks": 1, "num_pegs": 3, "start_peg": 3, "target_peg": 1}
    >>> score_answer("Move disk 1 from Peg 3 to Peg 1", {"metadata": metadata})
    1.0
    """
    try:
        task = entry["metadata"]
        scorer = _scorer(task["num_disks"], task["num_pegs"], task["start_peg"], task["target_peg"])
    except KeyError as error:
        raise ValueError(f"the entry has no {error}: give one from `tower_of_hanoi`") from None
    if not isinstance(answer, str):
        return 0.0
    score, is_unfinished = scorer.score(answer)
    return _UNFINISHED_SCORE if is_unfinished else score


@lru_cache(maxsize=1024)
def _scorer(disks: int, pegs: int, start: int, goal: int) -> _native.Scorer:
    return _native.Scorer(Puzzle(disks, range(1, int(pegs) + 1), start, goal)._native)
