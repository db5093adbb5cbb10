"""The script's own values and notes, on their way into a frame."""

from __future__ import annotations

import math
from typing import Any, Mapping, Sequence, Union

from ..binary import Columns

Value = Union[bool, float, str, None]
_LONGEST_TEXT = 1024
_MOST_ATTRIBUTES = 100
_MOST_LABELS = 1000
_MOST_NOTES = 1000


def _plain(name: str, value: Any) -> Value:
    # NumPy's numbers, and arrays or tensors of one element.
    if hasattr(value, "item") and not isinstance(value, str):
        value = value.item()
    if isinstance(value, str):
        return value[:_LONGEST_TEXT]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, (int, float)):
        return float(value)
    raise TypeError(f"{name} is a {type(value).__name__}, and not a number, a text or a boolean")


def _point(at: Sequence[float]) -> tuple[float, ...]:
    point = tuple(map(float, at))
    if len(point) not in (2, 3) or not all(abs(value) <= 1e9 for value in point):
        raise ValueError("at is not (x, y) or (x, y, z) in metres")
    return point


def _kind(value: Value) -> str:
    return "boolean" if isinstance(value, bool) else "text" if isinstance(value, str) else "number"


class Annotations:
    """Of one episode."""

    def __init__(self) -> None:
        self._notes: list[dict[str, Any]] = []
        #: By their place, which is None for the net's centre.
        self._labels: dict[tuple[float, ...] | None, dict[str, Value]] = {}
        self._changed_labels: set[tuple[float, ...] | None] = set()
        #: By name: the kind, which its first value sets, and each vehicle's value.
        self._attributes: dict[str, tuple[str, dict[str, Value]]] = {}

    @property
    def has_news(self) -> bool:
        return bool(self._notes or self._changed_labels)

    def note(self, text: object, value: Any, vehicles: Sequence[str], at: Sequence[float] | None) -> None:
        names = [vehicles] if isinstance(vehicles, str) else [str(name) for name in vehicles]
        note: dict[str, Any] = {"kind": "note", "text": str(text)[:_LONGEST_TEXT]}
        if value is not None and math.isfinite(value):
            note["value"] = float(value)
        if names:
            note["vehicles"] = [name[:_LONGEST_TEXT] for name in names[:1000] if name]
        if at is not None:
            note["position"] = _point(at)
        self._notes = [*self._notes[1 - _MOST_NOTES:], note]

    def label(self, at: Sequence[float] | None, values: Mapping[str, Any]) -> None:
        place = None if at is None else _point(at)
        if place not in self._labels and len(self._labels) >= _MOST_LABELS:
            raise ValueError(f"an episode may have values at {_MOST_LABELS} places")
        self._labels.setdefault(place, {}).update({name: _plain(name, value) for name, value in values.items()})
        self._changed_labels.add(place)

    def attach(self, vehicle: str, values: Mapping[str, Any]) -> None:
        for name, given in values.items():
            value = _plain(name, given)
            if value is None or (isinstance(value, float) and not math.isfinite(value)):
                self._attributes.get(name, ("", {}))[1].pop(vehicle, None)
                continue
            if name not in self._attributes and len(self._attributes) >= _MOST_ATTRIBUTES:
                raise ValueError(f"vehicles may have {_MOST_ATTRIBUTES} names of values")
            kind, by_vehicle = self._attributes.setdefault(name, (_kind(value), {}))
            if kind != _kind(value):
                raise TypeError(f"{name} was a {kind}, and is now a {_kind(value)}")
            by_vehicle[vehicle] = value

    def add_to(self, fields: dict[str, Any], columns: Columns, centre: tuple[float, float]) -> None:
        if self._notes:
            fields["events"], self._notes = fields.get("events", []) + self._notes, []
        while self._changed_labels:
            place = self._changed_labels.pop()
            shown = [
                f"{name} {value:.6g}" if isinstance(value, float) else f"{name} {value}"
                for name, value in self._labels[place].items()
                if value is not None
            ]
            label = {"kind": "label", "points": [place or centre], "text": ", ".join(shown)[:_LONGEST_TEXT]}
            # SUMO allows no space in an id, so this is no polygon's.
            fields.setdefault("shapes", {})[f"values at {place or 'the centre'}"] = label if shown else None
        for name, (kind, by_vehicle) in self._attributes.items():
            none = "" if kind == "text" else math.nan
            columns.attributes[name, kind] = [by_vehicle.get(vehicle, none) for vehicle in columns.names]
