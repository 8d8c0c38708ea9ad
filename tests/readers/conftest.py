import pytest

from tests.conftest import require_programs
from tests.support.desk import PROGRAMS, Desk


@pytest.fixture
def desk(room, tmp_path):
    """Not yet open, so that a test can choose the display's width and Orca's pace.

    After a failure, game.log in the test's folder tells what the listener made of each sound.
    """
    require_programs(*PROGRAMS)
    with Desk(room, tmp_path / "game.log") as desk:
        yield desk
