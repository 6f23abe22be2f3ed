"""The editor of characters."""
