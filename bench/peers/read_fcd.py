"""sumolib's fastest reader. Its values stay text."""
import sys
import sumolib

rows = sumolib.xml.parse_fast_nested(sys.argv[1], "timestep", ["time"], "vehicle", ["id", "x", "y", "angle", "type", "speed"])
print(sum(1 for _ in rows))
