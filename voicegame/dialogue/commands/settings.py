"""Changing the settings by voice or key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs

from voicegame.core.commands import ON, Command, Common, Cost, Verb
from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import FOUND, Cue
from voicegame.dialogue.commands.people import reseat
from voicegame.dialogue.model.actions import Action, Afterwards, Situation, telling
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Playing, Seated
from voicegame.dialogue.model.state import Microphone
from voicegame.dialogue.output.table_words import players_of
from voicegame.dialogue.setup.launch import choose_listening, choose_output
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal
from voicegame.profile.settings import (
    BRAILLE_WIDTHS,
    MOST_PATIENCE,
    RATES,
    USUAL_BRAILLE_WIDTH,
    VOLUMES,
    Settings,
)
from voicegame.table.seats import with_seat

SAMPLE = Cue(FOUND)
# The setting, its values in the order of travel, and what is told.
STEPS: dict[Verb, tuple[str, Sequence[int], Msg]] = {
    Common.FASTER: ("rate", RATES, msg("faster")),
    Common.SLOWER: ("rate", RATES[::-1], msg("slower")),
    Common.LOUDER: ("volume", VOLUMES, msg("louder")),
    Common.QUIETER: ("volume", VOLUMES[::-1], msg("quieter")),
    Common.EFFECTS_LOUDER: ("effects", VOLUMES, msg("louder").with_cues(SAMPLE)),
    Common.EFFECTS_QUIETER: ("effects", VOLUMES[::-1], msg("quieter").with_cues(SAMPLE)),
}


def step(situation: Situation, command: Command) -> Action:
    state, (setting, steps, told) = situation.state, STEPS[command.verb]
    now, direction = getattr(state.settings, setting), steps[-1] - steps[0]
    further = [value for value in steps if (value - now) * direction > 0]
    if not further:
        return telling(msg(f"{told.id}-limit"), afterwards=Afterwards.SAY_NO_MORE)
    changes: dict[str, Any] = {setting: further[0]}
    if setting == "effects" and not state.wanted.speech:
        changes["effects_alone"] = True  # or there would be nothing to hear
    return _changing(told, **changes)


def switch(_: Situation, command: Command) -> Action:
    """For a setting that is named as its verb is."""
    name, option = command.verb.value, command.option
    changes: dict[str, Any] = {name.replace("-", "_"): option == ON}
    return _changing(msg(f"{name}-{option}"), **changes)


def effects(_: Situation, command: Command) -> Action:
    is_on, told = command.option == ON, msg(f"effects-{command.option}").with_cues(SAMPLE)
    return _changing(told, effects=Settings().effects if is_on else 0, effects_alone=is_on)


def detail(situation: Situation, command: Command) -> Action:
    told = msg("detail-set", level=command.option)

    def for_this_page(exchange: Exchange) -> None:
        exchange.own.detail = command.option
        exchange.tell(told)

    action = _changing(told, detail=command.option)
    return action if situation.sender.is_the_host else replace(action, run=for_this_page)


def output(_: Situation, command: Command) -> Action:
    run, check = (
        partial(choose_output, output=command.option),
        msg("check-output", output=command.option),
    )
    return Action(run, check, cost=Cost.AN_INTERRUPTION if command.option == "speech" else None)


def listening(_: Situation, command: Command) -> Action:
    way = command.option
    run = partial(choose_listening, way=way)
    if way in ("push-to-talk", "keyboard"):  # it would shut out whoever cannot press a key
        return Action(run, msg(f"check-{way}"))
    return Action(run, cost=Cost.AN_INTERRUPTION, afterwards=Afterwards.SAY_NO_MORE)


def key_mode(_: Situation, command: Command) -> Action:
    return _changing(msg(f"keys-{command.option}"), Afterwards.GO_ON, keys=command.option)


def usual_keys(_: Situation, __: Command) -> Action:
    return _changing(msg("usual-keys"), key_map={})


def braille(situation: Situation, command: Command) -> Action:
    width = command.number
    if command.option == ON:
        width = situation.state.braille or USUAL_BRAILLE_WIDTH
    elif width is not None and width not in BRAILLE_WIDTHS:
        raise Refusal(msg("braille-widths", low=BRAILLE_WIDTHS[0], high=BRAILLE_WIDTHS[-1]))
    told = msg("braille-on", n=width) if width else msg("braille-off")
    return _changing(told, Afterwards.GO_ON, braille=width)


def patience(situation: Situation, command: Command) -> Action:
    """For whoever is asked."""
    state, seat = situation.state, situation.state.asked_seat
    level = min(state.patience_of(seat) + 1, MOST_PATIENCE) if command.option == "more" else 0

    def run(exchange: Exchange) -> None:
        world = exchange.world
        if seat is not None and (who := state.setup.seats[seat]).person:
            world.store.change_family(lambda family: family.changed(who, patience=level))
        else:
            key = "" if seat is None else f"seat {seat + 1}"
            world.change_settings(patience=world.state.settings.patience | {key: level})
        exchange.tell(msg(f"patience-{command.option}"))

    return Action(run, afterwards=Afterwards.ASK_AGAIN)


def automatic(situation: Situation, command: Command) -> Action:
    kind, is_on = command.option, command.verb is Common.AUTOMATIC
    if (game := next((game for game in GAMES.values() if kind in game.chores), None)) is None:
        raise Refusal
    others = tuple(other for other in situation.state.settings.automatic if other != kind)

    def run(exchange: Exchange) -> None:
        exchange.world.change_settings(automatic=(*others, kind) if is_on else others)
        exchange.world.mention(f"automatic-{kind}")  # whoever has found it needs no tip
        exchange.tell_everyone(msg(f"{game.id}-automatic-{kind}").as_form("on" if is_on else "off"))

    return Action(run)


def next_voice(situation: Situation, _: Command) -> Action:
    chosen, language = situation.state.settings.voices, situation.language
    if len(voices := situation.state.devices.voices.get(language, ())) < 2:
        raise Refusal(msg("no-other-voice"))
    voice = voices[_after(chosen.get(language, ""), [voice.id for voice in voices])]
    return _changing(msg("voice-set", voice=voice.name), voices=chosen | {language: voice.id})


def next_device(situation: Situation, command: Command) -> Action:
    state, kind = situation.state, command.verb.value.removeprefix("next-")
    devices = state.devices.speakers if kind == "speaker" else state.devices.microphones
    if len(devices) < 2:
        raise Refusal(msg(f"no-other-{kind}"))
    names = ("", *devices)
    changes: dict[str, Any] = {kind: names[_after(getattr(state.settings, kind), names)]}
    device = changes[kind] or msg("default-device")
    action = _changing(msg(f"{kind}-set", device=device), Afterwards.GO_ON, **changes)
    return replace(action, check=msg("check-device", device=device))


def speak(situation: Situation, command: Command) -> Action:
    language, locale = command.option, situation.state.locales[command.option]
    locale.load()

    def for_this_page(exchange: Exchange) -> None:
        exchange.own.language = locale.tag
        exchange.tell(msg("language-set"))

    def for_the_room(exchange: Exchange) -> None:
        exchange.in_language(language).tell(msg("language-set"))
        if _switch_language(exchange, language):
            exchange.world.change_settings(language=language)

    if situation.sender.is_the_host:
        return Action(for_the_room)
    return Action(for_this_page, afterwards=Afterwards.SAY_NO_MORE)


def reset(situation: Situation, _: Command) -> Action:
    def run(exchange: Exchange) -> None:
        state, before = exchange.state, exchange.state.settings
        # A screen reader must not suddenly be talked over, nor a braille line be lost, nor the
        # microphone of somebody who chose the keyboard be opened.
        settings = Settings(
            output="speech" if before.output == "text" else before.output,
            braille=before.braille,
            listening="keyboard" if before.listening == "keyboard" else None,
            tutorials_offered=before.tutorials_offered,
            mentioned=before.mentioned,
        )
        output = "speech" if before.output == "text" else state.output
        exchange.world.change(
            settings=settings, output=output, keys="line", microphone=Microphone.ON
        )
        exchange.world.look_at_the_game()
        if len(state.languages) == 1 and state.languages != [state.launch_language]:
            _switch_language(exchange, state.launch_language, for_all=True)
        exchange = exchange.in_language(exchange.state.languages[0])
        exchange.tell(msg("settings-reset"))
        if state.microphone is Microphone.OFF:
            exchange.tell(msg("start-listening"))

    return Action(run)


def _switch_language(exchange: Exchange, language: str, *, for_all: bool = False) -> bool:
    """Whether the table's language has changed, and not only that of whoever is asked."""
    state, stage, world = exchange.state, exchange.state.stage, exchange.world
    people = state.setup.humans if isinstance(stage, Playing | Seated) else []
    if len(people) < 2 or for_all:
        world.change(language=language)
        for seat in people:
            _set_seats_language(exchange, seat, None)
        return True
    if isinstance(stage, Seated) and language in state.languages:
        world.change(stage=replace(stage, first_language=language))
        return False
    seat = (stage.asked_seat if isinstance(stage, Playing) else None) or people[0]
    _set_seats_language(exchange, seat, language)
    told = players_of(state.setup).about(seat, "seat-speaks", language=state.locales[language].name)
    exchange.in_language(language).tell(told)
    return False


def _set_seats_language(exchange: Exchange, index: int, language: str | None) -> None:
    """Among several people it is only a guess who asked, so no profile keeps it."""
    state = exchange.state
    is_a_guess = len(state.setup.humans) > 1
    seat = structs.replace(
        state.setup.seats[index], language=language, language_is_a_guess=is_a_guess
    )
    reseat(exchange, with_seat(state.setup, index, seat))


def _changing(told: Msg, afterwards: Afterwards = Afterwards.SAY_NO_MORE, **changes: Any) -> Action:
    def change(exchange: Exchange) -> None:
        exchange.world.change_settings(**changes)
        exchange.tell(told)

    return Action(change, afterwards=afterwards)


def _after(chosen: str, names: Sequence[str]) -> int:
    """The next index, round in a circle. An unknown name counts as the first."""
    return ((names.index(chosen) if chosen in names else 0) + 1) % len(names)
