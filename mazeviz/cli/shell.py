"""Commands for the user to copy."""

import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\=+-]+")


def own_command() -> list[str]:
    """Return what starts mazeviz again, such as `.venv/bin/python main.py`."""
    script = Path(sys.argv[0])
    if script.name == "main.py":
        return [_from_here(sys.executable), sys.argv[0]]
    if script.match("mazeviz/__main__.py"):
        return [_from_here(sys.executable), "-m", "mazeviz"]
    return [
        _from_here(sys.argv[0]) if script.stem == "mazeviz" and not shutil.which("mazeviz") else "mazeviz"
    ]


def _from_here(program: str) -> str:
    """Return a program's path from this folder.

    A shell looks along PATH for a bare name, so one in this very folder stays whole.
    """
    path, here = Path(program).absolute(), Path.cwd()
    return str(path.relative_to(here) if path.parent != here and path.is_relative_to(here) else path)


def for_a_shell(words: Sequence[str]) -> str:
    """Quote a command for the user to read and copy. It is never run."""
    if sys.platform != "win32":
        return shlex.join(words)
    typed = [word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words]
    # PowerShell takes a line that begins with a quote for text, so a program's drive stays outside it.
    return re.sub(r'^"([A-Za-z]:\\)', r'\1"', " ".join(typed))
