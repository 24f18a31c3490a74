def hanoi(n: int, source: str, target: str, spare: str) -> None:
    hanoi(n - 1, source, spare, target)
    print(source, "to", target)
    hanoi(n - 1, spare, target, source)


hanoi(int(input()), "A", "C", "B")
