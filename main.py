"""Run mazeviz from a checkout: `python main.py`."""

from mazeviz.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
