"""The settings as menus. Each item shows its value, and gives the command that changes it."""

from collections.abc import Sequence

from voicegame.core.commands import OFF, ON, Command, Common, Verb
from voicegame.core.messages import Msg, Value, msg
from voicegame.dialogue.menus.menu import AfterChoice, Item, Menu, fixed, named
from voicegame.dialogue.model.actions import Action, Situation
from voicegame.dialogue.model.state import State
from voicegame.games.catalogue import GAMES

COMMON_BRAILLE_WIDTHS = (14, 20, 32, 40, 80)


def open_settings(situation: Situation, _: Command) -> Action:
    sections = {
        "voice": _voice,
        "sounds": _sounds,
        "listening": _listening,
        "keyboard": _keyboard,
        "other": _other,
    }
    items = [
        Item(named(name), Menu(named(name), list_items, AfterChoice.STAY), name)
        for name, list_items in sections.items()
    ]
    return Menu(named("settings"), fixed(items)).opened()


def _voice(state: State) -> list[Item]:
    language = state.languages[0]
    settings, voices = state.settings, state.devices.voices.get(language, ())
    voice = next((v.name for v in voices if v.id == settings.voices.get(language)), "")
    languages = [
        Item(state.locales[tag].name, Command(Common.SPEAK, option=tag))
        for tag in state.locales.own_names
    ]
    outputs = ("speech", "screen-reader", "text")
    return [
        _choice("output", state.output or "speech", Common.OUTPUT, outputs),
        _steps("speed", msg("setting-rate", n=settings.rate), Common.FASTER, Common.SLOWER),
        _steps("volume", _percent(settings.volume), Common.LOUDER, Common.QUIETER),
        _setting("speaking-voice", voice or msg("default-device"), Command(Common.NEXT_VOICE)),
        _list("language", state.locales[language].name, languages),
        _choice("detail", settings.detail, Common.DETAIL, ("brief", "normal", "full")),
        _switch("natural-voice", Common.NATURAL_VOICE, is_on=settings.natural_voice),
    ]


def _sounds(state: State) -> list[Item]:
    settings = state.settings
    louder, quieter = Common.EFFECTS_LOUDER, Common.EFFECTS_QUIETER
    return [
        _switch("effects", Common.EFFECTS, is_on=state.wanted.effects),
        _steps("volume", _percent(settings.effects), louder, quieter),
        _switch("stereo", Common.STEREO, is_on=settings.stereo),
        _setting(
            "speaker", settings.speaker or msg("default-device"), Command(Common.NEXT_SPEAKER)
        ),
    ]


def _listening(state: State) -> list[Item]:
    settings = state.settings
    ways = ("always", "wake-word", "push-to-talk", "keyboard")
    patience = "more" if state.patience_of(state.asked_seat) else "less"
    microphone = settings.microphone or msg("default-device")
    return [
        _choice("when", state.listening, Common.LISTENING, ways),
        _switch("interruptions", Common.TALK_OVER, is_on=settings.talk_over),
        _choice("patience", patience, Common.PATIENCE, ("more", "less")),
        _setting("microphone", microphone, Command(Common.NEXT_MICROPHONE)),
    ]


def _keyboard(state: State) -> list[Item]:
    widths = [
        Item(msg("setting-cells", n=width), Command(Common.BRAILLE_WIDTH, width))
        for width in COMMON_BRAILLE_WIDTHS
    ]
    off = Item(_value(OFF), Command(Common.BRAILLE, option=OFF), OFF)
    braille = msg("setting-cells", n=state.braille) if state.braille else _value(OFF)
    other_mode = Command(Common.KEY_MODE, option="line" if state.keys == "single" else "single")
    return [
        _setting("single-keys", _value(ON if state.keys == "single" else OFF), other_mode),
        Item(named("change-key"), Command(Common.CHANGE_KEY)),
        Item(named("usual-keys"), Command(Common.USUAL_KEYS)),
        _list("braille", braille, [off, *widths]),
    ]


def _other(state: State) -> list[Item]:
    return [
        _switch("hints", Common.HINTS, is_on=state.settings.hints),
        *(_automatic(state, game.id, kind) for game in GAMES.values() for kind in game.chores),
        Item(named("reset"), Command(Common.RESET_SETTINGS)),
    ]


def _automatic(state: State, game: str, kind: str) -> Item:
    is_on = kind in state.settings.automatic
    setting, value = msg(f"{game}-automatic-{kind}"), _value(ON if is_on else OFF)
    change = Command(Common.BY_HAND if is_on else Common.AUTOMATIC, option=kind)
    return Item(msg("setting", setting=setting, value=value), change)


def _setting(name: str, value: Value, does: Command | Menu) -> Item:
    return Item(msg("setting", setting=named(name), value=value), does, name)


def _switch(name: str, verb: Verb, *, is_on: bool) -> Item:
    return _setting(name, _value(ON if is_on else OFF), Command(verb, option=OFF if is_on else ON))


def _choice(name: str, chosen: str, verb: Verb, options: Sequence[str]) -> Item:
    items = [Item(_value(option), Command(verb, option=option)) for option in options]
    return _list(name, _value(chosen), items)


def _list(name: str, value: Value, items: Sequence[Item]) -> Item:
    return _setting(name, value, Menu(named(name), fixed(items), AfterChoice.GO_BACK))


def _steps(name: str, value: Value, up: Verb, down: Verb) -> Item:
    items = [Item(_value(verb.value), Command(verb)) for verb in (up, down)]
    return _setting(name, value, Menu(named(name), fixed(items), AfterChoice.STAY))


def _value(option: str) -> Msg:
    return msg("setting-value", value=option)


def _percent(percent: int) -> Msg:
    return msg("setting-percent", n=percent)
