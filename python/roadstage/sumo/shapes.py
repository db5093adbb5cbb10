"""The polygons and POIs that a script has added or changed. A highlight is one of SUMO's polygons."""

from __future__ import annotations

from itertools import islice
from typing import Any, Iterable, Optional, Sequence

from ..notices import tell
from . import variables as v
from .files import Files

Shape = Optional[dict[str, Any]]
#: Half of what a player may have, for the polygons and again for the POIs, less room for labels.
_MOST_SHAPES = 4500
_MOST_POINTS = 10_000
_LONGEST_ID = 1024
#: So many are asked about in one step, in turn: of those that the script has touched, and of the files' others.
_TOUCHED_PER_STEP, _UNTOUCHED_PER_STEP = 1000, 4
#: While the script has touched none, the list of ids is fetched once in as many steps as it has tens.
_LISTED_PER_STEP = 10


def _color(rgba: Sequence[int]) -> str:
    return "#" + bytes(rgba[:3] if rgba[3] == 255 else rgba).hex()


def _polygon(points: Sequence[Any], color: Sequence[int], is_filled: int, width: float) -> Shape:
    if is_filled and len(points) > 2:
        return {"kind": "polygon", "points": points, "color": _color(color)}
    # SUMO does not close an outline.
    line: dict[str, Any] = {"kind": "line", "points": points, "color": _color(color)}
    if width:
        line["width"] = width
    return line if len(points) > 1 else None


def _poi(position: Sequence[float], color: Sequence[int], width: float) -> Shape:
    # TraCI does not tell layers. A point must not vanish under an area.
    return {"kind": "circle", "points": [position], "radius": (width or 1) / 2, "color": _color(color), "layer": 1}


def _fault(shape: dict[str, Any]) -> str | None:
    """A faulty shape would cost its frame."""
    if len(shape["points"]) > _MOST_POINTS:
        return f"it has over {_MOST_POINTS} points"
    if not all(abs(value) <= 1e9 for point in shape["points"] for value in point):
        return "a coordinate is not a number within 1e9 m"
    return None if 0 < shape.get("width", shape.get("radius", 1)) <= 1e5 else "its width is not between 0 and 100 km"


def _in_turn(ids: dict[str, None], count: int) -> list[str]:
    """The first few, which then go to the end."""
    due = list(islice(ids, count))
    if len(ids) > count:
        for name in due:
            ids[name] = ids.pop(name)
    return due


class ScriptShapes:
    """One episode's polygons, or its POIs. Those that are as their files have them are scenery."""

    def __init__(self, source: v.Source, domain: v.Domain, files: Files) -> None:
        self._source, self._domain = source, domain
        is_polygon = domain is v.POLYGON
        # A polygon and a POI may have the same id.
        self._prefix = "" if is_polygon else "poi:"
        self._variables = (v.OUTLINE, v.COLOR, v.FILLED, v.LINE_WIDTH) if is_polygon else (v.POSITION, v.COLOR, v.WIDTH)
        self._shape_of: Any = _polygon if is_polygon else _poi
        self._ids = self._fetch_ids()
        if domain not in files.first_seen:
            files.first_seen[domain] = dict(self._read([name for name in self._ids if name in files.shape_ids[domain]]))
        self._of_files = files.first_seen[domain]
        self._untouched = dict.fromkeys(name for name in self._ids if name in self._of_files)
        self._touched: dict[str, None] = {}
        self._sent: dict[str, tuple[Any, ...]] = {}
        self._steps_since_list = 0
        self._add(name for name in self._ids if name not in self._of_files)

    def _fetch_ids(self) -> Sequence[str]:
        ids: Sequence[str] = self._source.ask(((self._domain, v.IDS),))[0]
        return ids

    def _read(self, ids: Sequence[str]) -> Iterable[tuple[str, tuple[Any, ...]]]:
        return zip(ids, zip(*self._source.columns(self._domain, self._variables, ids)))

    def _add(self, ids: Iterable[str]) -> None:
        for name in ids:
            if len(self._touched) >= _MOST_SHAPES:
                tell(f"only {_MOST_SHAPES} of the script's polygons are shown, and as many of its POIs")
            elif len(self._prefix + name) <= _LONGEST_ID:
                self._touched[name] = None

    def _update_ids(self, changes: dict[str, Shape]) -> None:
        before, self._ids, self._steps_since_list = self._ids, self._fetch_ids(), 0
        if self._ids == before:
            return
        for name in set(before).difference(self._ids):
            self._touched.pop(name, None)
            self._untouched.pop(name, None)
            if self._sent.pop(name, None):
                changes[self._prefix + name] = None
            if name in self._of_files:
                tell("the script has removed a polygon or a POI of an additional file; it is still drawn")
        self._add(sorted(set(self._ids).difference(before)))

    def add_changes(self, count: int, changes: dict[str, Shape]) -> None:
        """`count` is how many SUMO has now. Only ids of this step's list are asked about, or SUMO prints an error."""
        self._steps_since_list += 1
        touched, sent = self._touched, self._sent
        is_list_due = count > 0 and self._steps_since_list * _LISTED_PER_STEP >= count
        if not (touched or is_list_due or count != len(self._ids)):
            return
        untouched_count = _UNTOUCHED_PER_STEP * self._steps_since_list
        self._update_ids(changes)
        unsent = [name for name in touched if name not in sent] if len(touched) > len(sent) else []
        due = [*unsent, *_in_turn(touched, _TOUCHED_PER_STEP), *_in_turn(self._untouched, min(50, untouched_count))]
        for name, values in self._read(list(dict.fromkeys(due))):
            if values == self._of_files.get(name):
                # It is, or is again, what the scenery shows.
                if sent.pop(name, None):
                    changes[self._prefix + name] = None
                self._untouched[name] = touched.pop(name, None)
            elif values != sent.get(name):
                sent[name] = values
                touched[name] = self._untouched.pop(name, None)
                shape = self._shape_of(*values)
                fault = shape and _fault(shape)
                if fault:
                    tell(f'the script\'s shape "{name}" is left out: {fault}')
                changes[self._prefix + name] = None if fault else shape
