"""Asks a SUMO in this process."""

from __future__ import annotations

from functools import lru_cache
from itertools import repeat
from typing import Any, Sequence

from .variables import COLLISIONS, Domain, Variable

_COLLISION_FIELDS = "collider victim colliderType victimType colliderSpeed victimSpeed type lane pos".split()


class LibsumoSource:
    """`native` is libsumo's compiled module. Its functions skip a Python call each, and a script's `traceFile`."""

    def __init__(self, native: Any) -> None:
        @lru_cache(None)
        def getter(domain: Domain, variable: Variable) -> Any:
            return getattr(native, f"{domain.name}_{variable.getter}")

        self._getter = getter

    def ask(self, questions: tuple[tuple[Domain, Variable], ...]) -> list[Any]:
        values = [self._getter(*question)() for question in questions]
        if questions[0][1] is COLLISIONS:
            # As TraCI lists them.
            values[0] = [getattr(collision, name) for collision in values[0] for name in _COLLISION_FIELDS]
        return values

    def columns(self, domain: Domain, variables: tuple[Variable, ...], ids: Sequence[str]) -> list[Sequence[Any]]:
        getter = self._getter
        return [
            tuple(map(getter(domain, variable), ids))
            if variable.argument is None
            else tuple(map(getter(domain, variable), ids, repeat(variable.argument)))
            for variable in variables
        ]
