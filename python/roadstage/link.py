"""One player's connection to a broker. It connects again by itself, in paho's thread."""

from __future__ import annotations

import importlib
import json
import os
import socket
import threading
import time
from typing import Any, Callable

from .address import Address
from .notices import tell

#: Messages on their way to the broker. Past this the player waits, so no queue grows.
WINDOW = 64
#: A broker that confirms nothing for so long is not waited for again until it has caught up.
PATIENCE_S = 5.0
_RETRY_S = 1
#: Mosquitto and its like retain this. The viewer's own broker does not.
_VERSION_TOPIC = "$SYS/broker/version"


class Link:
    def __init__(
        self,
        address: Address,
        controller: str,
        on_connect: Callable[[], None],
        on_disconnect: Callable[[], None],
        on_control: Callable[[Any], None],
    ) -> None:
        self.is_connected = False
        #: The broker is a program of its own, so that it listens says nothing of a viewer.
        self.is_standalone = False
        self._address = address
        self._prefix = f"roadstage/{controller}/"
        self._on_connect, self._on_disconnect, self._on_control = on_connect, on_disconnect, on_control
        # paho holds a lock of its own while it reports a confirmation, so it is never called under this one.
        self._changed = threading.Condition()
        self._sent = self._confirmed = 0
        self._is_stalled = self._is_closed = self._asks_version = False
        self._has_tried = threading.Event()
        self._client: Any = None

    def connect(self, asks_version: bool) -> None:
        """Returns after the first attempt, so that a broker which is there gets the first frame."""
        self._asks_version = asks_version
        self._start_client()
        self._has_tried.wait(PATIENCE_S)

    def _start_client(self) -> None:
        paho: Any = importlib.import_module("paho.mqtt.client")
        address = self._address
        version = [paho.CallbackAPIVersion.VERSION2] if hasattr(paho, "CallbackAPIVersion") else []
        transport = "websockets" if address.scheme.startswith("ws") else "tcp"
        client = paho.Client(*version, client_id=f"roadstagepy{os.urandom(6).hex()}", transport=transport)
        if transport == "websockets":
            client.ws_set_options(address.path or "/")
        if address.scheme in ("mqtts", "wss"):
            client.tls_set()
        if address.username:
            client.username_pw_set(address.username, address.password)
        client.will_set(f"{self._prefix}status", '{"state":"lost"}', qos=1, retain=True)
        client.max_inflight_messages_set(0)
        client.reconnect_delay_set(_RETRY_S, _RETRY_S)
        client.on_connect = self._connected
        client.on_connect_fail = lambda *_: self._has_tried.set()
        client.on_disconnect = self._disconnected
        client.on_publish = self._confirm
        client.on_message = self._receive
        self._client = client
        client.connect_async(address.host, address.port)
        client.loop_start()

    def _connected(self, client: Any, _data: object, _flags: object, code: Any, *_: object) -> None:
        if code != 0:
            tell(f"the broker at {self._address} refuses the connection: check the user name and the password")
        elif not self._is_closed:
            if isinstance(client.socket(), socket.socket):
                client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            client.subscribe(f"{self._prefix}control", qos=1)
            if self._asks_version:
                client.subscribe(_VERSION_TOPIC)
            self._sent = self._confirmed = 0
            self._on_connect()
        self._has_tried.set()

    def _disconnected(self, client: Any, *_: object) -> None:
        self._has_tried.set()
        if not self.is_connected or client is not self._client:
            return
        with self._changed:
            self.is_connected = False
            self._changed.notify_all()
        if self._is_closed:
            return
        self._on_disconnect()
        # This client would send its unconfirmed frames to the next viewer, ahead of the road.
        client.loop_stop()
        time.sleep(_RETRY_S)
        if not self._is_closed:
            self._start_client()

    def _confirm(self, *_: object) -> None:
        with self._changed:
            self._confirmed += 1
            # A player that waits is woken for half a window, not for each message.
            if self._sent - self._confirmed <= WINDOW // 2:
                self._changed.notify_all()

    def _receive(self, _client: object, _data: object, message: Any) -> None:
        if message.topic == _VERSION_TOPIC:
            self.is_standalone = True
            return
        try:
            self._on_control(json.loads(message.payload))
        except (ValueError, TypeError, KeyError) as error:
            tell(f"{self._prefix}control: a command is left out: {error!r}")

    def send(self, kind: str, payload: bytes | str, qos: int = 1, more_follow: bool = False) -> None:
        """`kind` is the topic's last level. The caller keeps two threads from sending at once.

        At QoS 0, a message counts as confirmed once the socket has taken it.
        """
        if not self.is_connected:
            return
        client = self._client
        # paho wakes its thread through this socket for each message, which costs as much as sending it.
        waker = getattr(client, "_sockpairW", None) if more_follow else None
        try:
            if waker:
                client._sockpairW = None
            client.publish(self._prefix + kind, payload, qos=qos, retain=kind != "updates")
        finally:
            if waker:
                client._sockpairW = waker
        self._sent += 1

    def _wait_for_backlog(self, most: int) -> None:
        with self._changed:
            while self.is_connected and not self._is_stalled and self._sent - self._confirmed > most:
                before = self._confirmed
                self._changed.wait(PATIENCE_S)
                self._is_stalled = self.is_connected and self._confirmed == before
        if self._is_stalled:
            tell(f"the broker at {self._address} does not answer, so frames are left out until it does")

    def has_room(self) -> bool:
        """Whether a frame can be sent. It waits for a broker that is behind, but not for one that has stalled."""
        backlog = self._sent - self._confirmed
        if backlog <= 0:
            self._is_stalled = False
        elif backlog >= WINDOW and self.is_connected:
            self._wait_for_backlog(WINDOW // 2)
        return self.is_connected and not self._is_stalled

    def flush(self) -> None:
        self._wait_for_backlog(0)

    def close(self) -> None:
        self._is_closed = True
        self.flush()
        # This also ends paho's thread, which is not joined: it may be in a connection attempt.
        if self._client:
            self._client.disconnect()
        # A program that ends before its farewell is written is reported as lost.
        with self._changed:
            self._changed.wait_for(lambda: self._is_stalled or not self.is_connected, PATIENCE_S)
            self.is_connected = False

    def abandon(self) -> None:
        """In a forked child: closes its copy of the socket without a word, so that the broker sees the parent go."""
        self.is_connected = False
        if self._client and self._client.socket():
            self._client.socket().close()
