"""The columns of `roadstage measure` from an FCD log, with sumolib's fastest reader."""
import sys
from collections import defaultdict
import sumolib

log, net_file, step_s = sys.argv[1], sys.argv[2], float(sys.argv[3])
net = sumolib.net.readNet(net_file, withConnections=False, withFoes=False)
sums: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0, 0, 0])
last_edge: dict[str, str] = {}
for step, vehicle in sumolib.xml.parse_fast_nested(log, "timestep", ["time"], "vehicle", ["id", "speed", "lane"]):
    edge, speed = vehicle.lane.rpartition("_")[0], float(vehicle.speed)
    total = sums[edge]
    total[0] += step_s
    total[1] += speed * step_s
    if speed < 0.1:
        total[2] += step_s
    before = last_edge.get(vehicle.id)
    if before != edge:
        last_edge[vehicle.id] = edge
        total[3 if before else 4] += 1
period_s = float(step.time) + step_s
for edge, (seconds, metres, waiting, entered, departed) in sums.items():
    if net.hasEdge(edge):
        area = period_s * net.getEdge(edge).getLength()
        print(edge, seconds, metres / seconds, 1000 * seconds / area, 3600 * metres / area, waiting, entered, departed, sep=",")
