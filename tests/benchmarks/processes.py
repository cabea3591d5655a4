"""What has to be measured in a window of its own: its launch, its memory, and its use of a core when idle."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from mazeviz.formats.write import write
from tests.benchmarks import inputs
from tests.benchmarks.common import PEAK_MEGABYTES, ROOT, row, table

BARE_WINDOW = """
import os, numpy, pygame
pygame.display.init()
if pygame.display.get_driver() == "x11":
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # as mazeviz does
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill("white")
window.flip()
print("ready", flush=True)
os._exit(0)
"""

# The real program, with a script in place of its main loop.
_REAL = """
import os, sys, time
from mazeviz.cli import main
from mazeviz.window.loop import Window
def run(self, real_run=Window.run):
    self.frame(time.perf_counter())
{}
    os._exit(0)
Window.run = run
main(sys.argv[1:])
"""
FIRST_FRAME = _REAL.format('    print("ready", flush=True)')
COMPARE = _REAL.format(f"""
    for command in "compare", "last":
        self.app.session.do(command)
        while self.frame(time.perf_counter()) and self.app.busy:
            pass
    assert self.app.session.workspace.shown == 2
    print({PEAK_MEGABYTES}, flush=True)
""")
IDLE = _REAL.format("""
    import threading
    def watch():
        time.sleep(2)
        began = time.process_time()
        time.sleep(5)
        print(round(100 * (time.process_time() - began) / 5, 1), flush=True)
        self.app.running = False
    threading.Thread(target=watch).start()
    real_run(self)
""")


def first_line(code, *arguments):
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"MAZEVIZ_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.check_output(command, cwd=ROOT, env=environment, text=True).strip()


def measure():
    table("The window", "Measured")
    with tempfile.TemporaryDirectory() as folder:
        for kind in "empty", "random", "backtracker":
            (file := Path(folder, "maze")).write_text(write(inputs.maze_of(inputs.LARGEST, kind)))
            row(f"Compare at 2048², {kind}, MB", first_line(COMPARE, file, "--window", "1920x1080"))
    row("idle, % of a core", first_line(IDLE))
