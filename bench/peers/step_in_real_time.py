"""Runs the SUMO that listens on a port to a time, and on from there in real time. It begins at a line on its input."""
import sys, time
import traci

port, begin = int(sys.argv[1]), float(sys.argv[2])
traci.init(port, numRetries=240)
sys.stdin.readline()
traci.simulationStep(begin)
print("running", flush=True)
started = time.monotonic()
while True:
    traci.simulationStep()
    time.sleep(max(0, traci.simulation.getTime() - begin - (time.monotonic() - started)))
