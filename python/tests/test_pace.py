import math
import threading
import time

import pytest

from roadstage import pace as module
from roadstage.pace import Pace


def test_a_frame_is_not_due_before_its_time():
    pace = Pace(10, lambda: None)
    began = time.monotonic()
    for time_s in (5, 5.5, 6):
        pace.wait(time_s)
    assert time.monotonic() - began >= (6 - 5) / 10


def test_run_until_pauses_at_its_time_and_a_step_lets_one_frame_out():
    pace = Pace(math.inf, lambda: None)
    pace.obey({"command": "run-until", "time": 2})
    pace.wait(1)
    assert not pace.is_paused
    pace.wait(2)
    threading.Thread(target=pace.obey, args=[{"command": "step"}]).start()
    pace.wait(3)
    assert pace.is_paused


def test_a_silent_viewer_loses_its_pause_and_its_speed(monkeypatch):
    monkeypatch.setattr(module, "LEASE_S", 0.1)
    pace = Pace(math.inf, lambda: None)
    pace.obey({"command": "speed", "factor": 1e-9})
    pace.obey({"command": "pause"})
    pace.wait(0)
    assert (pace.is_paused, pace.speed) == (False, math.inf)


@pytest.mark.parametrize("factor", [0, -1, "fast", math.nan])
def test_refuses_a_speed_that_would_never_end(factor):
    with pytest.raises(ValueError):
        Pace(1, lambda: None).obey({"command": "speed", "factor": factor})
