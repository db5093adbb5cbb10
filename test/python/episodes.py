"""Three episodes, by `start`, `load` and another `start`, which print all that a watcher might disturb.

Usage: episodes.py traci|libsumo CONFIG FOLDER [BROKER]. With a broker, it is watched.
"""
import importlib
import random
import sys

import traci.constants as tc

sumo = importlib.import_module(sys.argv[1])
config, folder = sys.argv[2:4]
random.seed(1)
view = None
if sys.argv[4:]:
    import roadstage

    view = roadstage.watch(sumo, mqtt=sys.argv[4], attributes="lane,pos,waitingTime,acceleration")


class Painter(sumo.StepListener):
    """It moves a vehicle after FCD was written, and so must come after the watcher."""

    def step(self, t: float = 0) -> bool:
        if sumo.simulation.getTime() == 12:
            sumo.vehicle.moveTo("lorry", sumo.vehicle.getLaneID("lorry"), sumo.vehicle.getLanePosition("lorry") + 3)
        return True


def options(number: int) -> list[str]:
    outputs = ["--fcd-output", f"{folder}/fcd{number}.xml", "--tripinfo-output", f"{folder}/trips{number}.xml"]
    return ["-c", config, "--seed", str(number), "--fcd-output.acceleration", "--fcd-output.signals", *outputs]


def run(number: int, stride: int) -> None:
    sumo.simulation.subscribe([tc.VAR_DEPARTED_VEHICLES_IDS, tc.VAR_ARRIVED_VEHICLES_IDS])
    for now in range(stride, 41, stride):
        print(sumo.simulationStep(float(now)))
        departed = sumo.simulation.getDepartedIDList()
        for name in departed:
            sumo.vehicle.subscribe(name, [tc.VAR_SPEED])
            sumo.vehicle.setSpeedFactor(name, random.uniform(0.7, 1))
        if now == 4:
            sumo.vehicle.subscribeContext("west", tc.CMD_GET_VEHICLE_VARIABLE, 500, [tc.VAR_POSITION])
            sumo.vehicle.addSubscriptionFilterVType(["golf"])
            sumo.polygon.add("zone", [(0, 0), (9, 0), (9, 9)], (0, 0, 255, 128), fill=True)
            sumo.poi.add("zone", 3, 4, (255, 0, 0, 255))
            sumo.vehicle.highlight("west", (0, 255, 0, 255), 5)
            sumo.vehicle.setColor("lorry", (1, 2, 3, 255))
        if now == 8:
            sumo.polygon.remove("zone")
            # A step to the present time is none.
            sumo.simulationStep(float(now))
        print(number, departed, sumo.simulation.getArrivedIDList(), sumo.simulation.getSubscriptionResults())
        print(sumo.vehicle.getAllSubscriptionResults(), sumo.vehicle.getAllContextSubscriptionResults())
        print(sumo.simulation.getAllContextSubscriptionResults(), sumo.person.getAllSubscriptionResults())
        print(sumo.vehicle.getIDList(), sumo.polygon.getIDList(), sumo.poi.getIDList(), random.random())
        if view:
            view.values(reward=now / 8)
            view.values(vehicle="lorry", clock=now, isLate=now > 20)
    if view:
        view.note(f"end of </b>{number}", value=number)


sumo.start(["sumo", *options(1)], traceFile=f"{folder}/trace.txt")
print("listener", sumo.addStepListener(Painter()))
run(1, 1)
sumo.load([*options(2), "--step-length", "0.5"])
run(2, 4)
sumo.close()
sumo.start(["sumo", *options(3)])
run(3, 1)
sumo.close()
sys.exit(7)
