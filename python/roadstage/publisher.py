"""Publishes one controller's frames, status and road, and obeys the viewer."""

from __future__ import annotations

import atexit
import gzip
import importlib.util
import json
import math
import os
import re
import sys
import threading
import time
from collections import deque
from dataclasses import dataclass
from typing import Any, Callable, Generic, TypeVar

from .address import DEFAULT_BROKER_PORT, Address, parse_address
from .bursts import Bursts
from .link import Link
from .notices import tell
from .pace import Pace
from .viewer import is_listening, open_viewer

Vehicles = TypeVar("Vehicles")
#: For listeners that cannot ask for a key frame, as when a broker's rules forbid it.
_KEY_FRAME_EVERY_S = 5.0
#: An open page sends one every second.
_HEARTBEAT_PATIENCE_S = 2.5
#: So many removals of shapes are repeated for a listener that has missed them.
_REMEMBERED_REMOVALS = 1000


@dataclass(frozen=True)
class Settings:
    controller: str
    address: Address
    opens_viewer: bool
    #: A factor of real time. Infinite is flat out.
    speed: float

    @staticmethod
    def checked(controller: str, mqtt: str | None, broker_port: int | None, speed: float | str) -> Settings:
        if not re.fullmatch(r"[^/+#\x00-\x1f]{1,1024}", controller):
            raise ValueError(f"controller={controller!r}: it is part of a topic, so it must not hold / + or #")
        if speed != "max" and (isinstance(speed, str) or not speed > 0):
            raise ValueError(f'speed={speed!r}: expected a factor above 0, or "max"')
        address = parse_address(f"127.0.0.1:{broker_port or DEFAULT_BROKER_PORT}" if mqtt is None else mqtt)
        return Settings(controller, address, mqtt is None, math.inf if speed == "max" else float(speed))


