def hanoi(n: int, start: int, goal: int, spare: int) -> None:
    if n > 0:
        hanoi(n - 1, start, spare, goal)
        print("Move a disk from peg", start, "to peg", goal)
        hanoi(n - 1, spare, goal, start)


hanoi(3, 1, 3, 2)
