"""The package's version. The build reads it here, since `importlib.metadata` is slow to import."""

VERSION = "0.1.0"
