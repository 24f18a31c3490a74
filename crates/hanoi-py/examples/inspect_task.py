"""Runs a generated set as a task of the Inspect framework. Its mock model needs no key.

pip install inspect-ai
inspect eval inspect_task.py --model mockllm/model
"""

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, accuracy, grouped, scorer
from inspect_ai.solver import TaskState

import hanoi_toolkit as hanoi


@scorer(metrics=[grouped(accuracy(), "disks")])
def solved() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        puzzle = hanoi.Puzzle.from_dict(state.metadata)
        # Unlike its message, a choice says whether it ran out of tokens. A failed call has none.
        choices = state.output.choices
        report = puzzle.grade(choices[0] if choices else None, drafts=True)
        return Score(value=report.solved, explanation=str(report), metadata=report.to_dict())

    return score


@task
def tower_of_hanoi(disks: str = "3-5", count: int = 4, seed: int = 1) -> Task:
    rows = hanoi.generate(disks, count, seed)
    samples = [Sample(row["prompt"], id=row["id"], metadata=row) for row in rows]
    return Task(dataset=samples, scorer=solved())
