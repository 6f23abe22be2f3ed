"""Finds the faults in documents, libraries, characters and whole installs. Nothing is written."""
