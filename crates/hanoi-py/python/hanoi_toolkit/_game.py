"""A puzzle that is played a move at a time."""

from __future__ import annotations

from collections.abc import Sequence

from . import _native
from ._puzzle import Puzzle
from ._values import Move, Position


class IllegalMove(ValueError):
    """A move breaks a rule.

    Attributes:
        kind: `empty-peg`, `wrong-disk`, `larger-on-smaller`, `same-peg`, `no-such-peg`,
            `forbidden-move` or `not-a-move`.
    """

    # A traceback should give the name that callers catch.
    __module__ = "hanoi_toolkit"

    def __init__(self, message: str, kind: str) -> None:
        super().__init__(message, kind)
        self.kind = kind

    def __str__(self) -> str:
        return str(self.args[0])


class Game:
    """A puzzle that is played a move at a time, with hints.

    >>> game = Game(Puzzle(2))
    >>> game.play("A", "B")
    Move(disk=1, source='A', target='B')
    >>> game.position, game.moves_to_go
    ([[2], [1], []], 2)
    """

    def __init__(self, puzzle: Puzzle) -> None:
        if not isinstance(puzzle, Puzzle):
            raise TypeError("a game takes a puzzle, as in Game(Puzzle(3))")
        self._puzzle = puzzle
        self._native = _native.Game(puzzle._native)

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that is being played."""
        return self._puzzle

    @property
    def position(self) -> Position:
        """Where the disks stand now."""
        return Position(self._native.position(), self.puzzle.pegs)

    @property
    def history(self) -> list[Move]:
        """The moves that have been played and not undone."""
        return list(map(Move._make, self._native.history()))

    @property
    def solved(self) -> bool:
        """Whether the disks stand on the goal."""
        return self._native.is_solved()

    @property
    def moves_to_go(self) -> int | None:
        """The length of the shortest way on, or None if that would take too large a search."""
        return self._native.moves_to_go()

    def legal_moves(self) -> list[Move]:
        """Return every move that the rules allow now."""
        return list(map(Move._make, self._native.legal_moves()))

    def best_moves(self) -> list[Move]:
        """Return the moves that start a shortest way on. At the goal there are none.

        Raises:
            ValueError: If that would take too large a search.
        """
        return list(map(Move._make, self._native.best_moves()))

    def play(
        self, source: str | int | Sequence[str | int], target: str | int | None = None
    ) -> Move:
        """Play one move, and return it.

        Give the names of its two pegs, or the whole move alone: a `Move`, or any wording that the
        grader reads, such as `"Move disk 1 from A to C"` or `("A", "C")`.

        Raises:
            IllegalMove: If the move breaks a rule. Nothing changes.
            ValueError: If what is given is not one move.
        """
        try:
            if target is not None:
                return Move._make(self._native.play(None, str(source), str(target)))
            if isinstance(source, Move):
                return Move._make(self._native.play(*source))
            return Move._make(self._native.play_written(_native.Answer([source])))
        except _native.Refusal as refusal:
            raise IllegalMove(*refusal.args) from None

    def undo(self) -> Move | None:
        """Take back the last move and return it, or return None at the start."""
        move = self._native.undo()
        return move and Move._make(move)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self.puzzle, self.history) == (other.puzzle, other.history)

    def __reduce__(self) -> tuple[type[Game], tuple[Puzzle], list[Move]]:
        return type(self), (self.puzzle,), self.history

    def __setstate__(self, history: list[Move]) -> None:
        for move in history:
            self.play(move)

    def __repr__(self) -> str:
        return f"<Game of {self.puzzle!r} at {self.position}>"

    def _repr_svg_(self) -> str | None:
        return self.position._repr_svg_()
