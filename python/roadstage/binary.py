"""The binary form of a frame, as docs/reference/messages.md lays it out."""

from __future__ import annotations

import json
import struct
from base64 import b64encode
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Callable, Hashable, Iterable, Sequence

_MAGIC = b"\x89RS\x01"
_FORMATS = {"x": "d", "y": "d", "z": "d", "flags": "B"}
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
#: The same few lists and sizes come in every frame.
_listed = lru_cache(64)(_to_json)


@lru_cache(256)
def _packer(count: int, code: str) -> Callable[..., bytes]:
    return struct.Struct(f"<{count}{code}").pack


@dataclass
class Columns:
    """A frame's vehicles. Each sequence has a value for each name."""

    names: Sequence[str] = ()
    #: As JSON, so that equal ones are one key.
    descriptions: Sequence[str] = ()
    #: Metres and radians, by the column's name.
    poses: dict[str, Sequence[float]] = field(default_factory=dict)
    #: By name and kind. No value is "" for a text, and NaN for a number or a boolean.
    attributes: dict[tuple[str, str], Sequence[Any]] = field(default_factory=dict)


class _Codes(dict[Any, int]):
    """Numbers its keys as they come, and remembers which the receiver has yet to be told."""

    def __init__(self, known: Iterable[Hashable] = ()) -> None:
        super().__init__((key, code) for code, key in enumerate(known))
        self._new: list[Any] = []

    def __missing__(self, key: Hashable) -> int:
        code = self[key] = len(self)
        self._new.append(key)
        return code

    def pack(self, keys: Iterable[Hashable], count: int) -> bytes:
        return _packer(count, "I")(*map(self.__getitem__, keys))

    def take_new(self) -> list[Any]:
        new, self._new = self._new, []
        return new


class BinaryEncoder:
    """Writes one stream of frames. Names, descriptions and texts are sent once after each key frame."""

    def __init__(self) -> None:
        self._base = 0
        self._handles = _Codes()
        self._texts = _Codes([""])
        self._fleet: tuple[Sequence[str], Sequence[str]] | None = None
        self._indexes = b""

    def encode(self, header: dict[str, Any], columns: Columns, is_key: bool) -> bytes:
        count = len(columns.names)
        if is_key:
            self._base += len(self._handles)
            self._handles, self._texts, self._fleet = _Codes(), _Codes([""]), None
        first = self._base + len(self._handles)
        fleet = (columns.names, columns.descriptions)
        if fleet != self._fleet:
            self._fleet, self._indexes = fleet, self._handles.pack(zip(*fleet), count)
        spawns = self._spawns(is_key, first)
        text = f'{_to_json(header)[:-1]},"count":{count},"columns":{_listed(tuple(columns.poses))},"spawns":{spawns}}}'
        if count and columns.attributes:
            text = f'{text[:-1]},"attributes":{self._encode_attributes(columns, count)}}}'
        poses = [_packer(count, _FORMATS.get(name, "f"))(*values) for name, values in columns.poses.items()]
        return b"".join([_MAGIC, struct.pack("<I", len(text)), text.encode("ascii"), self._indexes, *poses])

    def _spawns(self, is_key: bool, first: int) -> str:
        new = self._handles.take_new()
        if not (new or is_key):
            return f'{{"key":false,"first":{first},"names":[],"described":[],"descriptions":[]}}'
        descriptions = _Codes()
        return _to_json({
            "key": is_key,
            "first": first,
            "names": [name for name, _ in new],
            "described": [descriptions[description] for _, description in new],
            "descriptions": [json.loads(description) for description in descriptions],
        })

    def _encode_attributes(self, columns: Columns, count: int) -> str:
        first = len(self._texts) - 1
        data = b"".join([
            self._texts.pack(values, count) if kind == "text" else _packer(count, "d")(*values)
            for (_, kind), values in columns.attributes.items()
        ])
        added = self._texts.take_new()
        texts = f'{{"first":{first},"added":{_to_json(added) if added else "[]"}}}'
        # Base64 needs no escapes, so the JSON encoder is spared a pass over it.
        return f'{{"columns":{_listed(tuple(columns.attributes))},"texts":{texts},"data":"{b64encode(data).decode()}"}}'
