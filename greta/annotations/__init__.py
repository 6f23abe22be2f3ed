"""ELAN's and Praat's files: an annotated recording as a document."""
