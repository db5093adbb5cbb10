"""Reads a SUMO that a script controls, through traci or libsumo."""
