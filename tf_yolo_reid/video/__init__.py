"""From video to itineraries: frames, detections, tracklets, and their linking across cameras."""

from ..errors import import_extra

for _library in ("av", "trackers"):
    import_extra(_library, "video")
