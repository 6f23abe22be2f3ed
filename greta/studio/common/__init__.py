"""What every editor uses: the project, its files, the messages and the previews."""
