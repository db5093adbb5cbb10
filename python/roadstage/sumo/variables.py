"""What is asked of SUMO, by TraCI's numbers and by libsumo's names."""

from __future__ import annotations

from typing import Any, NamedTuple, Protocol, Sequence

#: SUMO's "no value".
INVALID = -1073741824.0


class Domain(NamedTuple):
    #: Its "get" command.
    code: int
    name: str


class Variable(NamedTuple):
    code: int
    getter: str
    #: The `struct` format of a value of fixed size, or "s" for a text.
    layout: str = ""
    argument: str | None = None


SIGNAL = Domain(0xA2, "trafficlight")
VEHICLE = Domain(0xA4, "vehicle")
VEHICLE_TYPE = Domain(0xA5, "vehicletype")
POI = Domain(0xA7, "poi")
POLYGON = Domain(0xA8, "polygon")
SIMULATION = Domain(0xAB, "simulation")
PERSON = Domain(0xAE, "person")

IDS = Variable(0x00, "getIDList")
COUNT = Variable(0x01, "getIDCount")
SIGNAL_STATE = Variable(0x20, "getRedYellowGreenState", "s")
COLLISIONS = Variable(0x23, "getCollisions")
OPTION = Variable(0x32, "getOption")
SLOPE = Variable(0x36, "getSlope", "d")
POSITION_3D = Variable(0x39, "getPosition3D", "ddd")
SPEED = Variable(0x40, "getSpeed", "d")
POSITION = Variable(0x42, "getPosition", "dd")
ANGLE = Variable(0x43, "getAngle", "d")
LENGTH = Variable(0x44, "getLength", "d")
COLOR = Variable(0x45, "getColor", "BBBB")
VEHICLE_CLASS = Variable(0x49, "getVehicleClass", "s")
GUI_SHAPE = Variable(0x4B, "getShapeClass", "s")
WIDTH = Variable(0x4D, "getWidth", "d")
LINE_WIDTH = Variable(0x4D, "getLineWidth", "d")
OUTLINE = Variable(0x4E, "getShape")
TYPE = Variable(0x4F, "getTypeID", "s")
FILLED = Variable(0x55, "getFilled")
SIGNALS = Variable(0x5B, "getSignals", "i")
TIME = Variable(0x66, "getTime")
ACCELERATION = Variable(0x72, "getAcceleration", "d")
TELEPORTS_BEGUN = Variable(0x76, "getStartingTeleportIDList")
TELEPORTS_ENDED = Variable(0x78, "getEndingTeleportIDList")
STEP_LENGTH = Variable(0x7B, "getDeltaT")
NET_BOUNDARY = Variable(0x7C, "getNetBoundary")
COLLIDING_COUNT = Variable(0x80, "getCollidingVehiclesNumber")
HEIGHT = Variable(0xBC, "getHeight", "d")
RIDES_IN = Variable(0xC3, "getVehicle", "s")


def parameter(key: str) -> Variable:
    return Variable(0x7E, "getParameter", "s", key)


#: Under the names that the bridge's `--attributes` has. Persons have these too.
PERSON_ATTRIBUTES = {
    "lane": Variable(0x51, "getLaneID", "s"),
    "edge": Variable(0x50, "getRoadID", "s"),
    "pos": Variable(0x56, "getLanePosition", "d"),
    "waitingTime": Variable(0x7A, "getWaitingTime", "d"),
    "waiting": Variable(0x7A, "getWaitingTime", "d"),
}
ATTRIBUTES = {
    **PERSON_ATTRIBUTES,
    "posLat": Variable(0xB8, "getLateralLanePosition", "d"),
    "speedLat": Variable(0x32, "getLateralSpeed", "d"),
    "odometer": Variable(0x84, "getDistance", "d"),
    "accumulatedWaitingTime": Variable(0x87, "getAccumulatedWaitingTime", "d"),
    "timeLoss": Variable(0x8C, "getTimeLoss", "d"),
    "allowedSpeed": Variable(0xB7, "getAllowedSpeed", "d"),
    "route": Variable(0x53, "getRouteID", "s"),
    "line": Variable(0xBD, "getLine", "s"),
    "personNumber": Variable(0x67, "getPersonNumber", "i"),
    "eclass": Variable(0x4A, "getEmissionClass", "s"),
    "CO2": Variable(0x60, "getCO2Emission", "d"),
    "CO": Variable(0x61, "getCOEmission", "d"),
    "HC": Variable(0x62, "getHCEmission", "d"),
    "PMx": Variable(0x63, "getPMxEmission", "d"),
    "NOx": Variable(0x64, "getNOxEmission", "d"),
    "fuel": Variable(0x65, "getFuelConsumption", "d"),
    "noise": Variable(0x66, "getNoiseEmission", "d"),
    "electricity": Variable(0x71, "getElectricityConsumption", "d"),
    "acceleration": ACCELERATION,
}


class Source(Protocol):
    """A running SUMO. It is only asked: a subscription would show among the script's own."""

    def ask(self, questions: tuple[tuple[Domain, Variable], ...]) -> list[Any]:
        """Values of whole domains, such as their lists of ids."""

    def columns(self, domain: Domain, variables: tuple[Variable, ...], ids: Sequence[str]) -> list[Sequence[Any]]:
        """For each variable, its value for each id. SUMO must know the ids, or it prints an error."""
