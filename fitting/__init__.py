"""Fits the figures of `greta/body/captured.json` to captured people. It is not installed."""
