"""Drives a car round a circle. Start the viewer, then: pip install paho-mqtt; python player.py [PORT]"""
import json, math, sys, time
from paho.mqtt import publish

port = int(sys.argv[1]) if len(sys.argv) > 1 else 1883
for step in range(60):
    t = step / 10
    turn = t / 2
    update = {"name": "golf", "time": t, "position": [20 * math.cos(turn), 20 * math.sin(turn)], "heading": turn + math.pi / 2}
    publish.single("roadstage/python/updates", json.dumps(update), qos=1, hostname="127.0.0.1", port=port)
    time.sleep(0.1)
