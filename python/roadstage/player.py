"""Publishes the vehicles of any simulator."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, Iterable, Mapping

from .publisher import Publisher, Settings


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, and tensors."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} is not a number, a text, a list or a dict")


def _to_json(value: object, place: str) -> str:
    try:
        return json.dumps(value, separators=(",", ":"), allow_nan=False, default=_plain)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{place} cannot be sent: {error}") from None


def _encode(header: dict[str, Any], vehicles: str, _is_key: bool) -> str:
    return f'{json.dumps(header)[:-1]},"vehicles":{vehicles}}}'


class Player:
    """A simulator of your own in the viewer. `road` is any road file that the viewer reads.

    `mqtt`, `broker_port` and `speed` are as for `watch`, but the default speed is real time.
    """

    def __init__(
        self,
        controller: str = "python",
        *,
        road: str | os.PathLike[str] | None = None,
        mqtt: str | None = None,
        broker_port: int | None = None,
        speed: float | str = 1,
    ) -> None:
        self._publisher = Publisher(Settings.checked(controller, mqtt, broker_port, speed), _encode)
        if road is not None:
            self._publisher.attach("network", Path(road).read_bytes())
        self._publisher.open()

    def publish(self, time: float, vehicles: Iterable[Mapping[str, Any]], **fields: Any) -> None:
        """Sends all vehicles at this time, in seconds, each as a `VehicleDataUpdate`.

        `fields` are a frame's others, such as `signals`, `events` and `shapes`. It returns when the frame is due, so
        the viewer can pause and step the caller.
        """
        # Both are copied by way of JSON, since the caller may change them while a late viewer still needs them.
        updates = _to_json(list(vehicles), f"the vehicles at {time} s")
        header = json.loads(_to_json({"time": time, "complete": True, **fields}, f"the frame at {time} s"))
        if self._publisher.wants_frame():
            self._publisher.wait_until_due(time)
            self._publisher.publish(header, updates)
        else:
            self._publisher.remember_shapes(header.get("shapes", {}))

    def begin_episode(self, label: str | None = None) -> None:
        """The next frame starts another episode, whose clock may start anew."""
        self._publisher.begin_episode(label)

    def close(self) -> None:
        """Tells the viewer that the run has ended. The end of the program does so too."""
        self._publisher.close()

    def __enter__(self) -> Player:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
