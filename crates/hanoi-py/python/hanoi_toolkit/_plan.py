"""A solution of any length."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, SupportsIndex, overload

from ._values import Move, Position

if TYPE_CHECKING:
    from ._puzzle import Puzzle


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
        count = f"{self.count}" if self.count < 10**30 else f"about {Decimal(self.count):.2e}"
        return f"<Plan of {count} {'move' if count == '1' else 'moves'} for {self.puzzle!r}>"

    def _repr_svg_(self) -> str:
        return self._native.svg()
