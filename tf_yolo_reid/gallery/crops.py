"""Identifying image files."""

from collections.abc import Sequence

from ..data.images import open_rgb
from ..data.records import Crop
from ..files import PathLike
from ..progress import note
from ..runtime.embedder import Embedder
from .gallery import Gallery
from .records import Match, NoGallery, NoThreshold

FRAME_SAMPLE = 10
FRAME_MIN_WIDTH = 320


def identify_crops(
    crops: Sequence[Crop], embedder: Embedder, location: PathLike, threshold: float | None = None
) -> list[Match]:
    """Each file is known by its content, so a renamed one is not counted twice and a replaced one is new.

    A new gallery is created only once nothing is left that could fail.
    """
    vectors = embedder.embed(crops)
    if embedder.card.subject == "person" and _look_like_frames(crops):
        note("These images look like whole frames, not crops of one person each. Find the people with 'detect'.")
    try:
        gallery = Gallery.open(location, embedder, create=threshold is not None or bool(embedder.card.thresholds))
    except NoGallery:
        raise NoThreshold(embedder.name) from None
    with gallery:
        if threshold is not None:
            _change_threshold(gallery, threshold)
        return gallery.identify(
            vectors,
            sources=[crop.name for crop in crops],
            cameras=[crop.camera for crop in crops],
            times=[crop.time for crop in crops],
            true_labels=[crop.identity for crop in crops],
            contents=[crop.digest() for crop in crops],
        )


def _change_threshold(gallery: Gallery, threshold: float) -> None:
    before = gallery.settings.thresholds
    gallery.set_thresholds(threshold)
    if len(gallery) and before != gallery.settings.thresholds:
        note(
            f"The gallery's threshold is now {threshold:g}; it had {before}. "
            "Stored crops keep their labels: to group them anew, use a new gallery."
        )


def _look_like_frames(crops: Sequence[Crop]) -> bool:
    sizes = [open_rgb(crop).size for crop in crops[:: len(crops) // FRAME_SAMPLE + 1]]
    return 2 * sum(width >= max(height, FRAME_MIN_WIDTH) for width, height in sizes) > len(sizes)
