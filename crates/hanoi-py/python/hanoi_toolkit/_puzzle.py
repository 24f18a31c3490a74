"""A puzzle, as it is described, solved and answered."""

from __future__ import annotations

import json
import string
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from . import _native
from ._plan import Plan
from ._report import Report, read_report
from ._values import Answer, Pegs, Place, Position


class Puzzle:
    """A start, a goal, and the moves allowed on the way. It never changes.

    Args:
        disks: From 0 to 10,000.
        pegs: A number from 3 to 26, or their names. A, B and C if left out.
        start: A peg's name, or a position such as `[[3, 2], [], [1]]`. The first peg if left out.
        goal: Likewise. The last peg if left out.
        variant: `classic`, `adjacent`, `cyclic` or `star`.
        roads: Instead of a variant, the only moves allowed, as in `"A<>B,B>C,C>A"`.

    Raises:
        ValueError: If these describe no puzzle.

    >>> Puzzle(8, pegs=4).solve().count
    33
    """

    def __init__(
        self,
        disks: int,
        pegs: Pegs | None = None,
        start: Place | None = None,
        goal: Place | None = None,
        variant: str | None = None,
        roads: str | None = None,
    ) -> None:
        row = {"disks": disks, "pegs": pegs, "variant": variant, "roads": roads}
        try:
            self._native = _native.Puzzle(row | {"from": start, "to": goal})
        except ValueError as error:
            raise ValueError(str(error).replace("`from` and `to`", "`start` and `goal`")) from None

    @classmethod
    def from_dict(cls, row: Mapping[str, Any]) -> Puzzle:
        """Return the puzzle of a row, which calls the start `from` and the goal `to`.

        Other fields are ignored, so this takes what `generate` gives.

        >>> Puzzle.from_dict({"id": 7, "disks": 3, "to": "B"})
        Puzzle(3, goal='B')
        """
        puzzle = cls.__new__(cls)
        puzzle._native = _native.Puzzle(row)
        return puzzle

    def to_dict(self) -> dict[str, Any]:
        """Return the puzzle as the fields of a row."""
        row: dict[str, Any] = json.loads(self._native.json())
        return row

    @property
    def disks(self) -> int:
        """How many disks there are."""
        return int(self._row["disks"])

    @property
    def pegs(self) -> list[str]:
        """The names of the pegs, from left to right."""
        return list(self._row["pegs"])

    @property
    def start(self) -> Position:
        """Where the disks begin."""
        return Position(map(list, self._row["from"]), self.pegs)

    @property
    def goal(self) -> Position:
        """Where the disks must end."""
        return Position(map(list, self._row["to"]), self.pegs)

    @property
    def variant(self) -> str | None:
        """The name of the rule for moves, or None for a puzzle with roads of its own."""
        return self._row.get("variant")

    @property
    def roads(self) -> str | None:
        """The moves allowed, or None for a puzzle with a variant."""
        return self._row.get("roads")

    def solve(self) -> Plan:
        """Return a shortest solution, or the best known one for a tower on five or more pegs.

        Raises:
            ValueError: If that takes a search, and the puzzle is too large for its budget.
        """
        return Plan(self)

    def grade(self, answer: Answer, strict: bool = False, template: str | None = None) -> Report:
        """Find the moves in an answer, replay them, and give a verdict.

        Args:
            answer: Text in almost any wording, a list of moves, or chat messages, of which the
                assistant's last is graded. None is an empty answer.
            strict: Whether any text but the moves makes the answer unreadable.
            template: A further form of line to read, as in `"{to} <- {from}"`.

        >>> Puzzle(2).grade("A -> C, A -> C")
        <Report illegal: move 2 on line 1: disk 2 cannot go on disk 1>
        """
        rows = [(self._native, _native.Answer(answer))]
        return read_report(*_native.grade(rows, strict, template, jobs=1))

    @cached_property
    def _row(self) -> dict[str, Any]:
        return self.to_dict()

    def __eq__(self, other: object) -> bool:
        return self._row == other._row if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native.json())

    def __reduce__(self) -> tuple[Callable[..., Puzzle], tuple[dict[str, Any]]]:
        return type(self).from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        pegs = self.pegs

        def place(position: Position) -> Place:
            held = [peg for peg, stack in zip(pegs, position, strict=True) if stack]
            return held[0] if len(held) == 1 else position

        arguments: dict[str, object] = {}
        if pegs != ["A", "B", "C"]:
            arguments["pegs"] = (
                len(pegs) if pegs == [*string.ascii_uppercase[: len(pegs)]] else pegs
            )
        start, goal = place(self.start), place(self.goal)
        if self.disks and start != pegs[0]:
            arguments["start"] = start
        if self.disks and (goal != pegs[-1] or goal == start):
            arguments["goal"] = goal
        if self.roads:
            arguments["roads"] = self.roads
        elif self.variant != "classic":
            arguments["variant"] = self.variant
        keywords = "".join(f", {name}={value!r}" for name, value in arguments.items())
        return f"Puzzle({self.disks}{keywords})"

    def _repr_svg_(self) -> str | None:
        return self.start._repr_svg_()
