"""Bee Alert's sound effects."""

from voicegame.core.sounds import Sound, Tone


def _buzz(colour: str, pitch: float, *, wavers: float = 0, glide: float = 1) -> tuple[str, Sound]:
    tone = Tone(pitch, 0.22, glide=glide, overtones=8, wavers=wavers)
    return colour, Sound(f"buzz-{colour}", (tone,))


BUZZES = dict(
    [
        _buzz("red", 131),
        _buzz("orange", 165, wavers=9),
        _buzz("yellow", 196, glide=1.5),
        _buzz("green", 262, wavers=22),
        _buzz("blue", 392, glide=0.67),
        _buzz("purple", 494, wavers=14),
    ]
)
BEAR = Sound("bear", (Tone(85, 0.4, glide=0.8, overtones=14, wavers=26),))
