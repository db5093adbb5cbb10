"""Against a stand-in for libsumo. The tests with SUMO itself are in test/python."""

import signal
import sys
import types

import pytest

import roadstage
from roadstage import notices
from roadstage.notebook import flags_of


@pytest.fixture
def libsumo(monkeypatch):
    monkeypatch.setattr(notices, "_told", set())
    calls = {f"simulation_{name}": lambda *_: None for name in ("start", "load", "loadState", "close")}
    native = types.ModuleType("_standin")
    vars(native).update(calls)
    package = types.ModuleType("standin")
    package._stepManager = types.SimpleNamespace(_stepListeners={})
    package.simulationStep = lambda: [each.step() for each in package._stepManager._stepListeners.values()]
    package.simulationStep.__module__ = "standin"
    monkeypatch.setitem(sys.modules, "standin", package)
    monkeypatch.setitem(sys.modules, "standin.standin", types.SimpleNamespace(_standin=native))
    return package


@pytest.fixture
def view(libsumo, monkeypatch):
    # It never connects.
    monkeypatch.setattr(roadstage.publisher.Publisher, "open", lambda _: None)
    view = roadstage.watch(libsumo, controller=f"test-{id(libsumo)}")
    yield view
    view.stop()


def test_a_fault_of_ours_is_told_once_and_not_raised(libsumo, view, capsys):
    # The stand-in has no getters.
    assert [libsumo.simulationStep() for _ in range(3)] == [[True]] * 3
    out, err = capsys.readouterr()
    assert (out, err.count("the script runs on: AttributeError")) == ("", 1)


def test_what_the_scripts_signal_handler_raises_is_not_swallowed(libsumo, view, monkeypatch):
    def time_limit(*_):
        raise TimeoutError

    monkeypatch.setattr(view, "_open", lambda: signal.raise_signal(signal.SIGTERM))
    before = signal.signal(signal.SIGTERM, time_limit)
    with pytest.raises(TimeoutError):
        libsumo.simulationStep()
    signal.signal(signal.SIGTERM, before)


def test_bad_values_are_named_and_not_raised(view, capsys):
    view.values(reward=[1, 2])
    view.values(vehicle="a", q=1)
    view.values(vehicle="a", q="high")
    view.values(vehicle="a", lane="mine")
    view.note("here", at=(1,))
    assert capsys.readouterr().err.splitlines() == [
        "roadstage: values: left out, since reward is a list, and not a number, a text or a boolean",
        "roadstage: values: left out, since q was a number, and is now a text",
        "roadstage: values: lane is SUMO's own; choose another name",
        "roadstage: note: left out, since at is not (x, y) or (x, y, z) in metres",
    ]


@pytest.mark.parametrize("name, value", [("every", 0), ("speed", "fast"), ("controller", "a/b"), ("attributes", "x")])
def test_a_bad_option_is_refused_by_name_at_once(libsumo, name, value):
    with pytest.raises(ValueError, match=f"^{name}"):
        roadstage.watch(libsumo, **{name: value})


def test_says_what_it_can_watch():
    with pytest.raises(TypeError, match="traci, libsumo or"):
        roadstage.watch("run.sumocfg")


def test_options_of_show_become_flags():
    options = {"from_": 3, "color_by": "speed", "area": (-1, 0, 5, 5), "drape": True, "follow": None, "at": 0}
    assert flags_of(options) == ["--from=3", "--color-by=speed", "--area=-1,0,5,5", "--drape", "--at=0"]
