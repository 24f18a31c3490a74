"""The Tower of Hanoi: solve it, play it, generate puzzles, and grade anyone's answers.

>>> import hanoi_toolkit as hanoi
>>> print(hanoi.Puzzle(3).solve()[0])
Move disk 1 from A to C
>>> hanoi.grade("A -> B, A -> C, B -> C", 2).verdict
'optimal'

`hanoi_toolkit.gym` has an environment for Gymnasium.
"""

from . import _native
from ._game import Game, IllegalMove
from ._generate import generate
from ._grade import grade, grade_batch, reward, score_answer, summarize
from ._puzzle import Plan, Puzzle
from ._report import Report, Summary
from ._values import Move, Position

__all__ = [
    "Game",
    "IllegalMove",
    "Move",
    "Plan",
    "Position",
    "Puzzle",
    "Report",
    "Summary",
    "generate",
    "grade",
    "grade_batch",
    "reward",
    "score_answer",
    "summarize",
]
__version__ = _native.VERSION
