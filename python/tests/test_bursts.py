import threading

from roadstage import bursts
from roadstage.publisher import Publisher, Settings


def publisher_into(sent, on_sent=lambda: None):
    publisher = Publisher(Settings.checked("a", "127.0.0.1:1883", None, "max"), lambda header, *_: header, True)
    # It is never opened, so nothing is connected to.
    publisher._link.send = lambda kind, header, *_: (sent.append(header), on_sent())
    return publisher


def test_the_last_frames_of_a_script_that_stops_stepping_are_still_sent():
    sent, have_all = [], threading.Event()
    publisher = publisher_into(sent, lambda: len(sent) == 5 and have_all.set())
    for time in range(5):
        publisher.publish({"time": time, "complete": True}, None, may_wait=True)
    assert have_all.wait(60)
    assert [(header["time"], header["sequence"]) for header in sent] == [(time, time) for time in range(5)]


def test_frames_that_wait_stay_in_their_episode_and_a_key_frame_has_every_signal(monkeypatch):
    monkeypatch.setattr(bursts.Bursts, "is_due", lambda *_: False)
    sent = []
    publisher = publisher_into(sent)
    publisher.begin_episode("first")
    for time, state in enumerate("GGr"):
        publisher.publish({"time": time, "complete": True, "signals": {"J": state, "K": "y"}}, None, may_wait=True)
    assert sent == []
    publisher._send_waiting()
    publisher._obey({"command": "keyframe"})
    publisher.publish({"time": 3, "complete": True, "signals": {"J": "r", "K": "y"}}, None, may_wait=True)
    publisher.begin_episode("second")
    assert [header.get("signals") for header in sent] == [
        {"J": "G", "K": "y"}, None, {"J": "r"}, {"J": "r", "K": "y"}, None
    ]
    assert {header["runLabel"] for header in sent} == {"first"}
