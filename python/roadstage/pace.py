"""Holds a player back as the viewer commands: pause, step, speed and run-until."""

from __future__ import annotations

import math
import threading
import time
from typing import Any, Callable

#: A viewer with an open page sends `heartbeat`. After so long a wait without any command, it is taken to be gone.
LEASE_S = 10.0
#: A player that fell further behind than this goes on from there, and does not race to catch up.
_MAX_CATCH_UP_S = 0.25
_SLICE_S = 0.25


class Pace:
    """`speed` is a factor of real time, and infinite for flat out. Commands come from another thread."""

    def __init__(self, speed: float, on_change: Callable[[], None]) -> None:
        self.speed = self._own_speed = speed
        self.is_paused = False
        self._on_change = on_change
        self._changed = threading.Condition()
        self._steps = 0
        self._until: float | None = None
        self._silent_s = 0.0
        #: The last frame's time, and when it was due on the wall clock.
        self._last: tuple[float, float] | None = None

    def obey(self, control: dict[str, Any]) -> None:
        command = control["command"]
        before = (self.is_paused, self.speed)
        with self._changed:
            self._silent_s = 0.0
            if command == "speed":
                factor = math.inf if control["factor"] == "max" else float(control["factor"])
                if not factor > 0:
                    raise ValueError("factor must be above 0")
                self.speed, self._until = factor, None
            elif command in ("pause", "step"):
                self.is_paused, self._until = True, None
                self._steps += command == "step"
            elif command in ("resume", "run-until"):
                self._until = float(control["time"]) if command == "run-until" else None
                self.is_paused, self._steps = False, 0
            self._changed.notify_all()
        if (self.is_paused, self.speed) != before:
            self._on_change()

    def release(self) -> None:
        """Undoes every command, since the viewer is gone."""
        self.obey({"command": "speed", "factor": self._own_speed})
        self.obey({"command": "resume"})

    def restart(self) -> None:
        """The next frame is due at once, whatever its time."""
        self._last = None

    def wait(self, time_s: float) -> None:
        """Returns when the frame of this time is due."""
        if self.is_paused or self.speed != math.inf:
            while not self._wait_a_while(time_s):
                if self._silent_s >= LEASE_S:
                    self.release()
        else:
            self._last = None
        if self._until is not None and time_s >= self._until - 1e-6:
            self.obey({"command": "pause"})

    def _wait_a_while(self, time_s: float) -> bool:
        with self._changed:
            now = due = time.monotonic()
            if self.is_paused:
                due = now if self._steps > 0 else math.inf
            elif self._last and self._until is None:
                due = self._last[1] + (time_s - self._last[0]) / self.speed
            if due <= now:
                self._steps -= self.is_paused
                self._last = (time_s, now if now - due > _MAX_CATCH_UP_S else due)
                return True
            # Only waiting counts as silence: while libsumo works, no other thread runs to hear a command.
            wait_s = min(due - now, _SLICE_S)
            self._silent_s += wait_s
            self._changed.wait(wait_s)
            return False
