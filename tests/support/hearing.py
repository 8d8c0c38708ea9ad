"""The listener's reports, in short."""

from voicegame.audio.process.wire import Heard, Woken
from voicegame.core.inputs import Missed
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES

LIFTING, ROLLING = (typical_turn(GAMES[game], "en") for game in ("bee-alert", "zombee"))


def summaries(reports):
    return [_summary(report) for report in reports if isinstance(report, Heard | Woken)]


def commands(reports):
    return [text for verdict, text in summaries(reports) if verdict == "sure"]


def _summary(report):
    if isinstance(report, Woken):
        return "sure", "wake"
    if isinstance(report.speech, Missed):
        return "missed", None
    return report.speech.certainty.name.lower(), str(report.speech.meaning)
