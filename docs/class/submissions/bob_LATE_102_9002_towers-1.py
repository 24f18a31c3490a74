def hanoi(n: int, source: str, target: str, spare: str) -> None:
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print("Move disk", n, "from", source, "to", target)
        hanoi(n - 1, spare, source, target)


hanoi(int(input()), "A", "C", "B")
