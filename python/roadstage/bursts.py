"""Gathers the frames of a fast script, which cost half as much when many are encoded and sent in one go."""

from __future__ import annotations

import threading
import time
from typing import Callable

#: No frame waits longer than about this, which is less than a screen shows one for.
_LONGEST_WAIT_S = 0.015
_MOST_FRAMES = 32


class Bursts:
    """Tells when the frames that wait are due. `send` is called from another thread if no further frame comes."""

    def __init__(self, send: Callable[[], None]) -> None:
        self._send = send
        self._sent_at = -_LONGEST_WAIT_S
        self._is_waiting = threading.Event()
        self._thread: threading.Thread | None = None
        self._is_closed = False

    def is_due(self, waiting: int) -> bool:
        """`waiting` counts the frames, with the new one."""
        if waiting >= _MOST_FRAMES or time.monotonic() >= self._sent_at + _LONGEST_WAIT_S:
            return True
        if not self._is_waiting.is_set():
            self._is_waiting.set()
        if not self._thread:
            self._thread = threading.Thread(target=self._send_the_rest, name="roadstage", daemon=True)
            self._thread.start()
        return False

    def on_sent(self) -> None:
        self._sent_at = time.monotonic()

    def _send_the_rest(self) -> None:
        while self._is_waiting.wait() and not self._is_closed:
            time.sleep(_LONGEST_WAIT_S)
            if time.monotonic() >= self._sent_at + _LONGEST_WAIT_S:
                self._is_waiting.clear()
                self._send()

    def close(self) -> None:
        self._is_closed = True
        self._is_waiting.set()
