"""One script in several ways, an episode each, in turn. It prints the least seconds of each way as JSON.

Usage: watched_script.py traci|libsumo CONFIG STEPS ROUNDS BROKER
"""
import importlib
import json
import sys
import time

import roadstage
import traci.constants as tc

sumo = importlib.import_module(sys.argv[1])
config, steps, rounds, broker = sys.argv[2], int(sys.argv[3]), int(sys.argv[4]), sys.argv[5]
#: What `watch` reads by default.
VARIABLES = [tc.VAR_POSITION3D, tc.VAR_ANGLE, tc.VAR_SLOPE, tc.VAR_SPEED, tc.VAR_TYPE, tc.VAR_COLOR, tc.VAR_SIGNALS,
             tc.VAR_LANE_ID, tc.VAR_LANEPOSITION, tc.VAR_WAITING_TIME]
GETTERS = [getattr(sumo.vehicle, f"get{name}") for name in
           "Position3D Angle Slope Speed TypeID Color Signals LaneID LanePosition WaitingTime".split()]


def bare() -> None:
    for _ in range(steps):
        sumo.simulationStep()


def subscriptions() -> None:
    for name in sumo.vehicle.getIDList():
        sumo.vehicle.subscribe(name, VARIABLES)
    sumo.simulation.subscribe([tc.VAR_TIME, tc.VAR_DEPARTED_VEHICLES_IDS])
    for name in sumo.trafficlight.getIDList():
        sumo.trafficlight.subscribe(name, [tc.TL_RED_YELLOW_GREEN_STATE])
    for _ in range(steps):
        sumo.simulationStep()
        for name in sumo.simulation.getSubscriptionResults()[tc.VAR_DEPARTED_VEHICLES_IDS]:
            sumo.vehicle.subscribe(name, VARIABLES)
        sumo.vehicle.getAllSubscriptionResults()
        sumo.trafficlight.getAllSubscriptionResults()


def getters() -> None:
    signals = sumo.trafficlight.getIDList()
    for _ in range(steps):
        sumo.simulationStep()
        sumo.simulation.getTime()
        {name: [get(name) for get in GETTERS] for name in sumo.vehicle.getIDList()}
        {name: sumo.trafficlight.getRedYellowGreenState(name) for name in signals}


def episode(way, share: int = 1) -> float:
    """Loading and the first step, which inserts the vehicles and sends the road, are not timed."""
    global steps
    sumo.load(["-c", config])
    sumo.simulationStep()
    whole, steps = steps, steps // share
    began = time.perf_counter()
    way()
    seconds, steps = time.perf_counter() - began, whole
    return seconds * share


def listener_seconds() -> float:
    """The listeners alone, for an episode's steps: a difference of two runs would drown in the machine's noise."""
    manager = sumo._stepManager if sumo.isLibsumo() else sumo.getConnection()
    began = time.perf_counter()
    for _ in range(100 * steps):
        manager.manageStepListeners(0)
    return (time.perf_counter() - began) / 100


sumo.start(["sumo", "-c", config])
seconds = {}
for _ in range(rounds):
    # A round trip for each value takes so long that only the first tenth of the episode is run.
    taken = {"bare": episode(bare), "subscriptions": episode(subscriptions)}
    taken["getters"] = episode(getters, 1 if sumo.isLibsumo() else 10)
    view = roadstage.watch(sumo, mqtt=broker, every=2)
    taken["shown"] = episode(bare)
    episode(bare, steps)
    taken["hidden"] = listener_seconds()
    view.stop()
    seconds = {way: min(value, seconds.get(way, value)) for way, value in taken.items()}
sumo.close()
print(json.dumps(seconds))
