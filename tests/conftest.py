import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support import speech_models
from tests.support.mirror import Mirror
from tests.support.room import Room

# Starts of test ids, where nearly every test takes a second or more. These are slow
# unless they are marked quick.
SLOW = (
    "tests/audio/test_alone_and_taught.py",
    "tests/audio/test_late_echo.py",
    "tests/audio/test_natural_speech.py",
    "tests/cli/test_hear.py",
    "tests/cli/test_log.py",
    "tests/cli/test_models.py",
    "tests/cli/test_packaging.py",
    "tests/cli/test_play.py",
    "tests/cli/test_second_model.py",
    "tests/cli/test_wheels.py",
    "tests/language/test_bilingual.py::test_whole_games",
    "tests/language/test_endless_locales.py",
    "tests/language/test_locale_files.py",
    "tests/language/test_players_locales.py::test_a_folder_from_a_release",
    "tests/language/test_unusable_locales.py",
    "tests/room/",
    "tests/storage/test_finding_saves.py",
    "tests/storage/test_saves.py::test_a_newer_format",
    "tests/storage/test_saves.py::test_awkward_names",
    "tests/storage/test_settings.py",
    "tests/storage/test_taking_back_is_saved.py",
    "tests/terminal/test_keyboard.py",
    "tests/terminal/test_line_and_keys.py",
    "tests/terminal/test_screen_reader.py",
    "tests/web/test_server.py",
)

# Tests start the program many times, and each start would otherwise compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses among them
def pytest_collection_modifyitems(config, items):
    """Slow tests run with --all, or when their file is named."""
    for item in items:
        if item.nodeid.startswith(SLOW) and not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)
    # The room's tests take longest, so they start first and no worker ends the run alone.
    items.sort(key=lambda item: not item.nodeid.startswith("tests/room/"))
    if config.getoption("all"):
        return
    here = config.invocation_params.dir
    named = {(here / argument.partition("::")[0]).resolve() for argument in config.args}
    left_out = {i for i in items if i.get_closest_marker("slow") and i.path.resolve() not in named}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def require_programs(*programs):
    """In CI a missing audio part fails the run."""
    if missing := [program for program in programs if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{', '.join(missing)} not installed; scripts/test installs everything")


@pytest.fixture(scope="session")
def empty_mirror():
    with Mirror() as mirror:
        yield mirror


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, empty_mirror):
    """No test sees the developer's files, language, sound devices or any outside host."""
    for variable in ("VOICEGAME_MODELS", "VOICEGAME_LOCALES", "VOICEGAME_DEBUG", "ACCESSIBLE"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(variable, raising=False)
    no_devices = tmp_path / "no-devices.conf"
    no_devices.touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(no_devices))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("VOICEGAME_MODEL_MIRROR", empty_mirror.address)
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def models():
    return speech_models.models_folder()


@pytest.fixture(scope="session")
def second_models():
    return speech_models.second_folder()


@pytest.fixture(scope="session")
def english_model(models):
    return models / speech_models.ENGLISH


@pytest.fixture
def synthesisers():
    require_programs("espeak-ng", "flite")


@pytest.fixture
def room(models, synthesisers):
    require_programs("pulseaudio", "pactl", "paplay", "parec")
    with Room() as room:
        room.variables["VOICEGAME_MODELS"] = str(models)
        yield room


@pytest.fixture
def mirror(monkeypatch):
    with Mirror() as mirror:
        monkeypatch.setenv("VOICEGAME_MODEL_MIRROR", mirror.address)
        yield mirror
