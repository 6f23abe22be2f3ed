"""Sessions on a clock: the threads that keep them up with it, and those who receive their events."""
