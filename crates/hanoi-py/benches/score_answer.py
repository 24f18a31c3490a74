"""Times `score_answer` against reasoning-gym's own scorer, on that library's right answers.

pip install reasoning-gym
python score_answer.py
"""

import statistics
import time
from collections.abc import Callable
from typing import Any

import reasoning_gym

import hanoi_toolkit as hanoi

ROUNDS = 15


def seconds_a_call(score: Callable[[str, Any], float], entries: list[Any]) -> float:
    start = time.process_time()
    scores = [score(entry["answer"], entry) for entry in entries]
    seconds = time.process_time() - start
    assert set(scores) == {1.0}
    return seconds / len(entries)


def main() -> None:
    print("disks  moves  reasoning-gym  hanoi-toolkit  ratio")
    for least, most in (3, 3), (3, 7), (6, 7), (10, 10):
        tasks = reasoning_gym.create_dataset(
            "tower_of_hanoi", size=200, seed=1, min_disks=least, max_disks=most
        )
        entries = list(tasks)
        # The scorers take turns, so that a change in the machine's load falls on both.
        rounds = [
            [seconds_a_call(score, entries) for score in (tasks.score_answer, hanoi.score_answer)]
            for _ in range(ROUNDS)
        ]
        theirs, ours = (1e6 * statistics.median(times) for times in zip(*rounds, strict=True))
        moves = statistics.mean(entry["metadata"]["solution_length"] for entry in entries)
        disks = f"{least}-{most}" if least < most else least
        print(f"{disks:>5} {moves:6.0f} {theirs:11.1f} µs {ours:11.1f} µs {theirs / ours:6.1f}")


if __name__ == "__main__":
    main()
