"""The doctor's checks, in order."""

import sys
from contextlib import ExitStack
from pathlib import Path

from voicegame.audio.process.wire import Opened, SecondState
from voicegame.audio.speak.voices import voices_for
from voicegame.cli.doctor import hearing
from voicegame.cli.doctor.probe import Failed, Probe
from voicegame.cli.doctor.report import Report
from voicegame.cli.invocation import Invocation
from voicegame.cli.play import OUTPUTS, chosen_output
from voicegame.core.messages import Listing, Problem, msg
from voicegame.language.locales import Locale
from voicegame.models import catalogue
from voicegame.models.check import SECOND_FAULTS, RecogniserProblem, check_model, check_second
from voicegame.terminal.base import is_interactive
from voicegame.terminal.readers import is_reader_running
from voicegame.understanding.check import faults_in


def run(call: Invocation) -> int:
    call.options.allow("output", "listen", words=1)
    call.options.choice("output", OUTPUTS)
    settings, report = call.store.settings, Report(call)
    with ExitStack() as stack:
        speaker = Probe("speaker", settings.speaker, stack)
        microphone = speaker.listener = Probe("microphone", settings.microphone, stack)
        opened = _check_speaker(call, speaker, report)
        has_sound = _check_microphone(microphone, report)
        model = _check_language(call, call.locale, opened, report)
        for tag in (tag for tag in call.locales.tags if tag != call.locale.tag):
            _check_language(call, call.locales[tag], opened, report)
        second = _check_second_model(report)
        if has_sound and (model or second):
            _check_listener(call, microphone, report, model, second)
        microphone.end()
        for notice in call.store.news():
            report.tell(notice, is_fault=True)
        report.wait_until_spoken()
        report.tell(msg("doctor-summary", count=report.faults))
        report.wait_until_spoken()
    return 1 if report.faults else 0


def _check_speaker(call: Invocation, speaker: Probe, report: Report) -> Opened | None:
    try:
        opened = speaker.wait_for(Opened)
    except Failed as failure:
        report.tell_failure(failure)
        return None
    output = chosen_output(call)
    if output == "speech" or (output is None and not (is_interactive() and is_reader_running())):
        report.speak_through(speaker, opened)
    report.tell_choice_of_device(speaker, opened)
    report.tell(msg("doctor-speaker", devices=Listing(opened.devices)))
    return opened


def _check_microphone(microphone: Probe, report: Report) -> bool:
    try:
        return hearing.has_sound(microphone, report)
    except Failed as failure:
        report.tell_failure(failure)
        return False


def _check_listener(
    call: Invocation, microphone: Probe, report: Report, model: Path | None, second: Path | None
) -> None:
    try:
        if second and (model is None or call.options.has("listen")):
            hearing.load_second(microphone, second)
        hearing.start_listening(microphone, call.locale, model)
        if call.options.has("listen"):
            hearing.try_a_word(microphone, report, call.locale)
        else:
            report.tell(msg("doctor-offers-a-word"))
    except Failed as failure:
        report.tell_failure(failure)


def _check_language(
    call: Invocation, locale: Locale, speaker: Opened | None, report: Report
) -> Path | None:
    """Its files, voice and model, and the model's folder if that loads.

    A missing voice or model is a fault only if the language is in use.
    """
    in_use = locale is call.locale
    if findings := faults_in(locale, call.locales.english):
        report.tell(msg("doctor-locale-faulty", tag=locale.tag, count=len(findings)), is_fault=True)
    try:
        locale.load()
    except Problem:
        return None
    name = locale.name
    if speaker and voices_for(locale, speaker.voices):
        report.tell(msg("doctor-voice", language=name))
    elif speaker:
        report.tell(msg("no-voice", language=name, platform=sys.platform), is_fault=in_use)
    try:
        if (folder := catalogue.find_model(locale)) is None:
            finding = "model-missing" if in_use else "doctor-model-unused"
            report.tell(msg(finding, language=name, tag=locale.tag), is_fault=in_use)
            return None
        report.tell(msg("doctor-loading", language=name))
        unsayable = check_model(locale, folder).unsayable
    except RecogniserProblem as problem:
        report.tell(problem.message, is_fault=True)
        return None
    except Problem as problem:
        _tell_faulty_model(report, problem, locale.tag)
        return None
    if unsayable:
        report.tell(msg("unsayable", language=name, commands=Listing(unsayable)), is_fault=True)
    else:
        report.tell(msg("doctor-model", language=name))
    return folder


def _check_second_model(report: Report) -> Path | None:
    """The game plays without it, so only damage or a crash counts as a thing to mend."""
    try:
        folder = catalogue.find_second()
    except Problem as problem:
        _tell_faulty_model(report, problem, "second")
        return None
    if folder is None:
        report.tell(msg("doctor-second-missing"))
        return None
    report.tell(msg("doctor-loading-second"))
    state = check_second(folder)
    is_fault = state in (SecondState.DAMAGED, SecondState.CRASHED)
    report.tell(msg(SECOND_FAULTS.get(state, "doctor-second")), is_fault=is_fault)
    return folder if state is SecondState.IN_USE else None


def _tell_faulty_model(report: Report, problem: Problem, tag: str) -> None:
    report.tell(msg("doctor-model-faulty", problem=problem.message, tag=tag), is_fault=True)
