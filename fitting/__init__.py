"""Fits the figures of `greta/body/captured.toml` to captured people. It is not installed."""
