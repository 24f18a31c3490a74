"""An environment for Gymnasium. Importing this registers it as `Hanoi-v0`.

>>> env = gymnasium.make("Hanoi-v0", disks=1)
>>> observation, info = env.reset(seed=0)
>>> observation, reward, terminated, truncated, info = env.step(info["best_actions"][0])
>>> reward, terminated
(1.0, True)
"""

from __future__ import annotations

import operator
from typing import Any, SupportsIndex, TypeAlias

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    error.msg += ": the environment needs the extra `gym`, as in hanoi-toolkit[gym]"
    raise

from ._game import Game, IllegalMove
from ._generate import generate
from ._puzzle import Puzzle
from ._values import Move, Pegs, Place, Position

__all__ = ["HanoiEnv"]

Observation: TypeAlias = dict[str, NDArray[np.int64]]


# Among so many positions every distance is known.
_MOST_POSITIONS = 2**24


class _Unpacked(int):
    """A number that vector environments keep as an object, where a plain one would become int64."""


class HanoiEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The puzzle as an episode that ends on the goal, with reward 1. All other steps give 0.

    An observation has `position` and `goal`, each the peg of every disk from the smallest. An
    action is `from * pegs + to`, with pegs counted from 0. An illegal one changes nothing.

    `info` holds:
        action_mask: 1 for each legal action, in the form that `action_space.sample` takes.
        best_actions: The actions that start a shortest way on. Empty if that is not known.
        moves_to_go: The length of that way, or None if it would take too large a search.
        error: The `kind` of the `IllegalMove` that the action was, or None.

    Args:
        disks: At least 1.
        pegs: As for `Puzzle`, like `variant` and `roads`.
        random: What each episode draws anew, as for `generate`. None is always the tower.
        render_mode: `ansi` returns the board as text, and `human` prints it at each step.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        disks: int = 3,
        pegs: Pegs = 3,
        variant: str | None = None,
        random: str | None = None,
        render_mode: str | None = None,
        *,
        roads: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"there is no render mode {render_mode!r}: give 'ansi' or 'human'")
        self.render_mode = render_mode
        self._tower = tower = Puzzle(disks, pegs, variant=variant, roads=roads)
        if tower.disks == 0:
            raise ValueError("an episode needs a move to make: give at least 1 disk")
        self._random = random
        self._pegs = tower.pegs
        if random is not None:
            # Asking for no puzzles refuses bad settings now, and not at the first reset.
            self._generate(random, count=0, seed=0)
        self._game = Game(tower)

        count = len(self._pegs)
        has_formula = count == 3 and tower.variant == "classic"
        is_small = tower.disks < 64 if has_formula else count**tower.disks <= _MOST_POSITIONS
        self._distance = int if is_small else _Unpacked
        self.action_space = gymnasium.spaces.Discrete(count * count)
        places: dict[str, gymnasium.Space[Any]] = {
            key: gymnasium.spaces.MultiDiscrete([count] * tower.disks)
            for key in ("position", "goal")
        }
        self.observation_space: gymnasium.Space[Any] = gymnasium.spaces.Dict(places)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode. A seed fixes its puzzle, and those of the episodes after it.

        Args:
            options: This episode's `start`, its `goal` or both, each as for `Puzzle`.

        Raises:
            ValueError: For any other option, or if the options leave no move to make.
        """
        options = options or {}
        for name in options:
            if name not in ("start", "goal"):
                raise ValueError(f"there is no option {name!r}: give 'start' or 'goal'")
        super().reset(seed=seed)
        self._game = Game(self._next_puzzle(options.get("start"), options.get("goal")))
        return self._observe(), self._info(None)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action, unless it is illegal."""
        source, target = divmod(operator.index(action), len(self._pegs))
        error = None
        if not 0 <= source < len(self._pegs):
            error = "no-such-peg"
        else:
            try:
                self._game.play(self._pegs[source], self._pegs[target])
            except IllegalMove as illegal:
                error = illegal.kind
        solved = self._game.solved
        return self._observe(), float(solved and not error), solved, False, self._info(error)

    def render(self) -> Any:
        """Return or print the board, as `render_mode` says."""
        if self.render_mode == "human":
            print(self._game.position.draw(), end="\n\n")
        return self._game.position.draw() if self.render_mode == "ansi" else None

    def _next_puzzle(self, start: Place | None, goal: Place | None) -> Puzzle:
        usual = self._tower
        if self._random is not None:
            [row] = self._generate(self._random, count=1, seed=int(self.np_random.integers(2**63)))
            usual = Puzzle.from_dict(row)
        if start is None and goal is None:
            return usual
        puzzle = self._between(start, goal, usual.start, usual.goal)
        if puzzle.start == puzzle.goal and self._random is not None:
            # The end that was drawn met the one that was given. The draw's other end cannot.
            puzzle = self._between(start, goal, usual.goal, usual.start)
        if puzzle.start == puzzle.goal:
            raise ValueError("an episode needs a move to make: give a `goal` that is not its start")
        return puzzle

    def _between(
        self, start: Place | None, goal: Place | None, usual_start: Place, usual_goal: Place
    ) -> Puzzle:
        tower = self._tower
        start = usual_start if start is None else start
        goal = usual_goal if goal is None else goal
        return Puzzle(tower.disks, tower.pegs, start, goal, tower.variant, tower.roads)

    def _generate(self, random: str, count: int, seed: int) -> list[dict[str, Any]]:
        tower = self._tower
        return generate(
            tower.disks,
            count,
            seed,
            random,
            pegs=tower.pegs,
            variant=tower.variant,
            roads=tower.roads,
        )

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return {"position": _places(self._game.position), "goal": _places(self._game.puzzle.goal)}

    def _info(self, error: str | None) -> dict[str, Any]:
        mask = np.zeros(len(self._pegs) ** 2, dtype=np.int8)
        mask[self._actions(self._game.legal_moves())] = 1
        to_go = self._game.moves_to_go
        to_go = None if to_go is None else self._distance(to_go)
        best = self._actions(self._game.best_moves()) if to_go else []
        return {"action_mask": mask, "best_actions": best, "moves_to_go": to_go, "error": error}

    def _actions(self, moves: list[Move]) -> list[int]:
        pegs = self._pegs
        return [pegs.index(move.source) * len(pegs) + pegs.index(move.target) for move in moves]


def _places(position: Position) -> NDArray[np.int64]:
    pegs = {disk: peg for peg, stack in enumerate(position) for disk in stack}
    return np.array([pegs[disk] for disk in sorted(pegs)], dtype=np.int64)


gymnasium.register("Hanoi-v0", entry_point="hanoi_toolkit.gym:HanoiEnv")
