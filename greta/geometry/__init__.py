"""Rotations, which every package that places a joint uses."""
