"""The editor of rigs."""
