"""Reads SUMO's vehicles and persons into a frame's columns."""

from __future__ import annotations

import math
from itertools import compress
from typing import Any, Sequence

from ..binary import Columns
from . import variables as v
from .descriptions import Descriptions

_POSE = (v.POSITION_3D, v.ANGLE, v.SLOPE, v.SPEED, v.TYPE, v.COLOR)
_RADIANS = math.pi / 180
_LEFT, _RIGHT, _BRAKE, _HEAD, _REVERSE, _BEACON, _TELEPORTED = 1, 2, 4, 8, 16, 32, 128
_LIGHT_OF_BIT = {0: _RIGHT, 1: _LEFT, 2: _LEFT | _RIGHT, 3: _BRAKE, 4: _HEAD, 7: _REVERSE, 11: _BEACON}


class _Flags(dict[int, int]):
    """A frame's flags by SUMO's bit set of signals."""

    def __missing__(self, signals: int) -> int:
        flags = 0
        for bit, light in _LIGHT_OF_BIT.items():
            flags |= light if signals > 0 and signals >> bit & 1 else 0
        self[signals] = flags
        return flags


_FLAGS = _Flags()


def _given(values: Sequence[float], otherwise: float = math.nan) -> Sequence[float]:
    return [otherwise if value == v.INVALID else value for value in values] if v.INVALID in values else values


def _only(columns: list[Sequence[Any]], keeps: list[bool]) -> list[Sequence[Any]]:
    return [tuple(compress(column, keeps)) for column in columns]


class Fleet:
    def __init__(self, source: v.Source, attributes: Sequence[str], is_flat: bool) -> None:
        self._is_flat = is_flat
        pose = [variable for variable in _POSE if not (is_flat and variable is v.SLOPE)]
        self._source, self._attributes = source, attributes
        self._of_persons = [name for name in attributes if name in v.PERSON_ATTRIBUTES]
        self._vehicle_variables = (*pose, v.SIGNALS, *(v.ATTRIBUTES[name] for name in attributes))
        self._person_variables = (*_POSE, v.RIDES_IN, *(v.ATTRIBUTES[name] for name in self._of_persons))
        self._vehicles, self._persons = Descriptions(source, False), Descriptions(source, True)

    def _read_vehicles(self, ids: Sequence[str]) -> list[Sequence[Any]]:
        """Names, positions, angles, slopes, speeds, descriptions, signals, and then the attributes."""
        read = self._source.columns(v.VEHICLE, self._vehicle_variables, ids)
        if self._is_flat:
            read.insert(_POSE.index(v.SLOPE), (0,) * len(ids))
        *pose, types, colors, signals = read[:7]
        return [ids, *pose, self._vehicles.of(types, colors), signals, *read[7:]]

    def _read_persons(self, ids: Sequence[str]) -> list[Sequence[Any]]:
        """The same columns, without those who ride."""
        *pose, types, colors, rides_in = (read := self._source.columns(v.PERSON, self._person_variables, ids))[:7]
        own = dict(zip(self._of_persons, read[7:]))
        attributes = [
            own.get(name) or ["" if v.ATTRIBUTES[name].layout == "s" else math.nan] * len(ids)
            for name in self._attributes
        ]
        # A person may share its id with a vehicle.
        names = [f"person:{name}" for name in ids]
        columns = [names, *pose, self._persons.of(types, colors), [0] * len(ids), *attributes]
        return _only(columns, [not vehicle for vehicle in rides_in]) if any(rides_in) else columns

    def read(self, vehicles: Sequence[str], persons: Sequence[str], teleported: Sequence[str]) -> Columns:
        columns = self._read_vehicles(vehicles)
        if persons:
            columns = [(*first, *second) for first, second in zip(columns, self._read_persons(persons))]
        x, y, z = zip(*columns[1]) if columns[1] else ((), (), ())
        if v.INVALID in x:
            is_placed = [value != v.INVALID for value in x]
            x, y, z, *columns = _only([x, y, z, *columns], is_placed)
        names, _, angles, slopes, speeds, descriptions, signals, *values = columns
        flags = list(map(_FLAGS.__getitem__, signals))
        for name in teleported:
            if name in names:
                flags[names.index(name)] |= _TELEPORTED
        # The position stays the front bumper's. SUMO's angle is in degrees clockwise from north, from 0 to 360.
        headings = [((90 if angle < 270 else 450) - angle) * _RADIANS for angle in _given(angles)]
        poses: dict[str, Sequence[float]] = {"x": x, "y": y, "heading": headings, "flags": flags}
        poses["speed"] = _given(speeds)
        if any(z):
            poses["z"] = _given(z, 0)
        if any(slopes):
            # SUMO's slope is in degrees, and positive nose up.
            poses["pitch"] = [-slope * _RADIANS for slope in _given(slopes, 0)]
        attributes: dict[tuple[str, str], Sequence[Any]] = {}
        for name, column in zip(self._attributes, values):
            if name == "acceleration":
                poses[name] = _given(column)
            elif v.ATTRIBUTES[name].layout == "s":
                attributes[name, "text"] = column
            else:
                attributes[name, "number"] = _given(column)
        return Columns(names, descriptions, poses, attributes)
