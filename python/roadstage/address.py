"""A broker's address, read as the command line reads `--mqtt`."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

DEFAULT_BROKER_PORT = 1883
_PORTS = {"mqtt": DEFAULT_BROKER_PORT, "mqtts": 8883, "ws": 80, "wss": 443}


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    port: int
    path: str
    username: str | None
    password: str | None = field(repr=False)

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}:{self.port}{self.path}"


def parse_address(text: str) -> Address:
    """Credentials come from the URL, else from the environment."""
    scheme, rest = re.findall(r"(?is)^(?:([a-z]+)://)?(.*)$", text.strip())[0]
    scheme = scheme.lower() or "mqtt"
    # People do not escape a password, so it runs up to the last @, unless that is plainly in a WebSocket's path.
    is_in_path = scheme.startswith("ws") and re.fullmatch(r"[^:@]*/[^:]*", rest)
    login, _, place = ("", "", rest) if is_in_path else rest.rpartition("@")
    username, _, password = login.partition(":")
    try:
        url = urlsplit(f"//{place}")
        host, port = url.hostname, url.port
    except ValueError:
        host = None
    if not host or scheme not in _PORTS:
        # The text may hold a password, so the message does not repeat it.
        raise ValueError("the broker's address must be of the form mqtt://HOST:PORT, mqtts://, ws:// or wss://")
    return Address(
        scheme,
        host,
        port or _PORTS[scheme],
        url.path.rstrip("/"),
        unquote(username) or os.environ.get("ROADSTAGE_MQTT_USERNAME"),
        unquote(password) or os.environ.get("ROADSTAGE_MQTT_PASSWORD"),
    )
