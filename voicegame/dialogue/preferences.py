"""Changing the settings by voice or key."""

from collections.abc import Sequence
from dataclasses import replace as with_changes
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from voicegame.core.commands import ON, Command, Common, Verb
from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import FOUND, Cue
from voicegame.dialogue.action import Action, Afterwards, Caution, telling
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import Stack
from voicegame.dialogue.table_words import players_of
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal
from voicegame.profile.settings import (
    BRAILLE_WIDTHS,
    MOST_PATIENCE,
    RATES,
    USUAL_BRAILLE_WIDTH,
    VOLUMES,
    KeyMode,
    Output,
    Settings,
)

SAMPLE = Cue(FOUND)
READER_OFFER = "screen-reader"  # among the things that are mentioned once
# The setting, its values in the order of travel, and what is told.
STEPS: dict[Verb, tuple[str, Sequence[int], Msg]] = {
    Common.FASTER: ("rate", RATES, msg("faster")),
    Common.SLOWER: ("rate", RATES[::-1], msg("slower")),
    Common.LOUDER: ("volume", VOLUMES, msg("louder")),
    Common.QUIETER: ("volume", VOLUMES[::-1], msg("quieter")),
    Common.EFFECTS_LOUDER: ("effects", VOLUMES, msg("louder").with_cues(SAMPLE)),
    Common.EFFECTS_QUIETER: ("effects", VOLUMES[::-1], msg("quieter").with_cues(SAMPLE)),
}
SWITCHES: dict[Verb, str] = {
    Common.TALK_OVER: "talk_over",
    Common.STEREO: "stereo",
    Common.HINTS: "hints",
    Common.NATURAL_VOICE: "natural_voice",
}


def plan_preference(stack: Stack, command: Command, language: str) -> Action | None:
    context, verb, option = stack.context, command.verb, command.option
    if verb in STEPS:
        return _step(context, verb)
    if verb in SWITCHES:
        return changing(context, msg(f"{verb.value}-{option}"), **{SWITCHES[verb]: option == ON})
    match verb:
        case Common.DETAIL:
            return changing(context, msg("detail-set", level=option), detail=option)
        case Common.OUTPUT:
            return _output(context, option)
        case Common.EFFECTS:
            volume = Settings().effects if option == ON else 0
            told = msg(f"effects-{option}").with_cues(SAMPLE)
            return changing(context, told, effects=volume, effects_alone=option == ON)
        case Common.LISTENING:
            return way_to_listen(context, option, language)
        case Common.NEXT_MICROPHONE:
            return _next_device(context, "microphone", context.devices.microphones)
        case Common.NEXT_SPEAKER:
            return _next_device(context, "speaker", context.devices.speakers)
        case Common.PATIENCE:
            return change_patience(stack, stack.asked().seat, option)
        case Common.AUTOMATIC | Common.BY_HAND:
            return _automatic(context, command)
        case Common.NEXT_VOICE:
            return _next_voice(context, language)
        case Common.SPEAK | Common.IN_LANGUAGE:
            return Action(lambda exchange: _switch_language(stack, exchange, option))
        case Common.RESET_SETTINGS:
            return Action(partial(reset_settings, stack))
    return _plan_keys_or_braille(context, command)


def _plan_keys_or_braille(context: Context, command: Command) -> Action | None:
    match command:
        case Command(Common.KEY_MODE, option=option):
            return Action(partial(_choose_keys, context, msgspec.convert(option, KeyMode)))
        case Command(Common.USUAL_KEYS):
            return changing(context, msg("usual-keys"), key_map={})
        case Command(Common.BRAILLE, option=option):
            width = (context.braille or USUAL_BRAILLE_WIDTH) if option == ON else None
            return Action(partial(_choose_braille, context, width))
        case Command(Common.BRAILLE_WIDTH, number=width):
            if width not in BRAILLE_WIDTHS:
                raise Refusal(msg("braille-widths", low=BRAILLE_WIDTHS[0], high=BRAILLE_WIDTHS[-1]))
            return Action(partial(_choose_braille, context, width))
    return None


def _choose_keys(context: Context, mode: KeyMode, exchange: Exchange) -> None:
    context.keys, context.settings = mode, replace(context.settings, keys=mode)
    exchange.tell(msg(f"keys-{mode}"))


def _choose_braille(context: Context, width: int | None, exchange: Exchange) -> None:
    context.braille, context.settings = width, replace(context.settings, braille=width)
    exchange.tell(msg("braille-on", n=width) if width else msg("braille-off"))


def changing(context: Context, told: Msg, **changes: Any) -> Action:
    def change(exchange: Exchange) -> None:
        context.settings = replace(context.settings, **changes)
        exchange.tell(told)

    return Action(change, afterwards=Afterwards.SAY_NO_MORE)


def choose_output(context: Context, exchange: Exchange, output: str) -> None:
    context.output = msgspec.convert(output, Output)
    context.settings = replace(context.settings, output=context.output)
    if context.launch.beside_a_reader:
        context.mention(READER_OFFER)  # whoever chooses for themselves needs no offer
    exchange.tell_the_room(msg(f"output-{output}"))


