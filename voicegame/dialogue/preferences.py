"""Changing the settings by voice or key."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Stage
from voicegame.games.talk import Refusal
from voicegame.profile.settings import RATES, VOLUMES, Output, Settings
from voicegame.words import Command, Cue, Msg, msg

STEPS = {
    "faster": ("rate", RATES),
    "slower": ("rate", RATES[::-1]),
    "louder": ("volume", VOLUMES),
    "quieter": ("volume", VOLUMES[::-1]),
    "effects-louder": ("effects", VOLUMES),
    "effects-quieter": ("effects", VOLUMES[::-1]),
}
SWITCHES = {"talk-over": "talk_over", "stereo": "stereo", "hints": "hints"}
SAMPLE = Cue("found")


def plan_preference(stage: Stage, command: Command) -> Plan | None:
    if command.name in STEPS:
        return _step(stage, command.name, *STEPS[command.name])
    if command.name in SWITCHES:
        told = msg(f"{command.name}-{command.args[0]}")
        return changing(stage, told, **{SWITCHES[command.name]: command.args[0] == "on"})
    match command.name:
        case "detail":
            return changing(stage, msg("detail-set", level=command.args[0]), detail=command.args[0])
        case "output":
            return _output(stage, command.args[0])
        case "effects":
            volume = Settings().effects if command.args[0] == "on" else 0
            return changing(
                stage, msg(f"effects-{command.args[0]}").with_cues(SAMPLE), effects=volume
            )
        case "listening":
            return _way_to_listen(stage, command.args[0])
        case "next-microphone" | "next-speaker":
            return _next_device(stage, command.name.removeprefix("next-"))
        case "next-voice":
            return _next_voice(stage)
        case "speak":
            return Plan(lambda: _switch_language(stage, command.args[0]))
        case "reset-settings":
            return Plan(lambda: _reset(stage))
    return None


def changing(stage: Stage, told: Msg, **changes: Any) -> Plan:
    def change() -> None:
        stage.context.settings = replace(stage.context.settings, **changes)
        stage.context.tell(told)

    return Plan(change, aside=True)


def _step(stage: Stage, direction: str, setting: str, steps: Sequence[int]) -> Plan:
    now = getattr(stage.context.settings, setting)
    further = [step for step in steps if (step - now) * (steps[-1] - steps[0]) > 0]
    if not further:
        return stage.telling(msg(f"{direction.removeprefix('effects-')}-limit"), aside=True)
    told = msg(direction.removeprefix("effects-")).with_cues(*[SAMPLE] * (setting == "effects"))
    return changing(stage, told, **{setting: further[0]})


def choose_output(context: Context, output: str) -> None:
    context.output = msgspec.convert(output, Output)
    context.settings = replace(context.settings, output=context.output)
    context.tell(msg(f"output-{output}"))


def _output(stage: Stage, output: str) -> Plan:
    return Plan(
        lambda: choose_output(stage.context, output),
        msg("check-output", output=output),
        output,
        ask_first_if_spoken=output != "speech",
    )


def _next_voice(stage: Stage) -> Plan:
    context = stage.context
    voices = context.voices.get(context.addressed, [])
    if len(voices) < 2:
        raise Refusal(msg("no-other-voice"))
    ids, chosen = [voice.id for voice in voices], context.settings.voices.get(context.addressed)
    voice = voices[((ids.index(chosen) if chosen in ids else 0) + 1) % len(voices)]
    choices = context.settings.voices | {context.addressed: voice.id}
    return changing(stage, msg("voice-set", voice=voice.name), voices=choices)


def _way_to_listen(stage: Stage, way: str) -> Plan:
    wake_word = stage.context.locales[stage.context.addressed].manifest.wake_word
    if way == "wake-word" and not wake_word:
        raise Refusal(msg("no-wake-word"))
    plan = changing(stage, msg(f"listening-{way}", word=wake_word), listening=way)
    if way == "push-to-talk":  # it would shut out whoever cannot press a key
        return Plan(plan.run, msg("check-push-to-talk"), way, ask_first_if_spoken=True)
    return plan


def _next_device(stage: Stage, kind: str) -> Plan:
    names = ("", *stage.context.devices.get(kind, ()))
    if len(names) < 3:
        raise Refusal(msg(f"no-other-{kind}"))
    now = getattr(stage.context.settings, kind)
    name = names[((names.index(now) if now in names else 0) + 1) % len(names)]
    device = name or msg("default-device")
    run = changing(stage, msg(f"{kind}-set", device=device), **{kind: name}).run
    # The wrong one could leave a player unheard, or hearing nothing.
    return Plan(run, msg("check-device", device=device), kind, ask_first_if_spoken=True)


def _switch_language(stage: Stage, language: str) -> None:
    context = stage.context
    context.locales[language].load()
    if stage.switch_language(language):
        context.settings = replace(context.settings, language=language)
    context.addressed = language
    context.tell(msg("language-set"))


def _reset(stage: Stage) -> None:
    context = stage.context
    before = context.settings
    output = before.output
    if output == "text":  # a screen reader, though, must not suddenly be talked over
        output = context.output = "speech"
    context.settings = Settings(output=output, tutorials_offered=before.tutorials_offered)
    if len(stage.languages()) == 1:
        stage.switch_language(context.launch_language)
        context.addressed = context.launch_language
    context.tell(msg("settings-reset"))
