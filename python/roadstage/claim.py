"""Keeps two processes of this machine from publishing under one name, as an environment's workers would."""

from __future__ import annotations

import hashlib
import os
import sys
import tempfile


def claim(name: str) -> int | None:
    """A locked file's descriptor, or None if another process has the name.

    The lock goes when that is closed, or however the process ends. A forked child does not inherit it.
    """
    digest = hashlib.sha256(f"{os.path.expanduser('~')} {name}".encode(errors="replace")).hexdigest()[:16]
    try:
        file = os.open(os.path.join(tempfile.gettempdir(), f"roadstage-{digest}.lock"), os.O_WRONLY | os.O_CREAT, 0o600)
    except OSError:
        # With no folder to write in, showing this process is the better guess.
        return os.open(os.devnull, os.O_WRONLY)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(file)
        return None
    return file
