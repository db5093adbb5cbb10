"""The net and the additional files that SUMO has loaded."""

from __future__ import annotations

import gzip
import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.parsers import expat

from ..notices import tell
from . import variables as v

#: A file with any of these is sent, as by the bridge.
_SCENERY = set(
    """poly poi tlLogic busStop trainStop containerStop chargingStation parkingArea inductionLoop e1Detector
    instantInductionLoop laneAreaDetector e2Detector entryExitDetector e3Detector rerouter variableSpeedSign calibrator
    routeProbe vaporizer overheadWireSegment tractionSubstation taz""".split()
)
#: A shape with a third coordinate.
_HEIGHT = re.compile(rb"""shape=["'][^"']*?,[^ ,"']*,""")
#: Searching a larger net would take longer than it saves.
_SEARCHED_BYTES = 5_000_000


def _find(folder: Path, option: str) -> list[Path]:
    """Commas separate files, and a configuration may escape their names."""
    paths = [(folder / name, folder / unquote(name)) for name in option.split(",") if name]
    return [plain if plain.exists() else unescaped for plain, unescaped in paths]


def _stamp(path: Path) -> tuple[Path, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return path, status.st_mtime_ns, status.st_size


class Files:
    """They are read again only when an episode has others, or they have changed."""

    def __init__(self, net: Path | None) -> None:
        self.road = self.scenery = b""
        #: Known to have no slope, so that SUMO need not be asked for any.
        self.is_flat = False
        #: The ids that the files define, by domain.
        self.shape_ids: dict[v.Domain, set[str]] = {}
        #: What SUMO first told of those.
        self.first_seen: dict[v.Domain, dict[str, tuple[Any, ...]]] = {}
        self._net = net
        self._stamps: object = None

    def refresh(self, source: v.Source, folder: Path) -> bool:
        """`folder` is SUMO's working directory. True if the files were read anew."""
        [(net_option, additional_option)] = source.columns(v.SIMULATION, (v.OPTION,), ("net-file", "additional-files"))
        net = self._net or [*_find(folder, net_option), folder][0]
        additionals = _find(folder, additional_option)
        stamps = [_stamp(path) for path in (net, *additionals)]
        if stamps == self._stamps:
            return False
        self._stamps = stamps
        try:
            self.road = net.read_bytes()
        except OSError as error:
            self.road = b""
            tell(f"SUMO's net, {net}, cannot be read from here ({error.strerror}); give net=FILE to show the road")
        self._read_scenery(additionals)
        is_searched = self._net is None and len(self.road) < _SEARCHED_BYTES and self.road.startswith(b"<?xml")
        # A parking space may have a slope of its own.
        self.is_flat = is_searched and not _HEIGHT.search(self.road) and b"slope" not in self.scenery
        return True

    def _read_scenery(self, paths: list[Path]) -> None:
        self.shape_ids, self.first_seen = {v.POLYGON: set(), v.POI: set()}, {}
        texts = []
        # The list grows by what its files include.
        for path in paths:
            try:
                data = path.read_bytes()
                data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
                if self._scan(data, path, paths):
                    declared = re.match(rb"""<\?xml[^>]*encoding=["']([\w-]+)""", data)
                    texts.append(data.decode(declared[1].decode() if declared else "utf-8-sig", "replace"))
            except (OSError, EOFError, LookupError, ValueError, expat.ExpatError) as error:
                tell(f"{path}: its scenery is left out: {error}")
        self.scenery = json.dumps(texts).encode() if texts else b""

    def _scan(self, data: bytes, path: Path, paths: list[Path]) -> bool:
        """Notes a file's shapes and includes. True if it holds scenery."""
        tags = set()

        def on_element(tag: str, attributes: dict[str, str]) -> None:
            tags.add(tag)
            if tag in ("poly", "poi"):
                self.shape_ids[v.POLYGON if tag == "poly" else v.POI].add(attributes.get("id", ""))
            elif tag == "include" and (included := (path.parent / attributes.get("href", "")).resolve()) not in paths:
                paths.append(included)

        parser = expat.ParserCreate()
        parser.StartElementHandler = on_element
        parser.Parse(data, True)
        return bool(tags & _SCENERY)
