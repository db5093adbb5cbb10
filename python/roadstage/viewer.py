"""Finds the `roadstage` command, and opens the viewer with it."""

from __future__ import annotations

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .notices import tell

HOW_TO_INSTALL = (
    "the `roadstage` command is not on PATH. It needs Node 20.19 or later: in Roadstage's folder, run "
    '`npm start` once, and then `npm install -g "$(npm pack --silent)"`'
)
_START_PATIENCE_S = 30.0
#: Python warns of a child process that is dropped while it runs.
_started: list[subprocess.Popen[bytes]] = []


def find_command() -> list[str] | None:
    """The Roadstage that this package lies in, if it is built, or else the one on PATH."""
    beside, node = Path(__file__).resolve().parent.parent.parent / "dist" / "cli.js", shutil.which("node")
    if node and beside.is_file() and (beside.parent.parent / "definitions").is_dir():
        return [node, str(beside)]
    installed = shutil.which("roadstage")
    return [installed] if installed else None


def is_listening(port: int) -> bool:
    try:
        socket.create_connection(("127.0.0.1", port), timeout=1).close()
    except OSError:
        return False
    return True


def open_viewer(port: int) -> bool:
    """Returns once a viewer takes players on this port. False if none could be opened, which the user is told."""
    command = find_command()
    if not command:
        tell(f"no viewer is opened, since {HOW_TO_INSTALL}")
        return False
    with tempfile.TemporaryFile("a+b") as log:
        # The viewer outlasts the script. So it holds none of the script's pipes, and its Ctrl-C does not reach it.
        viewer = subprocess.Popen(
            [*command, "--broker-port", str(port), "--no-fallback", "--until-closed"],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=os.name == "posix",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP") if sys.platform == "win32" else 0,
        )
        _started.append(viewer)
        deadline = time.monotonic() + _START_PATIENCE_S
        while True:
            has_failed = viewer.poll() is not None or time.monotonic() > deadline
            log.seek(0)
            said = log.read().decode(errors="replace")
            address = re.search(r"^(http:\S+)\s", said, re.MULTILINE)
            if address:
                tell(f"the viewer is at {address[1]}")
                return True
            if has_failed:
                tell(f"the viewer did not start: {said.strip() or 'it gave no reason'}")
                return False
            time.sleep(0.05)
