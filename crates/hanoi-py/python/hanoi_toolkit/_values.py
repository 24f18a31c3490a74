"""Moves and positions, and the forms in which arguments may be given."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from . import _native

Pegs: TypeAlias = int | str | Sequence[str | int]
"""A number of pegs, or their names."""

Place: TypeAlias = str | int | Sequence[Sequence[int]]
"""A peg's name, or a position as `[[3, 2], [], [1]]` or `"3,2//1"`."""

ListChoice: TypeAlias = Literal["first", "last", "longest"]
"""Which to judge of several lists of moves."""


class Message(Protocol):
    """A message as a model's client returns it."""

    @property
    def role(self) -> object: ...


class Choice(Protocol):
    """One of OpenAI's or Inspect's choices, which stands for its message."""

    @property
    def message(self) -> object: ...


class Candidate(Protocol):
    """One of Gemini's candidates, or a choice of a plain completion."""

    @property
    def finish_reason(self) -> object: ...


Answer: TypeAlias = (
    str | bytes | Iterable[Any] | Mapping[str, Any] | Message | Choice | Candidate | None
)
"""Text, a list of moves, or a model's messages or their parts. None is an empty answer."""


class Move(NamedTuple):
    """One disk going from one peg to another. Disk 1 is the smallest.

    >>> print(Move(1, "A", "C"))
    Move disk 1 from A to C
    """

    disk: int
    source: str
    target: str

    def __str__(self) -> str:
        return f"Move disk {self.disk} from {self.source} to {self.target}"


class Position(list[list[int]]):
    """A list of each peg's disks, bottom first, which also draws itself in a notebook.

    >>> Position([[3, 2], [], [1]]) == [[3, 2], [], [1]]
    True
    """

    def __init__(self, stacks: Iterable[list[int]], pegs: Sequence[str] | None = None) -> None:
        super().__init__(stacks)
        self._pegs = pegs

    def draw(self) -> str:
        """Return the board as lines of text."""
        return _native.position_text(self, self._pegs)

    def _repr_svg_(self) -> str | None:
        return _native.position_svg(self, self._pegs)
