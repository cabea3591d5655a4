"""Where the bundled files are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel holds the assets inside the package; a checkout holds them beside it.
ASSETS = PACKAGE / "assets" if (PACKAGE / "assets").is_dir() else PACKAGE.parent / "assets"
PROBLEM_FOLDERS = sorted(file.parent for file in (PACKAGE / "problems").glob("*/__init__.py"))
