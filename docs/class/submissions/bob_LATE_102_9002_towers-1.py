def hanoi(n: int, start: str, goal: str, spare: str) -> None:
    if n > 0:
        hanoi(n - 1, start, spare, goal)
        print("Move disk", n, "from", start, "to", goal)
        hanoi(n - 1, spare, start, goal)


hanoi(int(input()), "A", "C", "B")
