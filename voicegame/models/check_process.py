"""A child that only tries a model out."""

from pathlib import Path

from voicegame.audio.process.channel import GameConnection
from voicegame.audio.process.wire import Fault, LibrariesLoaded, Load, Loaded, LoadSecond, Packet
from voicegame.core.messages import Problem
from voicegame.language.locales import Locales


def main() -> None:
    game = GameConnection()
    request = game.receive()
    if isinstance(request, LoadSecond):
        from voicegame.audio.listen.recognise.whisper.loading import load_for_play

        game.send(load_for_play(Path(request.folder))[1])
    else:
        assert isinstance(request, Load)
        game.send(_try_vosk(game, request))


def _try_vosk(game: GameConnection, request: Load) -> Packet:
    try:
        from voicegame.audio.listen.recognise.by_vosk import Vosk
    except (ImportError, OSError) as error:
        return Fault("no-recogniser", str(error))
    game.send(LibrariesLoaded())
    try:
        recogniser = Vosk(Locales().at(Path(request.locale_folder)), Path(request.folder))
    except Problem as problem:
        return Fault("model-damaged", str(problem))
    return Loaded(request.language, recogniser.unsayable_commands(), recogniser.unknown_words())
