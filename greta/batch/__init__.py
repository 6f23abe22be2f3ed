"""Many documents, on this process, on several, or on a cluster. Nothing here prints."""
