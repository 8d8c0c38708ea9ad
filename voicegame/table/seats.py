"""Who plays, and how a table is set."""

import unicodedata
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from voicegame.core.commands import LEVELS
from voicegame.core.messages import Listing, UsageProblem
from voicegame.games.catalogue import SEATS_IN_ANY_GAME

NAME_LIMIT = 40
# Control codes, lone surrogates and the line and paragraph separators.
UNPRINTABLE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class Seat(Struct, frozen=True):
    name: str = ""  # people may stay nameless
    bot: str | None = None  # the level
    language: str | None = None  # otherwise the table's
    little: bool = False  # the help level for a small child
    kept_for: "Seat | None" = None  # the person who left it to this bot
    person: str = ""  # the id of the profile; a bot or a nameless player has none
    # Somebody asked for the language, but it may not have been this person.
    language_is_a_guess: bool = False


class Setup(Struct, frozen=True):
    game: str
    seats: tuple[Seat, ...]
    rules: dict[str, str]
    first: int = 0
    day: str = ""  # an ISO date, for the game of that day
    is_a_first_try: bool = False  # at that game, and so the one that counts

    @property
    def humans(self) -> list[int]:
        """The seats that no bot has."""
        return [index for index, seat in enumerate(self.seats) if not seat.bot]


def printable(text: str) -> str:
    """Text that cannot steer a terminal or a synthesiser, on one line."""
    return "".join(
        " " if character.isspace() else character
        for character in text
        if character.isspace()
        or not (
            unicodedata.category(character) in UNPRINTABLE_CATEGORIES
            or unicodedata.bidirectional(character) in DIRECTION_CONTROLS
        )
    )


def clean_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    if not name:
        raise UsageProblem("name-empty")
    if len(name) > NAME_LIMIT:
        raise UsageProblem("name-too-long", limit=NAME_LIMIT)
    return name


def check_names(seats: tuple[Seat, ...]) -> None:
    seen = set()
    for name in (seat.name for seat in seats if seat.name):
        if name.lower() in seen:
            raise UsageProblem("name-taken", name=name)
        seen.add(name.lower())


def parse_seats(
    text: str, language_tag: Callable[[str], str], allowed: range = SEATS_IN_ANY_GAME
) -> tuple[Seat, ...]:
    """Read `Ana,Ben:de,bot:hard`. Bots are named later, in the table's language."""
    entries = text.split(",")
    if len(entries) not in allowed:
        raise UsageProblem("seat-count", count=len(entries), low=allowed[0], high=allowed[-1])
    seats = tuple(_parse_seat(entry, language_tag) for entry in entries)
    check_names(seats)
    return seats


def name_bots(setup: Setup, bot_names: tuple[str, ...]) -> Setup:
    taken = {seat.name.lower() for seat in setup.seats}
    free = (name for name in bot_names if name.lower() not in taken)
    seats = (replace(s, name=next(free)) if s.bot and not s.name else s for s in setup.seats)
    return replace(setup, seats=tuple(seats))


def _parse_seat(entry: str, language_tag: Callable[[str], str]) -> Seat:
    name, colon, suffix = (part.strip() for part in entry.partition(":"))
    if name.lower() != "bot":
        return Seat(clean_name(name), language=language_tag(suffix) if colon else None)
    level = suffix.lower() if colon else "normal"
    if level not in LEVELS:
        raise UsageProblem("usage-unknown-level", given=suffix, choices=Listing(LEVELS, "or"))
    return Seat(bot=level)


def with_seat(setup: Setup, index: int, seat: Seat) -> Setup:
    return replace(setup, seats=(*setup.seats[:index], seat, *setup.seats[index + 1 :]))
