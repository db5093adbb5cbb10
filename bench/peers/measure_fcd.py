"""Each edge's vehicle-seconds, mean speed, waiting and entries from an FCD log, with sumolib's fastest reader."""
import sys
from collections import defaultdict
import sumolib

log, step_s = sys.argv[1], float(sys.argv[2])
sums: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0, 0])
last_edge: dict[str, str] = {}
for _, vehicle in sumolib.xml.parse_fast_nested(log, "timestep", ["time"], "vehicle", ["id", "speed", "lane"]):
    edge, speed = vehicle.lane.rpartition("_")[0], float(vehicle.speed)
    total = sums[edge]
    total[0] += step_s
    total[1] += speed * step_s
    if speed < 0.1:
        total[2] += step_s
    if last_edge.get(vehicle.id) != edge:
        last_edge[vehicle.id] = edge
        total[3] += 1
for edge, (seconds, metres, waiting, entered) in sums.items():
    print(edge, seconds, metres / seconds, waiting, entered, sep=",")
