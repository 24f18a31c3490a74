"""What grading gives."""

import json
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypedDict

from ._values import Position


class Fault(TypedDict):
    """Why an answer is illegal or unreadable. Moves, lines and columns count from 1."""

    kind: str
    move: int | None
    line: int | None
    column: int | None
    message: str


class Cause(TypedDict):
    """The slip in the textbook recursion that writes exactly this failed answer."""

    kind: str
    message: str


class Draft(TypedDict):
    """One of the lists in an answer. `at` is where it starts, as a share of the text's bytes."""

    at: float
    in_thinking: bool
    verdict: str
    moves: int
    legal_moves: int


class _Written(NamedTuple):
    json: str
    summary: str
    text: str
    pegs: list[str]


@dataclass(frozen=True, repr=False)
class Report:
    """A verdict with its grounds. Printing it gives the whole report in words.

    Attributes:
        verdict: `optimal`, `solved` but longer, `unfinished`, `illegal` or `unreadable`.
        solved: Whether the moves are legal and end on the goal.
        score: The optimum divided by `moves` if solved, or 1 if that is not known; otherwise 0.
        clean: Whether the answer holds only moves, apart from thinking and code fences.
        truncated: Whether the answer was cut short, as when its reply ran out of tokens.
        moves: The length of the list that was judged.
        legal_moves: How many moves come before the first illegal one.
        optimal_moves: The length of the shortest solution, if it is known.
        proven_optimal: False where that is only the shortest known.
        moves_to_go: The length of the shortest way on from `position`, if it is known.
        first_detour: The number of the first legal move that lies on no shortest solution.
        position: Where the legal moves lead, unless the answer is unreadable.
        lists: How many lists of moves the answer holds.
        lines: The first and last line of the list that was judged.
        wording: The line that was learnt from the list, as a template.
        notes: Remarks for a person on how the answer was read.
        error: Why the answer is illegal or unreadable.
        cause: The slip in the textbook recursion that writes exactly this answer.
        first_false_board: The number of the first legal move after which a wrong position is given.
        drafts: Every distinct list in the text and its thinking, if they were asked for.
    """

    verdict: Literal["optimal", "solved", "unfinished", "illegal", "unreadable"]
    solved: bool
    score: float
    clean: bool
    truncated: bool
    moves: int
    legal_moves: int
    optimal_moves: int | None
    proven_optimal: bool | None
    moves_to_go: int | None
    first_detour: int | None
    position: Position | None
    lists: int
    lines: list[int] | None
    wording: str | None
    notes: list[str]
    error: Fault | None
    cause: Cause | None
    first_false_board: int | None
    drafts: list[Draft] | None
    _written: _Written = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the fields as the commands write them in JSON, with large counts as strings."""
        fields: dict[str, Any] = json.loads(self._written.json)
        return fields

    def __hash__(self) -> int:
        return hash(self._written.json)

    def __repr__(self) -> str:
        return f"<Report {self._written.summary}>"

    def __str__(self) -> str:
        return self._written.text.rstrip()


@dataclass(frozen=True, repr=False)
class Summary:
    """Totals by group and number of disks. It prints as a table, and in a notebook shows its plot.

    Attributes:
        table: The table as text.
        csv: The table as `hanoi-verify batch --summary` writes it.
        svg: The share solved against the number of disks, as `--plot` draws it.
    """

    table: str
    csv: str
    svg: str

    def __repr__(self) -> str:
        return self.table

    def _repr_svg_(self) -> str:
        return self.svg


def read_report(parts: tuple[str, str, str, list[str]]) -> Report:
    """Build a report from what the native grader wrote."""
    written = _Written._make(parts)
    fields = json.loads(written.json)
    for name in ("optimal_moves", "moves_to_go"):
        # Unlike int, Decimal reads any number of digits.
        fields[name] = fields[name] and int(Decimal(fields[name]))
    fields["position"] = fields["position"] and Position(fields["position"], written.pegs)
    return Report(**fields, _written=written)
