import contextlib
import copy
import random
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from model import distances, frozen, neighbours

from hanoi_toolkit import Game, IllegalMove, Move, Puzzle
from hanoi_toolkit.gym import HanoiEnv


@pytest.mark.parametrize("pegs", ["ABC", "ABCD"])
def test_hints_are_those_of_a_plain_search(pegs):
    def routes(moves):
        return [(pegs.index(move.source), pegs.index(move.target)) for move in moves]

    game, dice = Game(Puzzle(4, len(pegs))), random.Random(1)
    to_go = distances(game.puzzle.goal)
    for _ in range(200):
        here, legal = to_go[frozen(game.position)], dict(neighbours(game.position))
        assert (game.moves_to_go, game.solved) == (here, here == 0)
        assert routes(game.legal_moves()) == list(legal)
        assert routes(game.best_moves()) == [way for way in legal if to_go[legal[way]] < here]
        move = dice.choice(game.legal_moves() + game.best_moves())
        assert game.play(*dice.choice([[move], [str(move)], move[1:], [move[1:]]])) == move


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        (["A", "B"], "larger-on-smaller"),
        (["Move disk 2 from A to B"], "larger-on-smaller"),
        (["C", "A"], "empty-peg"),
        (["B", "B"], "same-peg"),
        (["B", "A"], "forbidden-move"),
        (["B", "Z"], "no-such-peg"),
        (["B -> Z"], "no-such-peg"),
        ([Move(3, "B", "C")], "wrong-disk"),
        ([Move(0, "B", "C")], "wrong-disk"),
        (["Move disk 3 from B to C"], "wrong-disk"),
    ],
)
def test_an_illegal_move_changes_nothing(move, kind):
    game = Game(Puzzle(3, variant="cyclic"))
    game.play("a", "b")
    with pytest.raises(IllegalMove) as refusal:
        game.play(*move)
    assert refusal.value.kind == kind
    assert (game.position, game.history) == ([[3, 2], [1], []], [(1, "A", "B")])


@pytest.mark.parametrize("text", ["", "A", "no idea", "A -> B, A -> C", "A -> C\nC -> A"])
def test_anything_but_one_move_is_refused(text):
    game = Game(Puzzle(3))
    with pytest.raises(ValueError, match="not one move"):
        game.play(text)
    assert game == Game(Puzzle(3))


def test_undo_goes_back_along_one_way_roads_and_leaves_a_copy_alone():
    game = Game(Puzzle(2, [1, 2, 3], variant="cyclic"))
    moves = [game.play(1, 2), game.play(2, 3)]
    twin = copy.copy(game)
    assert [game.undo(), game.undo(), game.undo()] == [*moves[::-1], None]
    assert (game.position, twin.position) == ([[2, 1], [], []], [[2], [], [1]])


def test_a_game_goes_on_where_hints_end():
    game = Game(Puzzle(13, 4))
    assert game.moves_to_go == 97
    game.play("A -> B")
    assert game.moves_to_go is None
    with pytest.raises(ValueError, match="at most 12 disks"):
        game.best_moves()


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"disks": 4, "pegs": 4, "random": "both"},
        {"variant": "cyclic", "random": "start"},
        {"roads": "A<>B,B>C,C>A", "random": "pegs"},
    ],
)
def test_the_environment_passes_the_checker_and_can_be_won(settings):
    env = gymnasium.make("Hanoi-v0", **settings)
    check_env(env.unwrapped)
    _, info = env.reset(seed=1)
    outcomes = []
    for _ in range(moves := info["moves_to_go"]):
        action = info["best_actions"][-1]
        assert info["action_mask"][action]
        seen, *outcome, info = env.step(action)
        outcomes.append(outcome)
    assert outcomes == [[0, False, False]] * (moves - 1) + [[1, True, False]]
    assert list(seen["position"]) == list(seen["goal"])


def test_the_environment_numbers_disks_and_actions():
    env = HanoiEnv(render_mode="ansi")
    env.reset()
    env.step(0 * 3 + 2)
    for action, error in (2, "larger-on-smaller"), (0, "same-peg"), (9, "no-such-peg"):
        seen, reward, ended, _, info = env.step(action)
        assert (list(seen["position"]), list(seen["goal"])) == ([2, 0, 0], [2, 2, 2])
        assert (reward, ended, info["error"]) == (0, False, error)
    assert list(info["action_mask"]) == [0, 1, 0, 0, 0, 0, 1, 1, 0]
    assert env.render() == Puzzle(3, start="3,2//1").start.draw()


def test_options_set_the_ends_of_one_episode():
    env = gymnasium.make("Hanoi-v0", disks=2, variant="cyclic")
    seen, info = env.reset(options={"start": [[2], [1], []], "goal": "A"})
    assert (list(seen["position"]), list(seen["goal"])) == ([1, 0], [0, 0])
    assert info["moves_to_go"] == 2
    seen, _ = env.reset()
    assert (list(seen["position"]), list(seen["goal"])) == ([0, 0], [2, 2])


def test_the_end_that_is_not_given_is_still_drawn_and_never_the_same():
    env = HanoiEnv(1, random="pegs")
    seen = [env.reset(seed=seed, options={"start": "B"})[0] for seed in range(30)]
    assert {(ends["position"][0], ends["goal"][0]) for ends in seen} == {(1, 0), (1, 2)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strat": "B"}, "no option 'strat'"),
        ({"goal": "D"}, "no peg"),
        ({"start": "C"}, "a move to make"),
        ({"start": "B", "goal": "B"}, "a move to make"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        HanoiEnv().reset(options=options)


def test_random_episodes_differ_and_work_in_a_vector():
    envs = gymnasium.make_vec("Hanoi-v0", 8, disks=5, random="both")
    seen, _ = envs.reset(seed=1)
    assert len(set(frozen(seen["position"]))) > 4
    for _ in range(20):
        assert envs.step(envs.action_space.sample())[4]["action_mask"].shape == (8, 9)


@pytest.mark.parametrize(
    ("settings", "to_go"),
    [({"disks": 70}, 2**70 - 1), ({"disks": 41, "variant": "adjacent"}, 3**41 - 1)],
)
def test_a_vector_holds_a_distance_of_any_size(settings, to_go):
    _, info = gymnasium.make_vec("Hanoi-v0", 2, **settings).reset(seed=1)
    assert list(info["moves_to_go"]) == [to_go] * 2


def test_a_vector_holds_known_and_unknown_distances_together():
    envs = gymnasium.make_vec("Hanoi-v0", 2, disks=13, pegs=4)
    envs.reset(seed=1)
    # The first action moves nothing, and 97 is OEIS A007664.
    assert list(envs.step([0, 1])[4]["moves_to_go"]) == [97, None]


def test_threads_may_share_a_game():
    game = Game(Puzzle(9, 4, variant="cyclic"))

    def shuffle(_):
        game.best_moves()
        with contextlib.suppress(IllegalMove):
            return game.play(game.legal_moves()[0])

    with ThreadPoolExecutor(4) as pool:
        played = [move for move in pool.map(shuffle, range(200)) if move]
    assert sorted(game.history) == sorted(played)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"disks": 0}, "at least 1 disk"),
        ({"random": "all"}, "both"),
        ({"disks": 13, "pegs": 4, "random": "both"}, "at most 12 disks"),
        ({"render_mode": "film"}, "no render mode"),
    ],
)
def test_a_bad_environment_is_refused_at_once(settings, cause):
    with pytest.raises(ValueError, match=cause):
        HanoiEnv(**settings)
