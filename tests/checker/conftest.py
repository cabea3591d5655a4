import json

import pytest


@pytest.fixture
def judged(run, tmp_path):
    """Run a command on a problem's program, with edits. Returns the status, the JSON and all other words."""

    def judged(command, problem, *edits, flags=(), as_json=True):
        source = problem.source
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in source
            source = source.replace(old, new)
        for name, text in {problem.file: source, "in": problem.given, "out": problem.wanted}.items():
            (tmp_path / name).write_text(text)
        words = {
            "sample": ["check", "--sample", tmp_path / "in", tmp_path / "out", *problem.flags],
            "check": ["check"],
            "watch": ["watch", tmp_path / "in", *(flag for flag in problem.flags if "--no-path" not in flag)],
        }[command]
        words += ["--timeout", "30"]  # a busy machine is no fault
        status, out, err = run(*words, *flags, *["--json"] * as_json, "--source", tmp_path / problem.file)
        return (status, json.loads(out), err) if as_json and out else (status, None, out + err)

    return judged
