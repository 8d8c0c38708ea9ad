"""The real listener on the microphone's real sound, and on a word from the player."""

import sys
import time
from pathlib import Path

from voicegame.audio.process.wire import (
    Expect,
    Heard,
    LibrariesLoaded,
    Load,
    Loaded,
    LoadSecond,
    Measure,
    Measured,
    Opened,
    SecondLoaded,
    TooLoud,
)
from voicegame.cli.doctor.probe import Probe
from voicegame.cli.doctor.report import Report
from voicegame.core.inputs import Certainty, Spoken
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locale

ZEROS_SECONDS = 3
LOOK_SECONDS = 0.25
WORD_SECONDS = 10
ECHO_DIES_SECONDS = 0.4
SOFT_BELOW = -45  # decibels


def has_sound(microphone: Probe, report: Report) -> bool:
    opened = microphone.wait_for(Opened)
    report.tell_choice_of_device(microphone, opened)
    for lack in microphone.wait_for(LibrariesLoaded).lacks:
        report.tell(msg(lack.value, platform=sys.platform))
    seconds = 0.0
    while seconds < ZEROS_SECONDS:
        time.sleep(LOOK_SECONDS)
        measured = _measure(microphone)
        if measured.loudest is not None:
            report.tell(msg("doctor-microphone", devices=Listing(opened.devices)))
            return True
        seconds += measured.seconds
    report.tell(msg("doctor-microphone-zeros", platform=sys.platform), is_fault=True)
    return False


def load_second(microphone: Probe, folder: Path) -> None:
    microphone.send(LoadSecond(str(folder)))
    microphone.wait_for(SecondLoaded)


def start_listening(microphone: Probe, locale: Locale, model: Path | None) -> None:
    microphone.send(Load(locale.tag, str(model or ""), str(locale.folder)))
    microphone.wait_for(Loaded)
    _expect_a_hive(microphone, locale)
    time.sleep(LOOK_SECONDS)
    _measure(microphone)  # it answers only if it is still hearing
    microphone.send(Expect(None, talk_over=True))


def try_a_word(microphone: Probe, report: Report, locale: Locale) -> None:
    report.wait_until_spoken()
    report.tell(msg("doctor-say-a-word"))
    report.wait_until_spoken()
    echo_seconds = _measure(microphone).echo_seconds
    if echo_seconds is not None:
        time.sleep(echo_seconds + ECHO_DIES_SECONDS)  # or the echo's loudness would count
    _measure(microphone)
    microphone.passed_over.clear()
    _expect_a_hive(microphone, locale)
    heard = microphone.next_within(Heard, WORD_SECONDS)
    loudest = _measure(microphone).loudest
    is_understood = heard is not None and isinstance(heard.speech, Spoken)
    report.tell(_what_was_heard(heard), is_fault=not is_understood)
    if TooLoud() in microphone.passed_over:
        report.tell(msg("microphone-too-loud"), is_fault=True)
    elif loudest is not None and heard:
        level = "soft" if loudest < SOFT_BELOW else "good"
        report.tell(msg(f"doctor-level-{level}", decibels=round(-loudest)))
    if not report.is_spoken:
        report.tell(msg("doctor-leak-not-tried"))
    elif echo_seconds is None:
        report.tell(msg("doctor-no-leak"))
    else:
        report.tell(msg("doctor-leak", milliseconds=int(round(echo_seconds * 1000, -1))))


def _what_was_heard(heard: Heard | None) -> Msg:
    if heard is None:
        return msg("doctor-heard-nothing")
    if not isinstance(speech := heard.speech, Spoken):
        return msg("doctor-not-understood")
    is_sure = speech.certainty is Certainty.SURE
    return msg("doctor-understood" if is_sure else "doctor-unsure", text=speech.text)


def _expect_a_hive(microphone: Probe, locale: Locale) -> None:
    microphone.send(Expect(typical_turn(GAMES["bee-alert"], locale.tag), talk_over=True))


def _measure(microphone: Probe) -> Measured:
    microphone.send(Measure())
    return microphone.wait_for(Measured)
