"""How much one browser may ask. docs/sharing.md lists these."""

import secrets
import time
from collections import deque

CODE_DIGITS = 6
GUESSES_EACH, GUESSES_IN_ALL, GUESS_SECONDS = 5, 30, 300
MESSAGE_BYTES = 4096
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 40, 20
CONNECTIONS = 128
GUESTS = 80
PAGES_A_GUEST = 3
HELLO_SECONDS = 5
UNSENT_BYTES = 256 * 1024


class Code:
    """The short code for joining, and the count of wrong guesses at it."""

    def __init__(self) -> None:
        self.digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._wrong: deque[tuple[float, str]] = deque()  # when, and from where

    def why_not(self, guess: str, peer: str) -> str | None:
        """The name of the page's words for it, or None if the guess is right."""
        now = time.monotonic()
        while self._wrong and now - self._wrong[0][0] > GUESS_SECONDS:
            self._wrong.popleft()
        own = sum(guesser == peer for _, guesser in self._wrong)
        if own >= GUESSES_EACH or len(self._wrong) >= GUESSES_IN_ALL:
            return "too-many-guesses"
        # People and their keyboards add spaces, and digits come in many scripts.
        digits = "".join(str(int(character)) for character in guess if character.isdecimal())
        if secrets.compare_digest(digits, self.digits):
            return None
        self._wrong.append((now, peer))
        return "wrong-code"


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self._left, self._filled_at = float(MESSAGES_AT_ONCE), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(MESSAGES_AT_ONCE, self._left + (now - self._filled_at) * MESSAGES_A_SECOND)
        self._filled_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
