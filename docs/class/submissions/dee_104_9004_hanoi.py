def hanoi(n: int, start: str, goal: str, spare: str) -> None:
    hanoi(n - 1, start, spare, goal)
    print(start, "to", goal)
    hanoi(n - 1, spare, goal, start)


hanoi(int(input()), "A", "C", "B")
