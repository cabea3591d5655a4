"""What a followed program reports, sorted into the things that may be its queue.

Each line is a sign, a container, a line of the source, and the numbers in one item. The sign is `+` if the
item joins, `-` if it leaves, and `?` if it is looked at as the next to leave.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

MOST_REPORTS = 400_000
_NEVER_REMOVED = 50  # looks at a container that nothing leaves


class Change(NamedTuple):
    """One line of the log: an item that joined a container, left it, or was looked at."""

    sign: str
    container: str
    line: int
    numbers: tuple[int, ...]


Changes = list[Change]  # of one queue, with no looks


def possible_queues(log: str) -> Iterator[Changes]:
    changes = [
        Change(words[0], words[1], int(words[2]), tuple(map(int, words[3:])))
        for words in map(str.split, log.split("\n")[:-1])  # the last line may have been cut short
        if len(words) > 3
    ]
    groups = _groups(changes)
    queues = list(filter(None, map(_as_takes, groups)))
    yield from _side_by_side(groups)
    yield from queues
    for queue in queues:
        yield from filter(None, (_in_runs(queue, length) for length in (2, 3)))


def _groups(changes: Changes) -> list[Changes]:
    """Sort the changes into queues.

    Containers that are emptied by one line of the source are one queue, as when each layer has its own.
    """
    home: dict[str, int] = {}
    for sign in "-?":
        for change in changes:
            if change.sign == sign:
                home.setdefault(change.container, change.line)
    filled_at = {
        change.line: home[change.container]
        for change in changes
        if change.sign == "+" and change.container in home
    }
    groups = defaultdict(list)
    for change in changes:
        if line := home.get(change.container) or filled_at.get(change.line):
            groups[line].append(change)
    return list(groups.values())


def _as_takes(changes: Changes) -> Changes:
    """Turn looks into takes.

    Some programs expand the front, and remove it only afterwards. Their take is the first look at it.
    """
    signs = "".join(change.sign for change in changes)
    if "-" not in signs:
        is_stuck = signs.count("?") > _NEVER_REMOVED
        return [
            _take(each) if each.sign == "?" else each for each in changes[: 2 * _NEVER_REMOVED] if is_stuck
        ]
    if "?+" not in signs.split("-")[0]:
        return [change for change in changes if change.sign != "?"]
    kept, is_taken = [], False
    for change in changes:
        if change.sign == "+":
            kept.append(change)
            continue
        if not is_taken:
            kept.append(_take(change))
        is_taken = change.sign == "?"
    return kept


def _take(change: Change) -> Change:
    return change._replace(sign="-")


def _side_by_side(groups: list[Changes]) -> Iterator[Changes]:
    """Join two queues that hold the rows and the columns. Both may be emptied on one line."""
    alike = defaultdict(list)
    for group in groups:
        containers = dict.fromkeys(change.container for change in group)
        for container in containers if len(containers) <= 4 else ():
            own = _as_takes([change for change in group if change.container == container])
            alike["".join(change.sign for change in own)].append(own)
    for parts in alike.values():
        if len(parts) > 1 and parts[0]:
            yield list(map(_as_one, zip(*parts, strict=True)))


def _in_runs(queue: Changes, length: int) -> Changes:
    """Join the items of a queue that holds a row and then a column."""
    runs = list(zip(*[iter(queue)] * length, strict=False))
    is_so = all(len({change.sign for change in run}) == 1 and len(run[0].numbers) <= 2 for run in runs)
    return list(map(_as_one, runs)) if is_so else []


def _as_one(changes: tuple[Change, ...]) -> Change:
    return changes[0]._replace(numbers=tuple(number for change in changes for number in change.numbers))
