"""Jupyter widgets. Python holds the state and the rules; static/ only draws."""
