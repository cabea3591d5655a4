"""Where the bundled files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds the assets inside the package; a checkout holds them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
PROBLEM_FOLDERS = sorted(file.parent for file in (_PACKAGE / "problems").glob("*/__init__.py"))
