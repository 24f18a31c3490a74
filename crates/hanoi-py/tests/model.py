"""The puzzle as a textbook has it, which shares no code with the package."""

from itertools import permutations


def recursion(disks, source="A", spare="B", target="C"):
    if disks:
        yield from recursion(disks - 1, source, target, spare)
        yield disks, source, target
        yield from recursion(disks - 1, spare, source, target)


def written(moves):
    return "".join(
        f"Move disk {disk} from {source} to {target}\n" for disk, source, target in moves
    )


def neighbours(position):
    """Each legal move as its pegs' indices, with the position that it leads to."""
    for source, target in permutations(range(len(position)), 2):
        stacks = [list(stack) for stack in position]
        if stacks[source] and (not stacks[target] or stacks[source][-1] < stacks[target][-1]):
            stacks[target].append(stacks[source].pop())
            yield (source, target), frozen(stacks)


def distances(goal):
    found = {frozen(goal): 0}
    queue = list(found)
    for position in queue:
        for _, after in neighbours(position):
            if after not in found:
                found[after] = found[position] + 1
                queue.append(after)
    return found


def frozen(position):
    return tuple(map(tuple, position))
