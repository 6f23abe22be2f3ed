"""The editor of scenes."""
