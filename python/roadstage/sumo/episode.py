"""Reads the steps of one episode."""

from __future__ import annotations

from typing import Any, Sequence

from ..binary import Columns
from . import variables as v
from .events import collisions
from .files import Files
from .fleet import Fleet
from .shapes import ScriptShapes, Shape

_AT_START = ((v.SIMULATION, v.STEP_LENGTH), (v.SIMULATION, v.NET_BOUNDARY), (v.SIGNAL, v.IDS))
_EACH_STEP = (
    (v.SIMULATION, v.TIME),
    (v.VEHICLE, v.IDS),
    (v.PERSON, v.IDS),
    (v.SIMULATION, v.TELEPORTS_BEGUN),
    (v.SIMULATION, v.TELEPORTS_ENDED),
    (v.SIMULATION, v.COLLIDING_COUNT),
    (v.POLYGON, v.COUNT),
    (v.POI, v.COUNT),
)


class Episode:
    def __init__(self, source: v.Source, files: Files, attributes: Sequence[str]) -> None:
        self._source = source
        self._step_length_s, ((west, south), (east, north)), self._signals = source.ask(_AT_START)
        #: Of the net, in metres.
        self.centre = ((west + east) / 2, (south + north) / 2)
        #: Of the last frame, in seconds.
        self.time_s: float | None = None
        self._fleet = Fleet(source, attributes, files.is_flat)
        self._polygons, self._pois = ScriptShapes(source, v.POLYGON, files), ScriptShapes(source, v.POI, files)

    def read(self) -> tuple[dict[str, Any], Columns] | None:
        """The frame's fields and its vehicles. None if SUMO took no step, as after a step to the present time."""
        source = self._source
        clock_s, vehicles, persons, begun, ended, colliding, polygon_count, poi_count = source.ask(_EACH_STEP)
        # The time that FCD gives this state is one step behind SUMO's clock, which counts in milliseconds.
        time_s = round((clock_s - self._step_length_s) * 1000) / 1000
        if time_s == self.time_s or time_s < 0:
            return None
        self.time_s = time_s
        columns = self._fleet.read(vehicles, persons, ended)
        fields: dict[str, Any] = {"time": time_s, "complete": True}
        if self._signals:
            fields["signals"] = dict(zip(self._signals, *source.columns(v.SIGNAL, (v.SIGNAL_STATE,), self._signals)))
        if colliding or begun:
            teleports = [{"kind": "teleport", "vehicles": [name]} for name in begun]
            fields["events"] = (collisions(source, columns.names) if colliding else []) + teleports
        shapes: dict[str, Shape] = {}
        self._polygons.add_changes(polygon_count, shapes)
        self._pois.add_changes(poi_count, shapes)
        if shapes:
            fields["shapes"] = shapes
        return fields, columns
