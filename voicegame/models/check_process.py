"""A child that only tries a model out."""

from pathlib import Path

from voicegame.audio.process.channel import GameConnection
from voicegame.audio.process.wire import Load, Loaded, LoadSecond
from voicegame.language.locales import Locales


def main() -> None:
    game = GameConnection()
    request = game.receive()
    if isinstance(request, LoadSecond):
        from voicegame.audio.second.loading import load_for_play

        game.send(load_for_play(Path(request.folder))[1])
        return
    assert isinstance(request, Load)
    from voicegame.audio.listen.recogniser import Recogniser

    recogniser = Recogniser(Locales().at(Path(request.locale_folder)), Path(request.folder))
    game.send(Loaded(request.language, recogniser.unsayable_commands(), recogniser.unknown_words()))
