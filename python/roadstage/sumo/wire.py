"""TraCI's bytes. Everything is big-endian."""

from __future__ import annotations

import socket
import struct
from typing import Any

from .variables import Domain, Variable

INT = struct.Struct(">i")
#: Of the status before each value, when that is "OK".
STATUS_BYTES = 7
_STRING, _STRING_LIST, _COMPOUND, _POLYGON = 0x0C, 0x0E, 0x0F, 0x06
_LAYOUTS = {0x01: ">dd", 0x03: ">ddd", 0x07: ">B", 0x08: ">b", 0x09: ">i", 0x0B: ">d", 0x11: ">BBBB"}
_FIXED = {code: struct.Struct(layout) for code, layout in _LAYOUTS.items()}


class Refused(Exception):
    """SUMO has answered a question with an error."""


def encode(text: str) -> bytes:
    """SUMO passes on its files' bytes, which need not be UTF-8. They must go back as they came."""
    return text.encode("utf-8", "surrogateescape")


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def get_command(domain: Domain, variable: Variable, name: bytes) -> bytes:
    body = bytes([domain.code, variable.code]) + INT.pack(len(name)) + name
    if variable.argument is not None:
        argument = encode(variable.argument)
        body += bytes([_STRING]) + INT.pack(len(argument)) + argument
    # Past 255 bytes, the length is a zero and then four bytes.
    return (bytes([len(body) + 1]) if len(body) < 255 else b"\0" + INT.pack(len(body) + 5)) + body


def exchange(connection: socket.socket, commands: bytes) -> bytes:
    """Sends one message, and gives SUMO's answer without its length.

    After a Ctrl-C the exchange is still finished, or the script's next call would be handed our answer.
    """
    message = memoryview(INT.pack(len(commands) + 4) + commands)
    sent: list[int] = []
    head: list[bytes] = []
    body: list[bytes] = []

    # `extend(map(…))` calls and stores in one step of the interpreter, so no signal comes between the two.
    def receive(chunks: list[bytes], size: int) -> bytes:
        missing = size - sum(map(len, chunks))
        while missing > 0:
            chunks.extend(map(connection.recv, (missing,)))
            if not chunks[-1]:
                raise ConnectionError("SUMO has closed the connection")
            missing -= len(chunks[-1])
        return b"".join(chunks)

    def finish() -> bytes:
        while sum(sent) < len(message):
            sent.extend(map(connection.send, (message[sum(sent):],)))
        return receive(body, INT.unpack(receive(head, 4))[0] - 4)

    try:
        return finish()
    except BaseException:
        try:
            finish()
        except OSError:
            pass
        raise


def read_result(data: bytes, at: int) -> tuple[Any, int]:
    """The value in the answer to one "get", and where that answer ends."""
    status = at + (1 if data[at] else 5)
    if data[status + 1] != 0:
        raise Refused(_read_string(data, status + 2)[0])
    at = status + 6
    end = at + (data[at] or INT.unpack_from(data, at + 1)[0])
    at += 3 if data[at] else 7
    return _read_value(data, at + 4 + INT.unpack_from(data, at)[0], end)[0], end


def _read_string(data: bytes, at: int) -> tuple[str, int]:
    end = at + 4 + INT.unpack_from(data, at)[0]
    return decode(data[at + 4:end]), end


def _read_value(data: bytes, at: int, end: int) -> tuple[Any, int]:
    kind = data[at]
    at += 1
    if kind in _FIXED:
        values = _FIXED[kind].unpack_from(data, at)
        return values if len(values) > 1 else values[0], at + _FIXED[kind].size
    if kind == _STRING:
        return _read_string(data, at)
    if kind == _POLYGON:
        # Past 255 points, the count is a zero and then four bytes.
        return tuple(struct.iter_unpack(">dd", data[at + (1 if data[at] else 5):end])), end
    items = []
    at += 4
    if kind == _STRING_LIST:
        while at < end:
            start = at + 4
            at = start + INT.unpack_from(data, at)[0]
            items.append(data[start:at].decode("utf-8", "surrogateescape"))
    elif kind == _COMPOUND:
        # SUMO does not always count a compound's items as they come.
        while at < end:
            item, at = _read_value(data, at, end)
            items.append(item)
    else:
        raise ValueError(f"SUMO answered with a value of type {kind:#x}, which was not asked for")
    return tuple(items), end
