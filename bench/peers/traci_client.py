"""SUMO's Python client with one context subscription. With `discard`, its answers are read and never parsed.

With a fourth argument, `attributes`, it also asks for what the bridge does by default.
"""
import struct, sys
import traci, traci.constants as tc

config, seconds, mode = sys.argv[1], float(sys.argv[2]), sys.argv[3]
traci.start(["sumo", "-c", config])
variables = [tc.VAR_POSITION3D, tc.VAR_ANGLE, tc.VAR_SLOPE, tc.VAR_SPEED, tc.VAR_TYPE, tc.VAR_COLOR, tc.VAR_SIGNALS]
if sys.argv[4:] == ["attributes"]:
    variables += [tc.VAR_LANE_ID, tc.VAR_LANEPOSITION, tc.VAR_WAITING_TIME]
traci.simulation.subscribeContext("", tc.CMD_GET_VEHICLE_VARIABLE, 1e9, variables)
socket = traci.getConnection()._socket
buffer = memoryview(bytearray(1 << 20))


def skip(count):
    while count > 0:
        count -= socket.recv_into(buffer[: min(count, len(buffer))])


for step in range(round(seconds / traci.simulation.getDeltaT())):
    if mode == "discard":
        socket.sendall(struct.pack("!iBBd", 14, 10, tc.CMD_SIMSTEP, 0))
        skip(4)
        skip(struct.unpack("!i", buffer[:4])[0] - 4)
    else:
        traci.simulationStep()
        traci.simulation.getContextSubscriptionResults("")
traci.close()
