"""Trained networks at work: on the CPU, as a SavedModel, or behind TF Serving."""
