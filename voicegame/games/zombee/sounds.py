"""ZomBee's sound effects."""

from voicegame.core.sounds import Knock, Sound, Tone

DICE = Sound("dice", tuple(Knock(seconds) for seconds in (0.04, 0.03, 0.05, 0.035, 0.06)))
ZOMBEE = Sound("zombee", (Tone(233, 0.55, glide=0.45, overtones=10, wavers=7),))
