"""What a player has asked the game to remember."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

RATES = (100, 125, 150, 175, 200, 240, 280, 330, 390, 450, 520)  # words a minute
VOLUMES = (20, 35, 50, 70, 100)  # per cent; never so low that the game cannot be heard
MOST_PATIENCE = 2
BRAILLE_WIDTHS = range(14, 81)  # cells
USUAL_BRAILLE_WIDTH = 40
Output = Literal["speech", "screen-reader", "text"]
KeyMode = Literal["line", "single"]
Listening = Literal["always", "wake-word", "push-to-talk", "keyboard"]
Character = Annotated[str, Meta(min_length=1, max_length=1)]


class Settings(Struct, frozen=True):
    language: str | None = None
    output: Output | None = None  # none until the first launch has asked
    rate: Annotated[int, Meta(ge=RATES[0], le=RATES[-1])] = 175
    volume: Annotated[int, Meta(ge=VOLUMES[0], le=VOLUMES[-1])] = 70
    voices: dict[str, str] = {}  # language -> the system's id of the chosen voice
    detail: Literal["brief", "normal", "full"] = "normal"
    listening: Listening | None = None  # none until the player has chosen
    effects: Annotated[int, Meta(ge=0, le=VOLUMES[-1])] = 35  # their volume; 0 is off
    effects_alone: bool = False  # whether they also play when the game does not speak
    stereo: bool = True
    hints: bool = True
    tutorials_offered: tuple[str, ...] = ()
    # Of a nameless player, as "seat 2"; the empty key is for everyone else.
    patience: dict[str, Annotated[int, Meta(ge=0, le=MOST_PATIENCE)]] = {}
    talk_over: bool = True
    microphone: str = ""  # part of a device's name; empty for the system's default
    speaker: str = ""
    keys: KeyMode = "line"
    key_map: dict[Character, Character] = {}  # a key -> the key whose usual work it does
    braille: Annotated[int, Meta(ge=BRAILLE_WIDTHS[0], le=BRAILLE_WIDTHS[-1])] | None = None
    automatic: tuple[str, ...] = ()  # kinds of decision that are made for the players
    natural_voice: bool = False
    mentioned: tuple[str, ...] = ()  # tips and offers that are made only once
