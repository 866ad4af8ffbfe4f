"""Darknet's cfg and weights files, and YOLO boxes."""
