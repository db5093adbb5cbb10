"""A TraCI script that shows its run in Roadstage. Three lines are new.

Start the viewer, then: python traci_script.py run.sumocfg [flags of `roadstage bridge sumo`]
"""
import os, shutil, subprocess, sys

sys.path.append(os.path.join(os.environ.get("SUMO_HOME", "/usr/share/sumo"), "tools"))
import sumolib, traci

END = 30
port = sumolib.miscutils.getFreeSocketPort()
bridge = subprocess.Popen([shutil.which("roadstage") or "roadstage", "bridge", "sumo", "--traci", f"localhost:{port}", *sys.argv[2:]])  # new
traci.start(["sumo", "-c", sys.argv[1], "--num-clients", "2"], port=port)  # new: a second client
traci.setOrder(1)  # new

while traci.simulation.getTime() < END:
    traci.simulationStep()
    for vehicle in traci.simulation.getDepartedIDList():
        traci.vehicle.setColor(vehicle, (0, 160, 80))

traci.close()
bridge.wait()
