"""A game by voice fetches the real second model without waiting for it."""

from tests.support.model_files import zipped
from tests.support.room import wait_for
from tests.support.speech_models import SECOND
from tests.support.voice_player import answer

ZOMBEE = ("play", "zombee", "--players", "Ana,Ben", "--seed", 1)


def test_it_is_fetched_in_the_background_and_then_used(room, launch, mirror, second_models, home):
    mirror.files[f"/{SECOND}.zip"] = zipped(second_models / SECOND)
    log = home.parent / "log"
    game = launch(*ZOMBEE, "--log", log)
    wait_for((home / "models" / SECOND).is_dir, "the download", 90)
    # It is timed twice: by the installer's check, and then by the listener.
    wait_for(lambda: log.read_text().count("second model takes") == 2, "the loading", 60)
    answer(room, game, "I think I'll roll", "Ana rolls")
    wait_for(lambda: "downloading a second speech model" in game.text, "the news")


def test_a_failed_download_is_told_at_one_launch_only(room, launch, home):
    for launches in (1, 2):
        log = home.parent / f"log{launches}"
        game = launch(*ZOMBEE, "--log", log)
        wait_for(lambda log=log: log.exists() and "not fetched" in log.read_text(), "the fault")
        game.type("roll")
        game.expect("Ana rolls")
        game.type("score")
        game.expect("honey drops")
        assert ("couldn't download the second" in game.text) == (launches == 1)
        game.process.terminate()
        game.process.wait()


def test_with_no_vosk_model_to_be_had_it_listens_alone(room, launch, second_models):
    game = launch(*ZOMBEE, variables={"VOICEGAME_MODELS": str(second_models)})
    game.expect("with the second speech model alone", 60)
    answer(room, game, "roll the dice", "Ana rolls")
    assert "please type" not in game.text


def test_beside_it_the_weak_korean_model_is_not_loaded(launch, second_models, home):
    (home / "models").mkdir(parents=True)
    (home / "models" / SECOND).symlink_to(second_models / SECOND)
    log = home.parent / "log"
    launch("play", "zombee", "--players", "Min:ko,Ana:en", "--log", log)
    wait_for(lambda: log.exists() and "for en" in log.read_text(), "both languages", 90)
    assert "Loaded the model in '' for ko" in log.read_text()
