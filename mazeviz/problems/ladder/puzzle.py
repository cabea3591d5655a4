"""Turn one word into another, a letter at a time. Each word on the way must be in the list."""

from mazeviz import Puzzle


def ladder(start: str, goal: str, words: list[str]) -> Puzzle:
    known = {start, *words}
    letters = sorted(set("".join(known)))

    def moves(word: str) -> dict[str, str]:
        after = {}
        for at, old in enumerate(word):
            for new in letters:
                changed = word[:at] + new + word[at + 1 :]
                if new != old and changed in known and word in known:
                    after[f"{at + 1}: {old} → {new}"] = changed
        return after

    def wrong_letters(word: str) -> int:
        return sum(have != want for have, want in zip(word, goal, strict=True))

    return Puzzle(
        start=start,
        moves=moves,
        goal=goal,
        picture=lambda word: [word],
        estimate=wrong_letters,
        reversible=True,
    )
