import copy
import pickle
from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest
from model import recursion, written

from hanoi_toolkit import Game, IllegalMove, Position, Puzzle, grade

PUZZLES = [
    "Puzzle(0)",
    "Puzzle(3)",
    "Puzzle(3, goal='B')",
    "Puzzle(3, start='C', goal='A')",
    "Puzzle(3, start='C', goal='C')",
    "Puzzle(3, start=[[3], [], [2, 1]])",
    "Puzzle(3, pegs=4, variant='star')",
    "Puzzle(3, pegs=['3', '2', '1'], start='2')",
    "Puzzle(3, pegs=['甲', '乙', '丙'])",
    "Puzzle(3, roads='A<>B,C>A,B>C')",
]


def test_a_plan_is_the_textbook_recursion():
    plan, moves = Puzzle(5).solve(), list(recursion(5))
    assert list(plan) == moves
    assert "".join(f"{move}\n" for move in plan) == written(moves)
    assert [plan[index] for index in range(-31, 31)] == moves + moves
    assert list(reversed(plan)) == moves[::-1]
    assert list(plan.moves_after(np.int64(20))) == moves[20:]
    assert len(plan) == 31
    for part in np.s_[:], np.s_[3:9], np.s_[-4:], np.s_[::-3], np.s_[40:]:
        assert plan[part] == moves[part]


def test_a_plan_of_any_size_is_indexed_and_streamed():
    plan = Puzzle(200).solve()
    assert plan
    assert plan.count == 2**200 - 1
    assert plan[2**199 - 1] == (200, "A", "C")
    assert plan.position_after(2**199) == [[], list(range(199, 0, -1)), [200]]
    assert list(islice(plan, 9)) == plan[:9] == list(islice(recursion(200), 9))
    with pytest.raises(OverflowError, match="use `count`"):
        list(plan)
    with pytest.raises(OverflowError):
        plan[:]


def test_counts_may_have_more_digits_than_python_converts():
    puzzle = Puzzle(10_000, variant="adjacent")
    assert puzzle.solve().count == puzzle.grade("").optimal_moves == 3**10_000 - 1
    assert "(4772 digits) moves" in repr(puzzle.solve())


def test_a_plan_has_ends():
    plan = Puzzle(3).solve()
    assert plan.position_after(0) == plan.puzzle.start
    assert plan.position_after(7) == plan.puzzle.goal
    assert not Puzzle(0).solve()
    for ask, number in (plan.__getitem__, 7), (plan.__getitem__, -8), (plan.position_after, -1):
        with pytest.raises(IndexError):
            ask(number)
    with pytest.raises(IndexError):
        plan.position_after(8)
    with pytest.raises(TypeError):
        plan[1.0]


def test_only_towers_on_up_to_four_pegs_are_proven():
    assert [Puzzle(20, pegs).solve().proven_optimal for pegs in (4, 5)] == [True, False]


@pytest.mark.parametrize("text", PUZZLES)
def test_a_puzzle_is_written_as_it_is_made(text):
    puzzle = eval(text)
    assert repr(puzzle) == text
    assert Puzzle.from_dict(puzzle.to_dict()) == puzzle
    assert [other for other in PUZZLES if eval(other) == puzzle] == [text]


@pytest.mark.parametrize("text", PUZZLES)
def test_values_survive_pickling_and_copying(text):
    puzzle = eval(text)
    plan = puzzle.solve()
    for value in puzzle, plan, puzzle.grade(plan), Game(puzzle), puzzle.start, *plan[:1]:
        for twin in pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
            assert (twin, type(twin), str(twin)) == (value, type(value), str(value))
            assert not type(value).__hash__ or hash(twin) == hash(value)


def test_an_exception_survives_pickling():
    twin = pickle.loads(pickle.dumps(IllegalMove("peg B is empty", "empty-peg")))
    assert (str(twin), twin.kind) == ("peg B is empty", "empty-peg")


def test_a_puzzle_cannot_be_changed():
    puzzle = Puzzle(2)
    puzzle.start[0].clear()
    puzzle.pegs.clear()
    puzzle.to_dict().clear()
    with pytest.raises(AttributeError):
        puzzle.disks = 3
    assert puzzle == Puzzle(2)


def test_values_may_come_from_a_data_frame():
    start = np.array([np.array([3, 1]), np.array([]), np.array([2.0])], dtype=object)
    puzzle = Puzzle(np.int64(3), np.array([1, 2, 3]), start, 2.0, float("nan"))
    assert puzzle == Puzzle(3, "1,2,3", "3,1//2", "2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"disks": -1}, 'from 0 to 10000, not "-1"'),
        ({"disks": 10_001}, "from 0 to 10000"),
        ({"disks": 10**30}, "from 0 to 10000"),
        ({"disks": 2.5}, "whole number"),
        ({"disks": True}, "whole number"),
        ({"disks": None}, "number of disks"),
        ({"pegs": 2}, "3 to 26 pegs"),
        ({"pegs": {"A", "B", "C"}}, "the type `set`"),
        ({"start": "C"}, "name a goal"),
        ({"start": [3, 2, 1]}, "`start` and `goal` must"),
        ({"goal": [[1, 2, 3], [], []]}, "on top of"),
        ({"variant": "spiral"}, "cyclic"),
        ({"roads": "A>B"}, "no roads lead"),
        ({"disks": 33, "pegs": 4, "variant": "cyclic"}, "at most 15 disks"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        Puzzle(**{"disks": 3} | arguments).solve()
    assert "--" not in str(refusal.value)


def test_pictures_use_the_names_of_the_pegs():
    puzzle = Puzzle(3, ["left", "mid", "right"])
    plan = puzzle.solve()
    for value in puzzle, plan, plan.position_after(2), Game(puzzle), puzzle.grade(plan).position:
        picture = ElementTree.fromstring(copy.copy(value)._repr_svg_())
        assert "mid" in picture.itertext()
    assert "mid" in puzzle.start.draw()


def test_a_position_that_has_no_picture():
    assert Position([[*range(300, 0, -2)], [*range(299, 0, -2)], []])._repr_svg_() is None
    position = grade("A -> B", 2).position
    position.append([])
    with pytest.raises(ValueError, match="one stack for each"):
        position.draw()