class Publisher(Generic[Vehicles]):
    """`encode` makes a message of a frame's fields and its vehicles, and is told whether that must be a key frame.

    `is_fast` is for a player whose step may take less than its message, and whose frames name every signal. Only the
    signals that change are then sent, and a broker on this machine confirms no frame.
    """

    def __init__(
        self, settings: Settings, encode: Callable[[dict[str, Any], Vehicles, bool], bytes | str], is_fast: bool = False
    ) -> None:
        self._is_fast = is_fast
        self._frame_qos = 0 if is_fast and settings.address.host in ("127.0.0.1", "localhost", "::1") else 1
        self._settings, self._encode = settings, encode
        self._link = Link(settings.address, settings.controller, self._greet, self._release, self._obey)
        self._pace = Pace(settings.speed, self._send_status)
        # paho's thread sends too, to answer the viewer while the script is busy or paused.
        self._lock = threading.RLock()
        # An empty one keeps an earlier run's road from being taken for ours.
        self._attached = {"network": b"", "scenery": b""}
        self._is_closed = False
        self._bursts = Bursts(self._send_waiting)
        self._waiting: deque[tuple[dict[str, Any], Vehicles]] = deque()
        self._has_heard_page = threading.Event()
        self.begin_episode(None)

    def open(self) -> None:
        if not importlib.util.find_spec("paho"):
            tell("nothing is shown, since paho-mqtt is missing: pip install paho-mqtt")
            return
        address = self._settings.address
        is_port_taken = self._settings.opens_viewer and is_listening(address.port)
        expects_broker = is_port_taken or not self._settings.opens_viewer or open_viewer(address.port)
        _open.add(self)
        if "multiprocessing.util" in sys.modules:
            # A worker process ends without running `atexit`.
            sys.modules["multiprocessing.util"].Finalize(None, self.close, exitpriority=0)
        self._link.connect(asks_version=is_port_taken)
        if expects_broker and not self._link.is_connected:
            tell(f"not connected to {address}; the run goes on, and is shown once that broker answers")
        elif is_port_taken:
            # The broker's version comes before it confirms our status.
            self._link.flush()
            if self._link.is_standalone and not self._has_heard_page.wait(_HEARTBEAT_PATIENCE_S):
                open_viewer(address.port)

    def _greet(self) -> None:
        with self._lock:
            self._link.is_connected = True
            for kind, payload in self._attached.items():
                self._link.send(kind, payload)
            self._send_status()
            self._repeat_as_key_frame()

    def _release(self) -> None:
        self._pace.release()

    def _obey(self, control: Any) -> None:
        if control["command"] == "keyframe":
            self._repeat_as_key_frame()
        else:
            self._pace.obey(control)
            self._has_heard_page.set()

    def _send_status(self) -> None:
        with self._lock:
            self._send_waiting()
            pace = self._pace
            status = {
                "state": "paused" if pace.is_paused else "running",
                "speed": "max" if pace.speed == math.inf else pace.speed,
                "accepts": ["run-until", "heartbeat"],
            }
            if not self._is_closed:
                self._link.send("status", json.dumps(status))

    def attach(self, kind: str, data: bytes) -> None:
        """The bytes of the `network` or the `scenery`, for the episodes from here on."""
        if data and not data.startswith(b"\x1f\x8b"):
            data = gzip.compress(data, 1, mtime=0)
        with self._lock:
            self._send_waiting()
            if data == self._attached[kind]:
                return
            self._attached[kind] = data
            self._link.send(kind, data)
        if self._frame_qos == 0:
            # A broker may let such a frame overtake the road.
            self._link.flush()

    def begin_episode(self, label: str | None) -> None:
        with self._lock:
            self._send_waiting()
            self._episode: dict[str, Any] = {"controller": self._settings.controller, "run": os.urandom(6).hex()}
            if label:
                self._episode["runLabel"] = label
            self._sequence = 0
            self._shapes: dict[str, Any] = {}
            self._signals: dict[str, str] = {}
            #: The last complete frame, and those that have added to it.
            self._recent: list[tuple[dict[str, Any], Vehicles]] = []
            self._key_frame_due = -math.inf
        self._pace.restart()

    def wants_frame(self) -> bool:
        """If nobody can be sent the next frame, it need not be made, and leaves a gap in the numbers."""
        if self._link.has_room():
            return True
        with self._lock:
            self._send_waiting()
            self._sequence += 1
            self._recent = []
            self._key_frame_due = -math.inf
        return False

    def wait_until_due(self, time_s: float) -> None:
        self._pace.wait(time_s)

    def publish(self, fields: dict[str, Any], vehicles: Vehicles, may_wait: bool = False) -> None:
        """Only a frame that the script cannot change, and whose encoding cannot fail, `may_wait` for a burst."""
        self._waiting.append((fields, vehicles))
        if not may_wait or self._bursts.is_due(len(self._waiting)):
            self._send_waiting()

    def _send_waiting(self) -> None:
        with self._lock:
            while self._waiting:
                self._send_frame(*self._waiting.popleft())
                if not self._waiting:
                    self._bursts.on_sent()

    def _send_frame(self, fields: dict[str, Any], vehicles: Vehicles) -> None:
        header: dict[str, Any] = {**self._episode, "sequence": self._sequence, **fields}
        if self._is_fast and (states := header.pop("signals", None)) and states != self._signals:
            header["signals"] = {name: state for name, state in states.items() if state != self._signals.get(name)}
            self._signals = states
        if "shapes" in fields:
            self.remember_shapes(fields["shapes"])
        self._send(header, vehicles, time.monotonic() > self._key_frame_due)
        self._sequence += 1
        if fields["complete"]:
            self._recent = [(header, vehicles)]
        else:
            self._recent.append((header, vehicles))

    def remember_shapes(self, changes: dict[str, Any]) -> None:
        """A key frame holds every shape."""
        self._shapes.update(changes)
        if None in changes.values():
            for name in [name for name, shape in self._shapes.items() if shape is None][:-_REMEMBERED_REMOVALS]:
                del self._shapes[name]

    def _send(self, header: dict[str, Any], vehicles: Vehicles, is_key: bool) -> None:
        if is_key and self._shapes:
            header = {**header, "shapes": self._shapes}
        if is_key and self._signals:
            header = {**header, "signals": self._signals}
        due = time.monotonic() + _KEY_FRAME_EVERY_S if is_key else self._key_frame_due
        # After a Ctrl-C between encoding and sending, the receiver's tables would differ from ours.
        self._key_frame_due = -math.inf
        self._link.send("updates", self._encode(header, vehicles, is_key), self._frame_qos, bool(self._waiting))
        self._key_frame_due = due

    def _repeat_as_key_frame(self) -> None:
        with self._lock:
            self._key_frame_due = -math.inf
            for index, (header, vehicles) in enumerate(self._recent):
                self._send(header, vehicles, index == 0)

    def close(self) -> None:
        if self not in _open:
            return
        _open.remove(self)
        with self._lock:
            self._send_waiting()
            self._is_closed = True
            self._link.send("status", '{"state":"ended"}')
        self._bursts.close()
        self._pace.release()
        self._link.close()

    def abandon(self) -> None:
        """In a forked child, which has no thread for it, and perhaps a lock that was held."""
        self._lock = threading.RLock()
        self._waiting.clear()
        self._link.abandon()


_open: set[Publisher[Any]] = set()


@atexit.register
def _close_all() -> None:
    for publisher in list(_open):
        publisher.close()


def _abandon_all() -> None:
    while _open:
        _open.pop().abandon()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_all)
