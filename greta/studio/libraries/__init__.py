"""The editors of library entries. Each kind has a file with its form, its YAML and its preview."""
