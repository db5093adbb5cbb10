import socket
import threading

import pytest

from roadstage import Player, link

CONNACK = b"\x20\x02\x00\x00"


@pytest.fixture
def silent_broker():
    """It takes a client, and then confirms nothing."""
    clients = []

    def serve():
        client, _ = server.accept()
        clients.append(client)
        client.recv(1000)
        client.sendall(CONNACK)

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        yield f"mqtt://127.0.0.1:{server.getsockname()[1]}"
    for client in clients:
        client.close()


def test_a_stalled_broker_holds_neither_the_run_nor_its_memory(silent_broker, monkeypatch, capsys):
    with Player(mqtt=silent_broker, speed="max") as player:
        monkeypatch.setattr(link, "PATIENCE_S", 0.1)
        for step in range(1000):
            player.publish(step, [{"name": "a", "position": [step, 0]}])
        assert player._publisher._link._sent == link.WINDOW
    assert capsys.readouterr() == (
        "", f"roadstage: the broker at {silent_broker} does not answer, so frames are left out until it does\n"
    )


def test_bad_vehicles_are_named_with_their_time(silent_broker, monkeypatch):
    with Player(mqtt=silent_broker) as player, pytest.raises(ValueError, match="the vehicles at 3 s"):
        monkeypatch.setattr(link, "PATIENCE_S", 0.1)
        player.publish(3, [{"name": "a", "position": [float("nan"), 0]}])
