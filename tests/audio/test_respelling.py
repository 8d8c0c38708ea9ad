import pytest

from tests.support.chat import shared_locales
from voicegame.audio.listen.candidates import candidates_in
from voicegame.audio.listen.evidence import Evidence, Guess
from voicegame.audio.listen.hearing import Hearing
from voicegame.audio.listen.recognise.whisper.transcript import Transcript
from voicegame.audio.listen.respelling import respelt
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES


@pytest.mark.parametrize(
    ("transcript", "guess", "result"),
    [
        ("Okay, I want for.", "okay i want four", "Okay, I want four."),
        ("It's high too!", "it's hive two", "It's hive two!"),
        ("role them", "roll all them", "roll them"),
        ("Pass the butter.", "pass the dice", "Pass the butter."),
        ("for you", "you four", "for you"),
        ("Three.", "", "Three."),
        ("", "three", ""),
    ],
)
def test_only_a_like_word_in_the_same_place_is_respelt(transcript, guess, result):
    assert respelt(transcript, guess) == result


def test_an_answer_is_found_though_no_recogniser_wrote_it_whole():
    evidence = Evidence(
        guesses=(Guess("i bet not four", 100),),
        dictated=Guess("i bet it was for", 110),
        second=Transcript("I bet it was for.", -0.3, {}),
        seconds=1.2,
        prominence=30,
        is_noisy=False,
        is_narrow_band=False,
        is_clipped=False,
    )
    hearing = Hearing(evidence, shared_locales().english, typical_turn(GAMES["bee-alert"], "en"))
    assert "4" not in (hearing.open_wording.gist, hearing.guesses[0].gist)
    assert "4" in [candidate.wording.gist for candidate in candidates_in(hearing)]
