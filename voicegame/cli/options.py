"""Reading the command line.

argparse has words of its own that no locale can translate, and getopt stops at the first mistake,
perhaps before the `--lang` that says in which language to explain it. This module is loaded
before the speaker is started, so it must import little.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voicegame.core.messages import Listing, UsageProblem

if TYPE_CHECKING:
    from voicegame.games.game import AnyGame
    from voicegame.language.locales import Locales
    from voicegame.table.seats import Seat

FLAGS = ("help", "version", "json", "announce", "listen")
WITH_VALUES = (
    *("players", "lang", "input", "output", "rule", "seed", "record"),
    *("games", "game", "from", "microphone", "speaker", "log", "keys", "braille", "says"),
)
WITH_OPTIONAL_VALUES = ("share", "daily")  # an address or a date, unlike any command or game
FOR_EVERY_COMMAND = ("lang", "log")
SHORT_FORMS = {"-h": "help", "--l": "lang"}  # --l also fits --log, but has always meant --lang
LONGEST_NUMBER = 100  # digits


@dataclass(frozen=True)
class Options:
    words: list[str]
    given: list[tuple[str, str]]
    mistake: UsageProblem | None = None  # the first, to be raised once the language is known

    @classmethod
    def read(cls, arguments: Sequence[str]) -> "Options":
        """Words and options may come in any order. After `--` there are only words."""
        words: list[str] = []
        given = []
        mistake = None
        rest = list(arguments)
        while rest:
            argument = rest.pop(0)
            if argument == "--":
                words, rest = [*words, *rest], []
            elif argument == "-" or not argument.startswith("-"):
                words.append(argument)
            else:
                try:
                    given.append(_read_option(argument, rest))
                except UsageProblem as problem:
                    mistake = mistake or problem
        return cls(words, given, mistake)

    @property
    def command(self) -> str | None:
        return self.words[0] if self.words else None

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
            if name not in (*names, *FOR_EVERY_COMMAND):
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

    def seats(self, locales: "Locales") -> tuple["Seat", ...]:
        from voicegame.table.seats import parse_seats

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

    def rules(self, game: "AnyGame") -> dict[str, str]:
        return game.complete_rules(self.chosen_rules())


def _read_option(argument: str, rest: list[str]) -> tuple[str, str]:
    """An option's name and value. The value follows `=`, or is taken from `rest`."""
    written, equals, value = argument.partition("=")
    name = _full_name(written)
    if name is None or (name in FLAGS and equals):
        raise UsageProblem("usage-unknown-option", option=argument if name else written)
    if name in FLAGS or equals:
        return name, value
    if name in WITH_OPTIONAL_VALUES and not (rest and _is_like_a_value(rest[0])):
        return name, ""
    if not rest:
        raise UsageProblem("usage-needs-value", option=f"--{name}")
    return name, rest.pop(0)


def _is_like_a_value(word: str) -> bool:
    is_an_option = word.startswith("-")
    return not is_an_option and (
        word[:1].isdecimal() or word == "localhost" or bool({*word} & {*":."})
    )


def _full_name(written: str) -> str | None:
    """A name may be cut short, as long as it fits only one option."""
    if written in SHORT_FORMS:
        return SHORT_FORMS[written]
    if not written.startswith("--"):
        return None
    start = written.removeprefix("--")
    fitting = [
        name for name in (*FLAGS, *WITH_VALUES, *WITH_OPTIONAL_VALUES) if name.startswith(start)
    ]
    if start in fitting:
        return start
    return fitting[0] if len(fitting) == 1 else None
