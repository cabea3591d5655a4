"""Water jugs have no marks. Fill them, empty them and pour between them, until one holds the goal."""

from itertools import permutations

from mazeviz import Puzzle

Water = tuple[int, ...]  # how much each jug holds
NAMES = "ABCD"


def jugs(sizes: list[int], goal: int) -> Puzzle:
    def moves(water: Water) -> dict[str, Water]:
        after = {}
        for jug, size in enumerate(sizes):
            name, has = NAMES[jug], water[jug]
            if has < size:
                after[f"fill {name}"] = add(water, jug, size - has)
            if has > 0:
                after[f"empty {name}"] = add(water, jug, -has)
        for a, b in permutations(range(len(sizes)), 2):
            if poured := min(water[a], sizes[b] - water[b]):
                rest = add(water, a, -poured)
                after[f"{NAMES[a]} → {NAMES[b]}"] = add(rest, b, poured)
        return after

    return Puzzle(
        start=(0,) * len(sizes),
        moves=moves,
        goal=lambda water: goal in water,
        picture=lambda water: [zip(water, sizes, strict=True)],
    )


def add(water: Water, jug: int, amount: int) -> Water:
    return (*water[:jug], water[jug] + amount, *water[jug + 1 :])
