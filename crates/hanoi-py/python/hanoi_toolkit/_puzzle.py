"""A puzzle and its solution, each of which gives the other."""

from __future__ import annotations

import json
import operator
import string
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, SupportsIndex, overload

from . import _native
from ._report import Report, read_report
from ._values import Answer, ListChoice, Move, Pegs, Place, Position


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

        Without those, it takes a `start` or `goal` that is a peg or a position. Other fields are
        ignored, so this takes what `generate` gives.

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

    def grade(
        self,
        answer: Answer,
        strict: bool = False,
        template: str | None = None,
        *,
        list: ListChoice = "last",
        drafts: bool = False,
    ) -> Report:
        """Find the moves in an answer, replay them, and give a verdict.

        Args:
            answer: Text in almost any wording, moves, or what a model's client returns. Moves are
                graded as they are read, so there may be any number. None is an empty answer.
            strict: Whether any text but the moves makes the answer unreadable.
            template: A further form of line to read, as in `"{to} <- {from}"`.
            list: Which to judge of several lists: the `first`, the `last` or the `longest`.
            drafts: Whether to read the thinking too, and report every distinct list.

        >>> Puzzle(2).grade("A -> C, A -> C")
        <Report illegal: move 2 on line 1: disk 2 cannot go on disk 1>
        """
        reading = _native.Reading(strict, template, list, drafts)
        return read_report(reading.grade(self._native, answer))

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


class Plan:
    """A solution that can be indexed, sliced and iterated without ever being written out.

    In a notebook it plays as an animation or, past 1,023 moves, shows its tree of calls.

    >>> plan = Puzzle(100).solve()
    >>> plan.count == 2**100 - 1
    True
    >>> plan[2**99 - 1]
    Move(disk=100, source='A', target='C')
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._native = puzzle._native.solve()

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that this solves."""
        return self._puzzle

    @property
    def count(self) -> int:
        """The number of moves. Unlike `len`, it has no limit."""
        return self._native.count()

    @property
    def proven_optimal(self) -> bool:
        """False where this is only the best solution known: a tower on five or more pegs."""
        return self._native.is_proven_optimal()

    def moves_after(self, moves: SupportsIndex) -> Iterator[Move]:
        """Stream what is left after this many moves, without generating those."""
        return map(Move._make, self._native.moves_after(self._within(moves)))

    def position_after(self, moves: SupportsIndex) -> Position:
        """Return the position after this many moves.

        >>> Puzzle(3).solve().position_after(4)
        [[], [2, 1], [3]]
        """
        return Position(self._native.position_after(self._within(moves)), self.puzzle.pegs)

    def _within(self, moves: SupportsIndex) -> int:
        moves = operator.index(moves)
        if not 0 <= moves <= self.count:
            raise IndexError("a number of moves must be from 0 to the plan's count")
        return moves

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            # Listing the numbers first refuses at once a slice that no memory could hold.
            return [self[number] for number in list(range(self.count)[index])]
        number, count = operator.index(index), self.count
        if not -count <= number < count:
            raise IndexError("plan index out of range")
        return next(self.moves_after(number % count))

    def __iter__(self) -> Iterator[Move]:
        return self.moves_after(0)

    def __reversed__(self) -> Iterator[Move]:
        return (self[number] for number in reversed(range(self.count)))

    def __len__(self) -> int:
        if self.count > sys.maxsize:
            raise OverflowError("the plan is too long for `len` or a list: use `count`, or iterate")
        return self.count

    def __bool__(self) -> bool:
        return self.count > 0

    def __eq__(self, other: object) -> bool:
        return self.puzzle == other.puzzle if isinstance(other, Plan) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.puzzle)

    def __reduce__(self) -> tuple[type[Plan], tuple[Puzzle]]:
        return type(self), (self.puzzle,)

    def __repr__(self) -> str:
        return f"<Plan of {self._native.counted()} for {self.puzzle!r}>"

    def _repr_svg_(self) -> str:
        return self._native.svg()
