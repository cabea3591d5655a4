"""`python -m mazeviz`."""

from mazeviz.cli import main

raise SystemExit(main())
