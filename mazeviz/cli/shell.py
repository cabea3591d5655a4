"""Commands for the user to copy."""

import sys


def own_command() -> list[str]:
    """What started mazeviz, such as `python main.py`."""
    before_the_arguments = sys.orig_argv[: len(sys.orig_argv) - len(sys.argv) + 1]
    return before_the_arguments if sys.argv[0].endswith("main.py") else ["mazeviz"]
