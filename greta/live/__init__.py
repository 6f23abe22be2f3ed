"""The agent in real time: its clock, and the threads that keep up with it."""
