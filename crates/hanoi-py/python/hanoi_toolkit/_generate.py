"""Seeded sets of puzzles."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

from . import _native
from ._puzzle import Puzzle
from ._values import Pegs


def generate(
    disks: int | str | Iterable[int],
    count: int = 10,
    seed: int = 0,
    random: str = "both",
    *,
    moves: int | str | tuple[int, int] | range | None = None,
    pegs: Pegs | None = None,
    variant: str | None = None,
    roads: str | None = None,
    exclude: Iterable[Mapping[str, Any] | Puzzle] = (),
) -> list[dict[str, Any]]:
    """Return seeded puzzles with their optima and prompts, as the command `hanoi generate` does.

    The same arguments give the same puzzles on every machine and in every release. No puzzle comes
    twice, so where too few exist there are fewer than `count`, with a warning. Adding `answer` to
    a row makes it a row for `grade_batch`.

    Args:
        disks: A number of disks, several, or text such as `"3-8,10"`.
        count: How many puzzles for each number of disks.
        seed: From 0 to 2**64 - 1.
        random: What to draw: `both` positions, the `start` alone, the `pegs` of a tower, or
            `none`, which gives the classic tower once.
        moves: The least and the most that an optimum may be, as `(10, 40)`, `"10-40"` or
            `range(10, 41)`.
        pegs: As for `Puzzle`, like `variant` and `roads`.
        exclude: Puzzles to leave out, such as the rows of a training set. Others are drawn.

    Raises:
        ValueError: If the arguments describe no puzzle, an optimum would take too large a search,
            or the range of moves cannot be met.

    >>> [row["id"] for row in generate([3, 4], count=2)]
    ['3-0', '3-1', '4-0', '4-1']
    """
    for name, number in (("count", count), ("seed", seed)):
        if not 0 <= number < 2**64:
            raise ValueError(f"`{name}` must be a whole number from 0 to 2**64 - 1, not {number}")
    if isinstance(moves, range) and moves.step == 1:
        moves = moves.start, moves.stop - 1
    span = None if moves is None else _joined(moves, "-")
    if isinstance(exclude, str | bytes | os.PathLike | Mapping):
        raise ValueError("`exclude` takes a list of rows: read a file with map(json.loads, file)")
    excluded = [p._native if isinstance(p, Puzzle) else _native.Puzzle(p) for p in exclude]
    sizes = _joined(disks, ",")
    sets = _native.generate(sizes, count, seed, random, span, pegs, variant, roads, excluded)
    for size, wanted, rows in sets:
        if len(rows) < wanted:
            message = f"found only {len(rows)} of the {wanted} puzzles asked for with disks={size}"
            warnings.warn(message, stacklevel=2)
    return [json.loads(row) for *_, rows in sets for row in rows]


def _joined(numbers: int | str | Iterable[int], separator: str) -> str:
    if isinstance(numbers, str) or not isinstance(numbers, Iterable):
        return str(numbers)
    return separator.join(map(str, numbers))
