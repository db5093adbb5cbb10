"""Messages to the user."""

from __future__ import annotations

import contextlib
import sys

_told: set[str] = set()


def tell(message: str) -> None:
    """Writes a message to standard error, once.

    Neither `warnings` nor `logging` is used: a script may have made the first raise, and the second print.
    """
    if message not in _told:
        _told.add(message)
        # There may be no standard error, or a closed one.
        with contextlib.suppress(AttributeError, OSError, ValueError):
            sys.stderr.write(f"roadstage: {message}\n")
