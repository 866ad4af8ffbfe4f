import pytest
from support.crops import model_of

from tf_yolo_reid import Gallery


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """Where no gallery is yet, in each kind of store."""
    return (
        str(tmp_path / "site.db") if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    )


@pytest.fixture
def gallery(location):
    with Gallery.open(location, model_of()) as opened:
        yield opened
