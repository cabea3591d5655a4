"""Make a Program of a student's source file, as a judge would: Python, C++ or Java."""

import ast
import re
import shutil
import sys
import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from mazeviz.bundle import ASSETS
from mazeviz.checker.running.program import Program
from mazeviz.formats.read import file_bytes
from mazeviz.jobs import Job
from mazeviz.words import UserError, printable

Language = Literal["python", "cpp", "java"]
LANGUAGE_OF: dict[str, Language] = {
    ".py": "python",
    **dict.fromkeys((".cpp", ".cc", ".cxx"), "cpp"),
    ".java": "java",
}

_RUNNERS, _PYTHON_RUNNER = ASSETS / "runners", Path(__file__).with_name("runner.py")
_LARGEST_KB, _BUILD_SECONDS = 256, 60
_MINGW_AS_ON_A_JUDGE = (
    "-static",
    f"-Wl,--stack,{256 * 2**20}",
)  # else it needs DLLs, and has a stack of 2 MB
_JAVA_AS_ON_A_JUDGE = ("-DONLINE_JUDGE=true", "-Xss64m", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8")
_NOT_CODE = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
_READS_OR_BEGINS = {
    "python": r"\binput\s*\(|\bstdin\b|\bopen\s*\(\s*0",
    "cpp": r"\bmain\s*\(",
    "java": r"\bvoid\s+main\s*\(",
}


class BuildError(UserError):
    """A source file that does not build. The text is the compiler's own."""


@dataclass(frozen=True)
class SourceFile:
    """A student's source file, as it was read."""

    path: Path
    language: Language
    data: bytes

    @cached_property
    def text(self) -> str:
        return self.data.decode("utf-8-sig", "replace")

    @cached_property
    def code(self) -> str:
        """The text without comments, and in C++ and Java without strings."""
        if self.language == "python":
            return re.sub(r"(?m)^\s*#.*", "", self.text)
        return _NOT_CODE.sub(" ", self.text)

    @property
    def is_a_solution(self) -> bool:
        """Whether this is a `class Solution` with nothing that reads an input, as on LeetCode."""
        has_the_class = re.search(r"\b(?:class|struct)\s+Solution\b", self.code)
        return bool(has_the_class) and not re.search(_READS_OR_BEGINS[self.language], self.code)

    def error_in(self, errors: str) -> tuple[int | None, str]:
        """Return the line and the message, from what a compiler or a crash has printed."""
        lines, name = errors.strip().splitlines() or [""], re.escape(self.path.name)
        if self.language == "python":
            numbers = re.findall(rf'{name}", line (\d+)', errors)
            return int(numbers[-1]) if numbers else None, lines[-1]
        if refused := re.search(rf"(?:{name}|\.java):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", errors):
            return int(refused[1]), refused[2]
        frame = re.search(r"(?m)^\s+at (?!java|jdk|sun)\S+\.java:(\d+)\)", errors)
        message = next((line for line in lines if re.search("Exception|[Ee]rror|undefined", line)), lines[-1])
        return int(frame[1]) if frame else None, message.removeprefix('Exception in thread "main" ')


def source_file(path: Path) -> SourceFile:
    if path.suffix.lower() not in LANGUAGE_OF:
        raise UserError("build.language", name=path.name)
    data = file_bytes(path, _LARGEST_KB * 2**10)
    if len(data) > _LARGEST_KB * 2**10:
        raise UserError("build.too_large", name=path.name, limit=_LARGEST_KB)
    return SourceFile(path.absolute(), LANGUAGE_OF[path.suffix.lower()], data)


def built(source: SourceFile, folder: Path, timeout: float, followed: bool = False) -> Job[Program]:
    """Build a source file into a Program. One that is `followed` reports on its queue, if it can."""
    if source.language == "python":
        return Program(_python(source, followed), timeout)
    if source.language == "java":
        return Program((yield from _java(source, folder)), timeout)
    if followed and (flags := _flags_to_follow(source)):
        try:
            return Program((yield from _cpp(source, folder, flags)), timeout)
        except BuildError:
            pass  # the fault may be our header's, so the plain build has the last word
    return Program((yield from _cpp(source, folder, [])), timeout)


def _refusal(source: SourceFile, line: int | None, message: str) -> BuildError:
    key = "build.at_line" if line else "build.failed"
    return BuildError(key, name=source.path.name, line=line, message=printable(message[:400]))


def _python(source: SourceFile, followed: bool) -> list[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source.data)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise _refusal(source, getattr(error, "lineno", None), message) from None
    jobs = ["follow"] * followed + ["solution"] * source.is_a_solution
    runner = ["-P", str(_PYTHON_RUNNER), ",".join(jobs)] if jobs else []
    return [sys.executable, *runner, str(source.path)]


def _flags_to_follow(source: SourceFile) -> list[str]:
    """Return the compiler's flags that make queues report.

    Only the containers that it uses are wrapped: an array of its own may be named `stack`.
    """
    used = [kind for kind in ("queue", "deque", "stack") if re.search(rf"\b{kind}\s*<", source.code)]
    has_everything = source.is_a_solution or "bits/stdc++.h" in source.code
    flags = [f"-DMAZEVIZ_{kind.upper()}" for kind in used + ["everything"] * has_everything]
    return [*flags, "-include", str(_RUNNERS / "follow.h")] if used else []


def _cpp(source: SourceFile, folder: Path, flags: list[str]) -> Job[list[str]]:
    program, main = folder / "program.exe", source.path
    if source.is_a_solution:
        method = re.search(
            r"(\w+)\s*\(\s*(?:const\s+)?vector\s*<\s*(vector\s*<\s*\w+\s*>|string)\s*>[\s&]*\w+\s*\)",
            source.code,
        )
        if not method:
            raise UserError("build.no_method", name=source.path.name)
        flags = [
            *flags,
            f"-DMETHOD={method[1]}",
            f"-DROW={method[2]}",
            f'-DSOURCE="{source.path.as_posix()}"',
        ]
        main = _RUNNERS / "solution.cpp"
    compiler = _tool("g++", "clang++", "c++")
    if sys.platform == "win32" and Path(compiler).stem == "g++":
        flags = [*flags, *_MINGW_AS_ON_A_JUDGE]
    yield from _compile(
        source,
        [compiler, "-std=gnu++17", "-O2", "-w", "-DONLINE_JUDGE", *flags, str(main), "-o", str(program)],
    )
    return [str(program)]


def _java(source: SourceFile, folder: Path) -> Job[list[str]]:
    """Build a Java program.

    Its file must be named after its public class, whatever the student has called it.
    """
    code, data, others = source.code, source.data.removeprefix(b"\xef\xbb\xbf"), []
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", code)
    main = _class_with_main(code)
    if source.is_a_solution:
        data = b"import java.util.*; " + data
        main, others = "CallSolution", [str(_RUNNERS / "CallSolution.java")]
    copy = folder / f"{public[1] if public else 'Student'}.java"
    copy.write_bytes(data.decode(errors="replace").encode())
    yield from _compile(
        source,
        [_tool("javac"), "-J-Duser.language=en", "-encoding", "UTF-8", "-d", str(folder), str(copy), *others],
    )
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    main = f"{package[1]}.{main}" if package else main
    return [_tool("java"), *_JAVA_AS_ON_A_JUDGE, "-XX:+UseSerialGC", "-cp", str(folder), main]


def _class_with_main(code: str) -> str:
    before = re.split(_READS_OR_BEGINS["java"], code)[0]
    classes = re.finditer(r"\bclass\s+(\w+)", before)
    outermost = [
        found[1]
        for found in classes
        if before.count("{", 0, found.start()) == before.count("}", 0, found.start())
    ]
    return outermost[-1] if outermost else "Main"


def _tool(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise UserError("build.no_tool", tool=names[0])


def _compile(source: SourceFile, command: list[str]) -> Job[None]:
    outcome = yield from Program(command, _BUILD_SECONDS, {"LANGUAGE": "en"}).running("")
    if outcome.ending == "crash":
        raise _refusal(source, *source.error_in(outcome.errors))
    if outcome.ending != "finished":
        raise UserError("build.stopped", name=source.path.name, seconds=_BUILD_SECONDS)