def way_to_listen(context: Context, way: str, language: str) -> Action:
    wake_word = context.locales[language].manifest.wake_word
    if way == "wake-word" and not wake_word:
        raise Refusal(msg("no-wake-word"))
    change = changing(context, msg(f"listening-{way}", word=wake_word), listening=way)
    if way in ("push-to-talk", "keyboard"):  # it would shut out whoever cannot press a key
        return Action(change.run, msg(f"check-{way}"), way, caution=Caution.IF_SPOKEN)
    return change


def change_patience(stack: Stack, seat: int | None, direction: str) -> Action:
    level = min(stack.patience_of(seat) + 1, MOST_PATIENCE) if direction == "more" else 0

    def change(exchange: Exchange) -> None:
        stack.set_patience(seat, level)
        exchange.tell(msg(f"patience-{direction}"))

    return Action(change, afterwards=Afterwards.ASK_AGAIN)


def _automatic(context: Context, command: Command) -> Action:
    kind, is_on = command.option, command.verb is Common.AUTOMATIC
    game = next((game for game in GAMES.values() if kind in game.chores), None)
    if game is None:
        raise Refusal
    others = tuple(other for other in context.settings.automatic if other != kind)
    told = msg(f"{game.id}-automatic-{kind}").as_form("on" if is_on else "off")
    change = changing(context, told, automatic=(*others, kind) if is_on else others)

    def run(exchange: Exchange) -> None:
        change.run(exchange)
        context.mention(f"automatic-{kind}")  # whoever has found it needs no tip

    return Action(run)


def _step(context: Context, verb: Verb) -> Action:
    setting, steps, told = STEPS[verb]
    now, direction = getattr(context.settings, setting), steps[-1] - steps[0]
    further = [step for step in steps if (step - now) * direction > 0]
    if not further:
        return telling(msg(f"{told.id}-limit"), afterwards=Afterwards.SAY_NO_MORE)
    changes: dict[str, object] = {setting: further[0]}
    if setting == "effects" and not context.wanted.speech:
        changes["effects_alone"] = True  # or there would be nothing to hear
    return changing(context, told, **changes)


def _output(context: Context, output: str) -> Action:
    return Action(
        lambda exchange: choose_output(context, exchange, output),
        msg("check-output", output=output),
        output,
        caution=Caution.IF_DOUBTFUL if output == "speech" else Caution.IF_SPOKEN,
    )


def _next_voice(context: Context, language: str) -> Action:
    voices = context.devices.voices.get(language, ())
    if len(voices) < 2:
        raise Refusal(msg("no-other-voice"))
    ids = [voice.id for voice in voices]
    voice = voices[_after(context.settings.voices.get(language, ""), ids)]
    choices = context.settings.voices | {language: voice.id}
    return changing(context, msg("voice-set", voice=voice.name), voices=choices)


def _next_device(context: Context, kind: str, devices: Sequence[str]) -> Action:
    if len(devices) < 2:
        raise Refusal(msg(f"no-other-{kind}"))
    names = ("", *devices)
    name = names[_after(getattr(context.settings, kind), names)]
    device = name or msg("default-device")
    # The wrong one could leave a player unheard, or hearing nothing.
    return with_changes(
        changing(context, msg(f"{kind}-set", device=device), **{kind: name}),
        check=msg("check-device", device=device),
        identity=kind,
        caution=Caution.IF_SPOKEN,
        afterwards=Afterwards.GO_ON,
    )


def _after(chosen: str, names: Sequence[str]) -> int:
    """The next index, round in a circle. An unknown name counts as the first."""
    return ((names.index(chosen) if chosen in names else 0) + 1) % len(names)


def _switch_language(stack: Stack, exchange: Exchange, language: str) -> None:
    context = stack.context
    context.locales[language].load()
    before = stack.base.setup().seats
    if stack.base.switch_language(exchange, language):
        context.settings = replace(context.settings, language=language)
    setup, name = stack.base.setup(), context.locales[language].name
    guessed = (n for n, s in enumerate(setup.seats) if s.language_is_a_guess and s != before[n])
    told = [players_of(setup).about(seat, "seat-speaks", language=name) for seat in guessed]
    exchange.in_language(language).tell(msg("language-set"), *told)


def reset_settings(stack: Stack, exchange: Exchange) -> None:
    context = stack.context
    before = context.settings
    output = before.output
    if output == "text":  # a screen reader, though, must not suddenly be talked over
        output = context.output = "speech"
    # Nor may a braille line be lost, or a shut microphone open by itself.
    context.keys = "line"
    context.settings = Settings(
        output=output,
        braille=before.braille,
        listening="keyboard" if before.listening == "keyboard" else None,
        tutorials_offered=before.tutorials_offered,
        mentioned=before.mentioned,
    )
    if len(stack.languages()) == 1:
        stack.base.switch_language(exchange, context.launch_language)
        exchange = exchange.in_language(context.launch_language)
    exchange.tell(msg("settings-reset"))
