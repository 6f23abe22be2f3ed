"""The public classes: Agent, Simulation and LiveAgent."""
