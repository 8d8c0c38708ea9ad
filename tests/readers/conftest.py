import pytest

from tests.conftest import require_programs
from tests.support.desk import PROGRAMS, Desk


@pytest.fixture
def desk(room):
    """Not yet open, so that a test can choose the display's width and Orca's pace."""
    require_programs(*PROGRAMS)
    with Desk(room) as desk:
        yield desk
