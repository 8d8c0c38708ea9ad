"""The lesson by voice alone, from `voicegame teach`."""

import json

from tests.support.voice_player import answer

WORDS = ("roll", "stop", "keep the bees", "roll everything", "any flower", "yes", "no")


def test_a_whole_lesson(room, launch, second_models, home):
    (home / "models").mkdir(parents=True)
    for model in second_models.iterdir():
        (home / "models" / model.name).symlink_to(model)
    game = launch("teach", "Ana", "--game", "zombee")
    game.expect("Say roll.")
    for word, then in zip(WORDS, [*(f"Say {w}." for w in WORDS[1:]), "keep them?"], strict=True):
        answer(room, game, word, f"Again: {word}.")
        answer(room, game, word, then)
    answer(room, game, "yes", "go on learning")
    answer(room, game, "no", "I know your voice now")
    assert game.process.wait(30) == 0
    (path,) = (home / "voices").glob("*.json")
    assert [each["words"] for each in json.loads(path.read_text())["given"]][::2] == list(WORDS)
