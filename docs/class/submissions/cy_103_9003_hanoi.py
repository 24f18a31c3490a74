def hanoi(n: int, source: int, target: int, spare: int) -> None:
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print("Move a disk from peg", source, "to peg", target)
        hanoi(n - 1, spare, target, source)


hanoi(3, 1, 3, 2)
