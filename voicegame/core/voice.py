"""What a player has taught the game of their voice."""

from msgspec import Struct

FRAME_BYTES = 512  # one for each number in a frame of Whisper's encoder


class Example(Struct, frozen=True):
    """One take of one answer. It is no recording, and cannot be played."""

    words: str  # anything that could be typed, such as "3" or "stop"
    language: str
    frames: bytes  # what Whisper's encoder made of the speech
