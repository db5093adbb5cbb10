"""Shows a script's SUMO in the viewer."""

from __future__ import annotations

import os
import signal
import traceback
from pathlib import Path
from typing import Any, Callable, Sequence

from ..binary import BinaryEncoder, Columns
from ..claim import claim
from ..notices import tell
from ..publisher import Publisher, Settings
from . import hooks
from .annotations import Annotations
from .episode import Episode
from .files import Files
from .variables import ATTRIBUTES

#: Another connection takes over once it and its like have taken so many steps while the followed one took none.
_STEPS_TO_TAKE_OVER = 1000


def _is_from_signal_handler(error: Exception) -> bool:
    """A script's handler, such as that of a time limit, may raise while our code runs."""
    handlers = [getattr(signal.getsignal(number), "__code__", None) for number in signal.valid_signals()]
    return any(frame.f_code in handlers for frame, _ in traceback.walk_tb(error.__traceback__))


class Watch:
    """What `watch` returns. `episode` counts from 1, and rises with each episode's first step."""

    def __init__(
        self, target: Any, label: str | None, settings: Settings, every: int, attributes: list[str], net: Path | None
    ) -> None:
        self.episode = 0
        self._library, self._connection = hooks.hook(target)
        self._label = label if self._connection is None else hooks.label_of(self._connection)
        self.settings, self._every, self._attributes, self._net = settings, every, attributes, net
        self._forget()

    def _forget(self) -> None:
        """The state before the first step, which a forked child goes back to."""
        self._claim: int | None = None
        self._publisher: Publisher[Columns] | None = None
        self._files = Files(self._net)
        self._followed: hooks.Simulation | None = None
        self._steps_of_others = 0
        #: None while the episode is not shown.
        self._shown: Episode | None = None
        self._annotations = Annotations()
        #: Values and notes are for the next episode.
        self._is_between_episodes = True

    def values(self, *, vehicle: str | None = None, at: Sequence[float] | None = None, **values: Any) -> None:
        """Shows numbers, texts or booleans from the next step on, as in `values(reward=0.7)`. None clears one.

        With `vehicle` they are its attributes. Otherwise they are a label at `at`, or at the net's centre.
        """
        if vehicle is None:
            self._annotate("values", lambda: self._annotations.label(at, values))
        elif values.keys() & self._attributes:
            tell(f"values: {', '.join(values.keys() & self._attributes)} is SUMO's own; choose another name")
        else:
            self._annotate("values", lambda: self._annotations.attach(str(vehicle), values))

    def note(
        self, text: str, *, value: float | None = None, vehicles: Sequence[str] = (), at: Sequence[float] | None = None
    ) -> None:
        """Puts a note on the time bar and among the events: at the next step, or at the episode's last."""
        self._annotate("note", lambda: self._annotations.note(text, value, vehicles, at))

    def stop(self) -> None:
        """Ends the watching. The script and the viewer go on."""
        hooks.observers = tuple(observer for observer in hooks.observers if observer is not self)
        self._send_annotations()
        if self._publisher:
            self._publisher.close()
        if self._claim is not None:
            os.close(self._claim)
        self._forget()
        self._is_between_episodes = False

    def _annotate(self, call: str, change: Callable[[], None]) -> None:
        if not (self._shown or self._is_between_episodes):
            return
        try:
            change()
        except (TypeError, ValueError, OverflowError, RuntimeError) as error:
            tell(f"{call}: left out, since {error}")
        if self._followed and not self._followed.is_open:
            self._send_annotations()

    def _send_annotations(self) -> None:
        """No further step will carry them, so they are added to the last one."""
        episode, publisher = self._shown, self._publisher
        if not (episode and publisher and episode.time_s is not None) or self._is_between_episodes:
            return
        try:
            if self._annotations.has_news and publisher.wants_frame():
                fields, columns = {"time": episode.time_s, "complete": False}, Columns()
                self._annotations.add_to(fields, columns, episode.centre)
                publisher.publish(fields, columns)
        except Exception as error:
            self._give_up_episode(error)

    def _is_ours(self, simulation: hooks.Simulation) -> bool:
        if simulation.library is not self._library:
            return False
        if self._label is not None and simulation.connection:
            return hooks.label_of(simulation.connection) == self._label
        return self._connection in (None, simulation.connection)

    def on_load(self, simulation: hooks.Simulation) -> None:
        followed = self._followed
        if followed and (simulation is followed or not followed.is_open) and not self._is_between_episodes:
            self._send_annotations()
            self._annotations, self._is_between_episodes = Annotations(), True

    def on_close(self, simulation: hooks.Simulation) -> None:
        if simulation is self._followed:
            self._send_annotations()

    def on_step(self, simulation: hooks.Simulation) -> None:
        is_followed = simulation is self._followed
        if is_followed:
            self._steps_of_others = 0
            if self._shown is None and not simulation.is_fresh:
                return
        try:
            if not is_followed and not self._takes_over(simulation):
                return
            if simulation.is_fresh or not is_followed:
                self._begin_episode(simulation)
            self._show_step()
        except Exception as error:
            self._give_up_episode(error)

    def _give_up_episode(self, error: Exception) -> None:
        if _is_from_signal_handler(error):
            raise error
        self._shown = None
        # If SUMO has quit, the script's next call says so.
        if not isinstance(error, ConnectionError):
            tell(f"the rest of this episode is not shown, and the script runs on: {error!r}")

    def _takes_over(self, simulation: hooks.Simulation) -> bool:
        if not self._is_ours(simulation):
            return False
        self._steps_of_others += 1
        followed = self._followed
        if not followed or self._steps_of_others > _STEPS_TO_TAKE_OVER:
            return True
        if followed.is_open:
            tell("several connections take steps, and one is shown; watch(traci, label=…) picks it")
        return simulation.is_fresh and not followed.is_open

    def _begin_episode(self, simulation: hooks.Simulation) -> None:
        if not self._is_between_episodes:
            self._annotations = Annotations()
        self._followed, self._shown, self._is_between_episodes, self._steps_of_others = simulation, None, False, 0
        self.episode += 1
        publisher = self._open() if (self.episode - 1) % self._every == 0 else None
        if publisher:
            # The last episode's frames must not be repeated to a late viewer on the next one's road.
            publisher.begin_episode(f"episode {self.episode}")
            if self._files.refresh(simulation.source, simulation.folder):
                publisher.attach("network", self._files.road)
                publisher.attach("scenery", self._files.scenery)
            self._shown = Episode(simulation.source, self._files, self._attributes)

    def _open(self) -> Publisher[Columns] | None:
        """It waits for a step, so that of a parent and its workers only one that simulates connects."""
        if not self._publisher:
            controller = self.settings.controller
            if self._claim is None:
                self._claim = claim(f"{self.settings.address} {controller}")
            if self._claim is None:
                tell(f'another process is shown as "{controller}"; to show this one too, give watch a controller=NAME')
                return None
            publisher = Publisher(self.settings, BinaryEncoder().encode, is_fast=True)
            try:
                publisher.open()
            except BaseException:
                # A notebook goes on after a Ctrl-C, and its next episode tries again.
                publisher.close()
                raise
            self._publisher = publisher
        return self._publisher

    def _show_step(self) -> None:
        episode, publisher = self._shown, self._publisher
        if episode and publisher and publisher.wants_frame() and (frame := episode.read()):
            fields, columns = frame
            self._annotations.add_to(fields, columns, episode.centre)
            publisher.wait_until_due(fields["time"])
            # An event or a shape holds the script's own values, and a fault in one is told at its step.
            publisher.publish(fields, columns, may_wait="events" not in fields and "shapes" not in fields)


