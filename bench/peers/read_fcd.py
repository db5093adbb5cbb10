"""sumolib's fastest reader, asked for every attribute that the log's first row has. Its values stay text."""
import re
import sys
import sumolib

with open(sys.argv[1]) as log:
    names: list[str] = re.findall(r'(\w+)="', next(line for line in log if "<vehicle " in line))
print(sum(1 for _ in sumolib.xml.parse_fast_nested(sys.argv[1], "timestep", ["time"], "vehicle", names)))
