"""A lock has wheels with the digits 0 to 9. Turn one wheel at a time, and never stop on a dead code."""

from mazeviz import Puzzle


def lock(start: str, goal: str, dead: list[str]) -> Puzzle:
    jammed = set(dead)

    def moves(code: str) -> dict[str, str]:
        after = {}
        for wheel, digit in enumerate(code):
            for way, by in ("up", 1), ("down", -1):
                new = str((int(digit) + by) % 10)
                turned = code[:wheel] + new + code[wheel + 1 :]
                if not {code, turned} & jammed:
                    after[f"{wheel + 1} {way}"] = turned
        return after

    def turns_left(code: str) -> int:
        gaps = (abs(int(have) - int(want)) for have, want in zip(code, goal, strict=True))
        return sum(min(gap, 10 - gap) for gap in gaps)

    return Puzzle(
        start=start, moves=moves, goal=goal, picture=lambda code: [code], estimate=turns_left, reversible=True
    )
