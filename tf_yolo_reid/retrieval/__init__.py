"""Metrics, re-ranking, clustering and thresholds: plain arrays in and out."""
