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
        def getters(questions: tuple[tuple[Domain, Variable], ...]) -> list[Any]:
            return [getattr(native, f"{domain.name}_{variable.getter}") for domain, variable in questions]

        @lru_cache(None)
        def column_getters(domain: Domain, variables: tuple[Variable, ...]) -> list[tuple[Any, str | None]]:
            return [(getattr(native, f"{domain.name}_{each.getter}"), each.argument) for each in variables]

        self._getters, self._column_getters = getters, column_getters

    def ask(self, questions: tuple[tuple[Domain, Variable], ...]) -> list[Any]:
        values = [get() for get in self._getters(questions)]
        if questions[0][1] is COLLISIONS:
            # As TraCI lists them.
            values[0] = [getattr(collision, name) for collision in values[0] for name in _COLLISION_FIELDS]
        return values

    def columns(self, domain: Domain, variables: tuple[Variable, ...], ids: Sequence[str]) -> list[Sequence[Any]]:
        return [
            tuple(map(get, ids) if argument is None else map(get, ids, repeat(argument)))
            for get, argument in self._column_getters(domain, variables)
        ]
