"""Sound effects as plain recipes, which the speaker's process renders. Games add their own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tone:
    pitch: float  # hertz
    seconds: float
    glide: float = 1  # the last pitch, as a multiple of the first
    overtones: int = 1
    wavers: float = 0  # times a second
    decay: float = 0  # it ends at e to the minus this of its first loudness


@dataclass(frozen=True)
class Knock:
    seconds: float


@dataclass(frozen=True)
class Sound:
    name: str
    parts: tuple[Tone | Knock, ...]  # played one after another


@dataclass(frozen=True)
class Cue:
    """A sound in its place. `pan` runs from -1, left, to 1, right."""

    sound: Sound
    pan: float = 0.0


def chimes(name: str, *pitches: float, each: float = 0.07) -> Sound:
    return Sound(name, tuple(Tone(pitch, each, overtones=2, decay=2) for pitch in pitches))


YOUR_TURN = chimes("your-turn", 660, 880)
HEARD = chimes("heard", 1175, each=0.03)
LISTENING = chimes("listening", 784, 1175, each=0.05)
NOT_UNDERSTOOD = chimes("not-understood", 330, 330, each=0.09)
FOUND = chimes("found", 523, 659, 784)
MISSED = Sound("missed", (Tone(330, 0.18, glide=0.7, overtones=2),))
VICTORY = chimes("victory", 523, 659, 784, 1047, 784, 1047, each=0.11)
