"""The Python that a live page carries. It is fetched once, by npm and pip, and then kept in a cache."""

import json
import os
import re
import shutil
import sys
import tarfile
from collections.abc import Mapping, Sequence
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from mazeviz.checker.running.program import Program
from mazeviz.disk import write_error, write_text
from mazeviz.jobs import Job, part_of
from mazeviz.web_page.document import PLAYER, packed
from mazeviz.words import UserError, printable

SITE = "/lib/python3.14/site-packages"
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14", "--only-binary", ":all:")
PYODIDE = "pyodide@314.0.8"
WHEELS = ("numpy==2.6.0", "networkx==3.6.1", "pydot==4.0.1", "pyparsing==3.3.4")
HASHES = {  # SHA-256, by the name that the file begins with
    "pyodide": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "numpy": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "networkx": "d47fbf302e7d9cbbb9e2555a0d267983d2aa476bac30e90dfbe5669bd57f3762",
    "pydot": "869c0efadd2708c0be1f916eb669f3d664ca684bc57ffb7ecc08e70d5e93fee6",
    "pyparsing": "908d480b884e4c8418067f47abf4c4a90ac920b2b4e9436d6ca18080337b2dac",
}
_INTERPRETER = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_CODE, _UNUSED = re.compile(r"\.(py|so)$"), re.compile(r"/(tests|f2py|_examples|_pyinstaller)/|_tests\.")
_LICENCE = re.compile(r"\.dist-info/.*(LICEN[SC]E|COPYING|MIT\.txt)")
_MOST_SECONDS = 900  # for one fetch
_STAGES = 4

Files = Mapping[str, bytes]  # by path


def cached_file() -> Path:
    """Return where the runtime is kept. The name changes with the versions, and with the way of packing."""
    from platformdirs import user_cache_path

    home = os.environ.get("MAZEVIZ_HOME") or user_cache_path("mazeviz")
    recipe = b"".join(file.read_bytes() for file in (Path(__file__), PLAYER / "compile.mjs"))
    return Path(home) / f"runtime-{sha256(recipe).hexdigest()[:12]}.html"


def needs_fetching() -> bool:
    """Tell whether the runtime has yet to be fetched. If it cannot be, say what to install."""
    if cached_file().exists():
        return False
    if not all(map(shutil.which, ("npm", "node"))):
        raise UserError("web.no_npm")
    return True


def runtime() -> Job[str]:
    """Return the runtime as the HTML that ends a live page."""
    file = cached_file()
    if needs_fetching():
        with TemporaryDirectory(prefix="mazeviz-", ignore_cleanup_errors=True) as folder:
            html = yield from _fetched(Path(folder))
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise write_error(file, error) from None
        write_text(file, html)
    return file.read_text("utf-8")


def html_part(name: str, files: Files, effort: int = 9) -> str:
    """Pack some files as one element of the page: their paths and sizes, and then all their bytes."""
    sizes = json.dumps([[path, len(data)] for path, data in files.items()]).encode()
    data = packed(b"".join([sizes, b"\n", *files.values()]), effort)
    return f'<script type="text/plain" data-part="{name}">{data}</script>\n'


def _fetched(folder: Path) -> Job[str]:
    npm = ["npm", "pack", "--ignore-scripts", "--pack-destination", str(folder)]
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--no-input", "--dest", str(folder)]
    yield from _stage(0, "npm", [*npm, PYODIDE])
    yield from _stage(1, "pip", [*pip, *_PLATFORM, *WHEELS])
    tarball, *wheels = (_checked(folder, name) for name in HASHES)
    with tarfile.open(tarball) as archive:
        for name in _INTERPRETER:
            if member := archive.extractfile(f"package/{name}"):
                (folder / name).write_bytes(member.read())
    libraries = {path: data for wheel in wheels for path, data in _unzipped(wheel).items()}
    code = {path: data for path, data in libraries.items() if _CODE.search(path) and not _UNUSED.search(path)}
    (folder / "libraries.zip").write_bytes(_zipped(code))
    yield from _stage(2, "node", ["node", str(PLAYER / "compile.mjs"), str(folder)])
    yield 3 / _STAGES
    interpreter = {name: (folder / name).read_bytes() for name in _INTERPRETER}
    compiled = {f"{SITE}/{path}": data for path, data in _unzipped(folder / "libraries.zip").items()}
    return _notices(libraries) + html_part("interpreter", interpreter) + html_part("libraries", compiled)


def _stage(number: int, tool: str, command: Sequence[str]) -> Job[None]:
    outcome = yield from part_of(Program(command, _MOST_SECONDS).running(""), number, _STAGES)
    if outcome.ending != "finished":
        said = [printable(line)[:200] for line in outcome.errors.splitlines() if "error" in line.lower()]
        raise UserError("web.not_fetched", tool=tool, why="\n".join(said[:3]) or outcome.trouble)


def _checked(folder: Path, name: str) -> Path:
    file = next(folder.glob(f"{name}-*"))
    if sha256(file.read_bytes()).hexdigest() != HASHES[name]:
        raise UserError("web.wrong_hash", name=file.name)
    return file


def _unzipped(file: Path) -> Files:
    with ZipFile(file) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def _zipped(files: Files) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for path, contents in files.items():
            archive.writestr(path, contents)
    return data.getvalue()


def _notices(libraries: Files) -> str:
    texts = [(PLAYER / "NOTICES.txt").read_text("utf-8")]
    texts += [f"{path}\n\n{data.decode()}" for path, data in libraries.items() if _LICENCE.search(path)]
    return f'<template id="notices">{escape(chr(10).join(texts), quote=False)}</template>\n'
