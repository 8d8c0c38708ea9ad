"""Reading the command line. getopt, unlike argparse, has no words of its own to translate."""

import getopt
from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.games.game import AnyGame
from voicegame.language.locales import Locales
from voicegame.table.seats import Seat, parse_seats
from voicegame.words import Listing, UsageProblem

FLAGS = ("help", "version", "json", "announce")
WITH_VALUES = (
    *("players", "lang", "input", "output", "rule", "seed", "record"),
    *("games", "game", "from", "microphone", "speaker"),
)
LONGEST_NUMBER = 100  # digits


@dataclass(frozen=True)
class Options:
    words: list[str]
    given: list[tuple[str, str]]

    @classmethod
    def read(cls, arguments: Sequence[str]) -> "Options":
        known = [*FLAGS, *(f"{name}=" for name in WITH_VALUES)]
        try:
            pairs, words = getopt.gnu_getopt(list(arguments), "h", known)
        except getopt.GetoptError as error:
            option = f"{'-' if len(error.opt) == 1 else '--'}{error.opt}"
            if error.opt in WITH_VALUES:
                raise UsageProblem("usage-needs-value", option=option) from error
            raise UsageProblem("usage-unknown-option", option=option) from error
        return cls(words, [("help" if name == "-h" else name[2:], value) for name, value in pairs])

    def has(self, name: str) -> bool:
        return self.get(name) is not None

    def get(self, name: str) -> str | None:
        return dict(self.given).get(name)

    def require(self, name: str) -> str:
        if (value := self.get(name)) is None:
            raise UsageProblem("usage-needs-option", option=f"--{name}")
        return value

    def allow(self, *names: str, words: int) -> None:
        """Refuse whatever this command does not take. `words` counts the command's own."""
        for name, _ in self.given:
            if name not in (*names, "lang"):
                raise UsageProblem("usage-option-not-here", option=f"--{name}")
        if len(self.words) > words:
            raise UsageProblem("usage-extra-word", given=self.words[words])

    def word(self, index: int, choices: Sequence[str]) -> str:
        listed = Listing(choices, "or")
        if index >= len(self.words):
            raise UsageProblem("usage-needs-word", after=" ".join(self.words), choices=listed)
        return self.words[index]

    def choice(self, name: str, choices: Sequence[str]) -> str:
        """The first choice is the default."""
        value = self.get(name)
        if value is not None and value not in choices:
            listed = Listing(choices, "or")
            raise UsageProblem("usage-bad-choice", option=f"--{name}", given=value, choices=listed)
        return value or choices[0]

    def number(self, name: str) -> int | None:
        if (value := self.get(name)) is None:
            return None
        if not value.removeprefix("-").isdecimal() or len(value) > LONGEST_NUMBER:
            raise UsageProblem("usage-needs-number", option=f"--{name}", given=value)
        return int(value)

    def seats(self, locales: Locales) -> tuple[Seat, ...]:
        text = self.get("players")
        return () if text is None else parse_seats(text, locales.require)

    def chosen_rules(self) -> dict[str, str]:
        chosen = {}
        for text in (value for name, value in self.given if name == "rule"):
            rule, equals, value = text.replace(" ", "").partition("=")
            if not equals:
                raise UsageProblem("usage-rule-form", given=text)
            chosen[rule] = value
        return chosen

    def rules(self, game: AnyGame) -> dict[str, str]:
        return game.complete_rules(self.chosen_rules())
