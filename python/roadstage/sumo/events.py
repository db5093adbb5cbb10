"""SUMO's collisions as events, worded as the bridge words them."""

from __future__ import annotations

import math
from typing import Any, Sequence

from . import variables as v

#: Collider, victim, their types, their speeds, the collision's type, its lane and its position.
_ITEMS_EACH = 9
_WITH_PERSON = ("crossing", "walkingarea", "sharedLane", "junctionPedestrian")


def collisions(source: v.Source, names: Sequence[str]) -> list[dict[str, Any]]:
    [items] = source.ask(((v.SIMULATION, v.COLLISIONS),))
    events = []
    # TraCI puts their number first.
    for at in range(len(items) % _ITEMS_EACH, len(items), _ITEMS_EACH):
        collider, victim, _, _, collider_speed, victim_speed, kind, lane, _ = items[at:at + _ITEMS_EACH]
        hits_person = kind in _WITH_PERSON or (f"person:{victim}" in names and victim not in names)
        # SUMO gives no headings, so a junction's paths are taken as square, as its SSM device does.
        if kind == "frontal":
            speed = collider_speed + victim_speed
        elif kind == "junction" or hits_person:
            speed = math.hypot(collider_speed, victim_speed)
        else:
            speed = abs(collider_speed - victim_speed)
        events.append({
            "kind": "collision",
            "text": f"{'' if kind in ('', 'collision') else kind + ' '}on lane {lane}, says SUMO",
            "vehicles": [collider, f"person:{victim}" if hits_person else victim],
            "value": speed,
        })
    return events
