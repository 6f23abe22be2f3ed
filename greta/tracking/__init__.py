"""Faces that OpenFace or ARKit has tracked, from a file or frame by frame."""
