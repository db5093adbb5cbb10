"""Describes vehicles by their vTypes, as src/formats/sumo/vehicle-type.ts does. A test holds the two together."""

from __future__ import annotations

import json
from itertools import islice
from typing import Any, Sequence

from . import variables as v

_CLASSES = {
    "car": "car passenger private taxi hov vip authority evehicle",
    "van": "delivery emergency",
    "bus": "bus coach",
    "truck": "truck army",
    "trailer": "trailer",
    "motorcycle": "motorcycle moped",
    "bicycle": "bicycle scooter",
    "pedestrian": "pedestrian wheelchair",
    "tram": "tram cable_car",
    "train": "rail rail_urban rail_electric rail_fast subway",
    "drone": "drone",
    "other": "ship container aircraft ignoring unknown",
}
_CLASS_OF = {name: ours for ours, names in _CLASSES.items() for name in names.split()}
_UNSPECIFIC = ("", "passenger", "unknown", "ignoring")
#: The guiShape that SUMO gives a vClass, where that is neither the class's own name nor has a slash.
_USUAL_SHAPES = {"wheelchair": "pedestrian", "emergency": "delivery", "rail_electric": "rail", "rail_fast": "rail"}
#: Locomotive, carriage and gap in metres, as sumo-gui draws each guiShape, or each guiShape with a vClass.
_CARRIAGES = {
    "bus/flexible": (8.25, 8.25, 0),
    "truck/semitrailer": (2.5, 13.5, 0.5),
    "truck/trailer": (9.25, 6.75, 0.5),
    "rail": (16.4, 24.5, 1),
    "rail rail_electric": (19.1, 24.5, 1),
    "rail rail_fast": (25.835, 24.775, 1),
    "rail/railcar": (16.85, 16.85, 1),
    "rail/railcar tram": (5.71, 5.71, 1),
    "rail/railcar rail_urban": (18.4, 18.4, 1),
    "rail/cargo": (13.86, 13.86, 1),
}
_CARRIAGE_KEYS = ("locomotiveLength", "carriageLength", "carriageGap")
_VARIABLES = (v.VEHICLE_CLASS, v.GUI_SHAPE, v.LENGTH, v.WIDTH, v.HEIGHT, v.COLOR, *map(v.parameter, _CARRIAGE_KEYS))
#: A script can change a type at any time. So, every few steps, some are asked about again.
_REFRESH_EVERY_STEPS, _REFRESHED_AT_ONCE = 10, 32
_MOST_DESCRIPTIONS = 100_000


def _color(rgba: Sequence[int]) -> str | None:
    """SUMO paints yellow whatever was given no colour, so yellow counts as no colour."""
    color = "#" + bytes(rgba[:3]).hex()
    return None if color == "#ffff00" else color


def _metres(text: str) -> float | None:
    try:
        return float(text) if 0 <= float(text) <= 1e5 else None
    except ValueError:
        return None


def _carriages(v_class: str, shape: str, given: Sequence[str]) -> dict[str, float] | None:
    usual = _CARRIAGES.get(f"{shape} {v_class}") or _CARRIAGES.get(shape) or (0, 0, 1)
    locomotive, carriage, gap = map(_metres, given)
    length = usual[1] if carriage is None else carriage
    lengths = (locomotive or carriage or usual[0], length, usual[2] if gap is None else gap)
    return dict(zip(_CARRIAGE_KEYS, lengths)) if length else None


def describe(type_id: str, values: Sequence[Any], own_color: Sequence[int], is_person: bool) -> str:
    """A description as JSON. `values` are the type's, in the order of `_VARIABLES`."""
    v_class, shape, length, width, height, color, *carriages = values
    # `passenger` is what a type has when nobody chose a class, so its shape is more specific.
    is_unspecific = v_class in _UNSPECIFIC or v_class.startswith("custom")
    class_name = (shape.split("/")[0] or "passenger") if is_unspecific else v_class
    # A shape that only follows from the class is less specific than the class: an ambulance is not a delivery van.
    class_leads = _USUAL_SHAPES.get(v_class) == shape or (shape, v_class) == ("rail/railcar", "tram")
    tags = dict.fromkeys([v_class, shape] if class_leads else [shape, v_class])
    description = {
        "type": type_id,
        "class": "pedestrian" if is_person else _CLASS_OF.get(class_name),
        "tags": [tag for tag in tags if tag not in _UNSPECIFIC],
        "boundingBox": {"length": length, "width": width, "height": height},
        "color": _color(own_color) or _color(color),
        "anchor": "front",
        "carriages": None if is_person else _carriages(v_class, shape, carriages),
    }
    return json.dumps({key: value for key, value in description.items() if value is not None})


class Descriptions(dict[tuple[str, Sequence[int]], str]):
    """Of one episode's vehicles or persons, by type and own colour."""

    def __init__(self, source: v.Source, are_persons: bool) -> None:
        self._source, self._are_persons = source, are_persons
        #: The least recently asked comes first.
        self._types: dict[str, tuple[Any, ...]] = {}
        self._keys: tuple[Sequence[str], Sequence[Any]] = ((), ())
        self._last: list[str] | None = None
        self._steps = 0

    def __missing__(self, key: tuple[str, Sequence[int]]) -> str:
        description = self[key] = describe(key[0], self._types[key[0]], key[1], self._are_persons)
        return description

    def _refresh(self, names: Sequence[str]) -> None:
        for name, values in zip(names, zip(*self._source.columns(v.VEHICLE_TYPE, _VARIABLES, names))):
            if self._types.pop(name, values) != values or len(self) > _MOST_DESCRIPTIONS:
                self.clear()
                self._last = None
            self._types[name] = values

    def of(self, types: Sequence[str], colors: Sequence[Any]) -> list[str]:
        new: set[str] = set()
        if (types, colors) != self._keys:
            self._keys, self._last = (types, colors), None
            # SUMO deletes a type that was changed for one vehicle when that vehicle leaves.
            in_use = set(types)
            for name in self._types.keys() - in_use:
                del self._types[name]
                self.clear()
            new = in_use - self._types.keys()
        self._steps += 1
        due = (*new, *islice(self._types, 0 if self._steps % _REFRESH_EVERY_STEPS else _REFRESHED_AT_ONCE))
        if due:
            self._refresh(due)
        if self._last is None:
            self._last = list(map(self.__getitem__, zip(types, colors)))
        return self._last