def watch(
    sumo: Any,
    *,
    mqtt: str | None = None,
    controller: str = "sumo",
    every: int = 1,
    speed: float | str = "max",
    attributes: str | Sequence[str] = ("lane", "pos", "waitingTime"),
    label: str | None = None,
    net: str | os.PathLike[str] | None = None,
    broker_port: int | None = None,
) -> Watch:
    """Shows `traci`, `libsumo` or one of traci's connections, from its next step on and in every later episode.

    mqtt: only publishes to this broker. Without it, the viewer is opened unless one listens on `broker_port`.
    controller: the name in the viewer. A second `watch` of the same name takes the place of the first.
    every: shows the first episode, and then every Nth.
    speed: a factor of real time, or "max".
    attributes: what is asked of SUMO for every vehicle.
    label: follows only traci's connections of this label.
    net: the road, where the file that SUMO names cannot be read.
    """
    settings = Settings.checked(controller, mqtt, broker_port, speed)
    if not (hasattr(every, "__index__") and every >= 1):
        raise ValueError(f"every={every!r}: expected a whole number from 1")
    given = attributes.split(",") if isinstance(attributes, str) else attributes
    names = [name for name in dict.fromkeys(given) if name not in ("", "none")]
    for name in names:
        if name not in ATTRIBUTES:
            raise ValueError(f'attributes: "{name}" is none of {", ".join(ATTRIBUTES)}. Send others by values()')
    started = Watch(sumo, label, settings, every, names, None if net is None else Path(net).absolute())
    for earlier in _watches():
        if (earlier.settings.controller, str(earlier.settings.address)) == (controller, str(settings.address)):
            earlier.stop()
    hooks.observers += (started,)
    return started


def _watches() -> list[Watch]:
    return [observer for observer in hooks.observers if isinstance(observer, Watch)]


def _forget_all() -> None:
    for each in _watches():
        each._forget()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_all)
