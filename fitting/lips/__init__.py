"""Fits the model that reads lips from sound."""
