"""The walk through the commands. Each is a whole process, timed from its start to its exit."""

import subprocess
import sys
from datetime import UTC, datetime
from functools import cache
from time import perf_counter

from mazeviz.formats.write import write
from mazeviz.session.lessons.loading import BUILT_IN
from mazeviz.session.records.hand_in import begun_lessons, hand_in_text
from tests.benchmarks import inputs
from tests.benchmarks.common import PEAK_MEGABYTES
from tests.checker import styles
from tests.session.test_session import do_the_task
from tests.user import User

MOST_NODES = 10**6
COMMAND = (
    f"import sys; from mazeviz.cli import main; status = main(); print({PEAK_MEGABYTES}); sys.exit(status)"
)


def seconds_and_megabytes(words, folder):
    began = perf_counter()
    done = subprocess.run([sys.executable, "-c", COMMAND, *map(str, words)], cwd=folder, capture_output=True)
    assert done.returncode == 0, (words, done.stdout[-500:], done.stderr[-500:])
    return perf_counter() - began, int(done.stdout.split()[-1])


@cache
def _all_lessons_done():
    user = User()
    for name in BUILT_IN:
        user.choose("lessons", f"lesson:{name}")
        while lesson := user.view.lesson:
            while not user.view.controls[lesson.turners[1]].is_enabled:
                do_the_task(user)
            user.press(lesson.turners[1])
    return begun_lessons(user.session.host.storage)


def features(cells, folder):
    """Each feature's name and its command. One with a lower limit gets the same share of that limit."""

    def file(name, data):
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return name

    def scaled(least, most):
        return max(least, most * cells // inputs.LARGE)

    def maze(least, most):
        return file(f"{most}.txt", write(inputs.maze_of(scaled(least, most)), "01"))

    for name, data in (
        inputs.foreign_files(cells, MOST_NODES) | inputs.saved_files(cells, MOST_NODES)
    ).items():
        yield name, ["solve", file(name, data)]
    yield "generate", ["generate", "backtracker", "--size", "{}x{}".format(*inputs.shape(cells)), "-o", "new"]
    yield "step", ["solve", maze(60, 10_000), "--trace"]
    yield "Compare", ["export", "bfs", "--second", "dfs", "-o", "out.png"]
    yield "tree", ["export", "bfs", "--tree", "-o", "out.png"]
    for name, suffix in {"save": "maze", "PNG": "png", "GIF": "gif"}.items():
        yield name, ["export", "bfs", "-o", f"out.{suffix}"]
    yield "light page", ["export", maze(60, 1200), "-o", "out.html"]
    yield "live page", ["export", maze(60, 240_000), "--live", "-o", "out.html"]
    yield "lesson", ["export", *(f"--lesson={name}" for name in BUILT_IN[: scaled(1, 14)]), "-o", "out.html"]
    yield "worksheet", ["worksheet", "--copies", scaled(1, 200), "--seed", inputs.SEED, "-o", "out.pdf"]
    hand_ins = (hand_in_text(str(n), datetime.now(UTC), _all_lessons_done()) for n in range(scaled(1, 1000)))
    yield "collect", ["collect", file("mails.txt", "\n".join(hand_ins)), "-o", "out.csv"]
    yield "code", ["code", "bfs"]
    program = ["--source", file("bfs.py", styles.python())]
    yield "watch", ["watch", maze(60, 90_000), "--json", *program]
    side = inputs.shape(scaled(600, 60_000))[0]
    yield "check", ["check", "--max-size", side, *program]
    sample = ["--sample", file("sample.in", styles.MAZE), file("sample.out", "9\n")]
    yield (
        "check --against",
        ["check", "--max-size", side, *sample, "--against", file("right.py", styles.python()), *program],
    )
