"""Finds the script's simulations, and learns of their starts, loads and steps.

Neither traci nor libsumo has a hook for `load`, so that call is wrapped. `setConnectHook` and `addStepListener` are
left to the script: the first holds only one function, and the second would shift the ids of the script's listeners.
"""

from __future__ import annotations

import functools
import sys
from pathlib import Path
from typing import Any, Callable, Protocol

from .libsumo_source import LibsumoSource
from .traci_source import TraciSource
from .variables import Source

#: The script's own count up from zero.
_LISTENER_ID = -1


class Observer(Protocol):
    def on_load(self, simulation: Simulation) -> None: ...

    def on_step(self, simulation: Simulation) -> None: ...

    def on_close(self, simulation: Simulation) -> None: ...


#: A tuple, so that one may be added or removed during a step.
observers: tuple[Observer, ...] = ()
_hooked: set[object] = set()


def _working_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:
        # It was deleted, and SUMO's files have absolute names.
        return Path()


class Simulation:
    """One TraCI connection, or libsumo. It is the step listener."""

    def __init__(self, library: object, connection: Any, source: Source) -> None:
        #: TraCI's `Connection` class, or libsumo's compiled module.
        self.library, self.connection, self.source = library, connection, source
        #: SUMO's working directory.
        self.folder = _working_folder()
        self.is_open = True
        #: It has taken no step since it was started or loaded.
        self.is_fresh = True

    def listen_to(self, manager: Any) -> None:
        # It goes first, and so reads what FCD has before a listener of the script's changes that.
        manager._stepListeners = {_LISTENER_ID: self, **manager._stepListeners}

    def loaded(self) -> None:
        self.is_open = self.is_fresh = True
        for observer in observers:
            observer.on_load(self)

    def step(self, _time: float = 0) -> bool:
        for observer in observers:
            observer.on_step(self)
        self.is_fresh = False
        return True

    def cleanUp(self) -> None:
        self.is_open = False
        for observer in observers:
            observer.on_close(self)


def _call_after(owner: Any, name: str, after: Callable[..., None]) -> None:
    original = getattr(owner, name)

    @functools.wraps(original)
    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        result = original(*arguments, **keywords)
        after(*arguments)
        return result

    setattr(owner, name, wrapper)


def _pool(library: Any) -> dict[str, Any]:
    """The open connections by label. The current one is also under the empty label."""
    package = library.__module__.rpartition(".")[0]
    pool: dict[str, Any] = getattr(sys.modules[library.__module__], "_connections", None) or getattr(
        sys.modules[f"{package}.main"], "_connections", {}
    )
    return pool


def label_of(connection: Any) -> str | None:
    return next((label for label, known in _pool(type(connection)).items() if label and known is connection), None)


def _simulation_of(connection: Any) -> Simulation:
    simulation: Simulation | None = connection._stepListeners.get(_LISTENER_ID)
    if simulation is None:
        simulation = Simulation(type(connection), connection, TraciSource(connection))
        simulation.listen_to(connection)
    return simulation


def _hook_traci(library: Any) -> None:
    if library not in _hooked:
        _hooked.add(library)
        for name in ("__init__", "load"):
            _call_after(library, name, lambda connection, *_: _simulation_of(connection).loaded())
        domain = sys.modules[library.__module__.rpartition(".")[0] + "._simulation"].SimulationDomain
        _call_after(domain, "loadState", lambda called, *_: _simulation_of(called._connection).loaded())
    for connection in _pool(library).values():
        _simulation_of(connection)


def _hook_libsumo(package: Any, native: Any) -> None:
    if native in _hooked:
        return
    _hooked.add(native)
    simulation = Simulation(native, None, LibsumoSource(native))
    simulation.listen_to(package._stepManager)

    def on_load(*_: object) -> None:
        simulation.folder = _working_folder()
        simulation.loaded()

    # Every spelling of these calls, `from libsumo import load` too, looks them up in the compiled module.
    for name in ("simulation_start", "simulation_load"):
        _call_after(native, name, on_load)
    _call_after(native, "simulation_loadState", lambda *_: simulation.loaded())
    _call_after(native, "simulation_close", lambda *_: simulation.cleanUp())


def hook(target: Any) -> tuple[object, Any]:
    """Gives the library of `traci`, `libsumo` or a connection, and that connection if it is one."""
    if hasattr(target, "_stepListeners") and hasattr(target, "_socket"):
        _hook_traci(type(target))
        _simulation_of(target)
        return type(target), target
    # With LIBSUMO_AS_TRACI, `traci` holds libsumo's functions.
    home = sys.modules.get(getattr(getattr(target, "simulationStep", None), "__module__", ""))
    if home and hasattr(home, "_stepManager"):
        name = home.__name__.rpartition(".")[2]
        native = getattr(sys.modules[f"{home.__name__}.{name}"], f"_{name}")
        _hook_libsumo(home, native)
        return native, None
    if home and hasattr(home, "getConnection"):
        library = sys.modules[f"{home.__package__}.connection"].Connection
        _hook_traci(library)
        return library, None
    raise TypeError(f"watch takes traci, libsumo or traci.getConnection(LABEL), and was given {target!r}")
