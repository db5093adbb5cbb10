"""Asks a SUMO over the script's own TraCI connection, many questions in one message."""

from __future__ import annotations

import contextlib
import struct
from functools import lru_cache
from itertools import islice
from typing import Any, Sequence

from .variables import Domain, Variable
from .wire import INT, STATUS_BYTES, encode, exchange, get_command, read_result

#: Of an answer beside its id and its value: the length, the domain, the variable, the id's length and the type.
_HEAD_BYTES = 8
#: An answer's code less its command's.
_ANSWER = 0x10


@lru_cache(None)
def _domain_commands(questions: tuple[tuple[Domain, Variable], ...]) -> bytes:
    return b"".join(get_command(domain, variable, b"") for domain, variable in questions)


class _Batch:
    """The same variables of many objects.

    An answer of fixed size lies where the ids' lengths say. So those are asked for first, and one `struct` call
    reads them all. The others follow.
    """

    def __init__(self, domain: Domain, variables: tuple[Variable, ...]) -> None:
        self._domain, self._variables = domain, variables
        self._fixed = [variable for variable in variables if variable.layout not in ("", "s")]
        self._others = [variable for variable in variables if variable not in self._fixed]
        self._ids: Sequence[str] = ()
        #: For each id: its commands of fixed answers, its other commands, and the layout of those answers.
        self._parts: dict[str, tuple[bytes, bytes, str]] = {}
        self._commands = b""
        self._layout = struct.Struct("")
        self._last_head, self._last_bytes = b"", 0

    def _parts_of(self, name: str) -> tuple[bytes, bytes, str]:
        data = encode(name)
        fixed, others = (
            b"".join(get_command(self._domain, variable, data) for variable in variables)
            for variables in (self._fixed, self._others)
        )
        skipped = STATUS_BYTES + _HEAD_BYTES + len(data)
        return fixed, others, "".join(f"{skipped}x{variable.layout}" for variable in self._fixed)

    def commands(self, ids: Sequence[str]) -> bytes:
        if ids != self._ids:
            known = self._parts
            if len(known) > 2 * len(ids) + 1000:
                known = self._parts = {name: known[name] for name in ids if name in known}
            for name in set(ids).difference(known):
                known[name] = self._parts_of(name)
            fixed, others, layouts = zip(*map(known.__getitem__, ids))
            self._commands, self._layout = b"".join(fixed + others), struct.Struct(">" + "".join(layouts))
            if self._fixed:
                last, data = self._fixed[-1], encode(ids[-1])
                self._last_head = bytes([self._domain.code + _ANSWER, last.code]) + INT.pack(len(data)) + data
                self._last_bytes = len(self._last_head) + 1 + struct.calcsize(f">{last.layout}")
            self._ids = ids
        return self._commands

    def read(self, data: bytes) -> list[Sequence[Any]]:
        columns, at = self._read_fixed(data)
        values: list[Any] = []
        add = values.append
        are_texts = all(variable.layout == "s" for variable in self._others)
        for _ in range(len(self._ids) * len(self._others)):
            if are_texts and data[at] == STATUS_BYTES and data[at + STATUS_BYTES]:
                # A short answer: its id's length fits the last of its four bytes.
                start = at + STATUS_BYTES + _HEAD_BYTES + data[at + STATUS_BYTES + 6] + 4
                at += STATUS_BYTES + data[at + STATUS_BYTES]
                add(data[start:at].decode("utf-8", "surrogateescape"))
            else:
                value, at = read_result(data, at)
                add(value)
        for index, variable in enumerate(self._others):
            columns[variable] = values[index::len(self._others)]
        return [columns[variable] for variable in self._variables]

    def _read_fixed(self, data: bytes) -> tuple[dict[Variable, Sequence[Any]], int]:
        size = self._layout.size
        # A refusal or a very long id shifts all that follows, and then the last of these answers is not in its place.
        if not self._fixed or data.startswith(self._last_head, size - self._last_bytes):
            values = self._layout.unpack_from(data)
            width = sum(len(variable.layout) for variable in self._fixed)
            parts = (values[index::width] for index in range(width))
            return {
                variable: tuple(zip(*islice(parts, len(variable.layout)))) if len(variable.layout) > 1 else next(parts)
                for variable in self._fixed
            }, size
        each, at = [], 0
        for _ in range(len(self._ids) * len(self._fixed)):
            value, at = read_result(data, at)
            each.append(value)
        return {variable: each[index::len(self._fixed)] for index, variable in enumerate(self._fixed)}, at


class TraciSource:
    """It uses the connection's socket, and none of its state: a script's `traceFile` and results stay as they are."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._batch = lru_cache(None)(_Batch)

    def _exchange(self, commands: bytes) -> bytes:
        # Newer clients may be shared by threads.
        with getattr(self._connection, "_lock", contextlib.nullcontext()):
            return exchange(self._connection._socket, commands)

    def ask(self, questions: tuple[tuple[Domain, Variable], ...]) -> list[Any]:
        data = self._exchange(_domain_commands(questions))
        values, at = [], 0
        for _ in questions:
            value, at = read_result(data, at)
            values.append(value)
        return values

    def columns(self, domain: Domain, variables: tuple[Variable, ...], ids: Sequence[str]) -> list[Sequence[Any]]:
        if not ids:
            return [() for _ in variables]
        batch = self._batch(domain, variables)
        return batch.read(self._exchange(batch.commands(ids)))
