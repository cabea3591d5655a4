"""What has to be measured in a fresh process: memory, launch time and idleness. Memory needs Linux."""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from mazeviz.formats.write import write
from tests.benchmarks.common import KINDS, ROOT, maze_of, row, table

BARE = """
import os, numpy, pygame
pygame.display.init()
if pygame.display.get_driver() == "x11":
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # as mazeviz does
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill("white")
window.flip()
print("ready", flush=True)
"""

# The real program, with a script in place of its main loop.
REAL = """
import sys, time
from mazeviz.cli import main
from mazeviz.window.loop import Window
def run(self, real_run=Window.run):
    self.frame(time.perf_counter())
{}
Window.run = run
main(sys.argv[1:])
"""
FIRST_FRAME = '    print("ready", flush=True)'
PEAK = 'int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024'
TO_THE_END = f"""
    self.app.session.do("last")
    while self.app.busy:
        self.frame(time.perf_counter())
    print({PEAK})
"""
IDLE = """
    import threading
    def watch():
        time.sleep(2)
        began = time.process_time()
        time.sleep(10)
        print((time.process_time() - began) / 10)
        self.app.running = False
    threading.Thread(target=watch).start()
    real_run(self)
"""
SEARCH = """
import sys, tracemalloc, mazeviz
from mazeviz.trace.search import Search
from mazeviz.problems.setup import Setup
maze = mazeviz.load(sys.argv[1])
tracemalloc.start()
Search(maze, Setup()).finish()
print(tracemalloc.get_traced_memory()[1])
"""


def first_line(code, *arguments):
    """What a fresh process prints first, and the seconds until it does."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"MAZEVIZ_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command, began = [sys.executable, "-c", code, *arguments], perf_counter()
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as child:
            return child.stdout.readline(), perf_counter() - began


def memory():
    table("Maze", "search's peak B a cell, 316²", "at 1000²", "whole process at 1000², MB")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "maze")
        for kind in KINDS:
            per_cell = []
            for side in (316, 1000):
                file.write_text(write(maze_of(kind, side)))
                per_cell.append(f"{int(first_line(SEARCH, file)[0]) / side**2:.1f}")
            peak = int(first_line(REAL.format(TO_THE_END), file, "--window", "1920x1080")[0])
            row(kind, *per_cell, round(peak / 1e6))


def launch():
    compileall.compile_dir(ROOT / "mazeviz", quiet=1)  # as any earlier start would have
    rounds = [(first_line(BARE)[1], first_line(REAL.format(FIRST_FRAME))[1]) for _ in range(15)]
    bare, ours = (1000 * min(times) for times in zip(*rounds, strict=True))
    table("Bare window ms", "mazeviz's first frame ms", "ratio", "idle, % of a core")
    row(
        round(bare), round(ours), f"{ours / bare:.2f}", f"{100 * float(first_line(REAL.format(IDLE))[0]):.1f}"
    )
