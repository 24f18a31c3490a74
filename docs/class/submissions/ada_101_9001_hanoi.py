def hanoi(n: int, start: str, goal: str, spare: str) -> None:
    if n > 0:
        hanoi(n - 1, start, spare, goal)
        print(f"Disk {n}: {start} -> {goal}")
        hanoi(n - 1, spare, goal, start)


hanoi(int(input("How many disks? ")), "left", "right", "middle")
input("Press Enter to exit")
