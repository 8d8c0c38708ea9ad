"""People's names, which no list can hold: words that are nothing else, in a name's place."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.commands import Command, Common, Naming, Party, Person
from voicegame.language.files import WordKind
from voicegame.language.names import who_is_meant
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.pieces import Piece

MOST_WORDS_IN_A_NAME = 3
LANGUAGES = (Common.IN_LANGUAGE, Common.SPEAK)
ABOUT_A_PERSON = (
    Common.RENAME,
    Common.FORGET,
    Common.LITTLE,
    Common.NOT_LITTLE,
    Common.COME_BACK,
    Common.JOIN,
)


def with_people(pieces: list[Piece], question: OpenQuestion, *, spoken: bool) -> list[Piece]:
    """The same pieces, with an introduction or a list of people made into a command."""
    is_a_list = Common.PARTY in question.expects and any(WordKind.AND in p.kinds for p in pieces)
    if not is_a_list and (about := _with_a_person(pieces, question, spoken=spoken)) is not None:
        return about
    if Common.FIRST_NAME in question.expects:
        pieces = _with_introduction(pieces, question, spoken=spoken)
    if Common.PEOPLE in question.expects and not spoken and _is_one_name(pieces):
        alone = Party(Common.PARTY, people=(Person(_name_of(pieces, spoken=False)),))
        return [Piece(pieces[0].words, alone, matched=2)]
    if Common.PARTY in question.expects:
        pieces = _with_party(pieces, question.scope.known, spoken=spoken)
    return [_without_command(piece) if _lacks_its_name(piece) else piece for piece in pieces]


def _with_a_person(
    pieces: list[Piece], question: OpenQuestion, *, spoken: bool
) -> list[Piece] | None:
    """For "forget Tom" or "Kofi joins", where the name is no seat's. None for other sentences."""
    asking = next((p for p in pieces if p.command and p.command.verb in ABOUT_A_PERSON), None)
    if not (asking and asking.command):
        return None
    verb, number = asking.command.verb, asking.command.number
    others = [piece for piece in pieces if piece is not asking]
    name, used = (
        _known_name(others, question.scope.known)
        if number is None or verb is Common.JOIN
        else ("", [])
    )
    if verb is Common.RENAME and number:  # the spelling tells whether that seat is surely meant
        name = _known_name([Piece((word,)) for word in asking.words], question.scope.known)[0]
    strangers = [piece for piece in others if piece not in used and _could_be_a_name(piece)]
    new_name = ""
    if verb is Common.JOIN and not name and len(strangers) == 1:
        name, used = _name_of(strangers, spoken=spoken), strangers
    elif verb is Common.RENAME and (name or number):
        new = _run_of_names([piece for piece in others if piece not in used], spoken=spoken)
        new_name, used = _name_of(new, spoken=spoken), [*used, *new]
    if not used:
        return None
    command = Naming(verb, number, name=name, new_name=new_name)
    whole = replace(asking, command=command, is_weak=False, matched=asking.matched + len(used))
    return [whole if piece is asking else piece for piece in pieces if piece not in used]


def _known_name(pieces: list[Piece], known: tuple[str, ...]) -> tuple[str, list[Piece]]:
    """The first words that could mean somebody known, the most of several, and their pieces."""
    for start in range(len(pieces)):
        for end in range(len(pieces), start, -1):
            words = [word for piece in pieces[start:end] for word in piece.words]
            written = " ".join(word.written for word in words if word.written)
            plain = " ".join(word.text for word in words)
            if who_is_meant(plain, known).places:
                return written if who_is_meant(written, known).places else plain, pieces[start:end]
    return "", []


def _run_of_names(pieces: list[Piece], *, spoken: bool) -> list[Piece]:
    """From the first word that could be a name to the last, as in "to Uncle Bob, please"."""
    places = [
        place
        for place, piece in enumerate(pieces)
        if _could_be_a_name(piece)
        or (piece.command and piece.command.verb is Common.PLAYER)
        or (place and not spoken and piece.words[0].written.istitle())
    ]
    return pieces[places[0] : places[-1] + 1] if places else []


def _lacks_its_name(piece: Piece) -> bool:
    """These have weak cues, such as "is little", that mean nothing until a name is found."""
    return piece.is_weak and bool(piece.command and piece.command.verb in ABOUT_A_PERSON)


def _without_command(piece: Piece) -> Piece:
    return replace(piece, command=None, is_weak=False)


def _with_introduction(pieces: list[Piece], question: OpenQuestion, *, spoken: bool) -> list[Piece]:
    starts = [n + 1 for n, piece in enumerate(pieces) if WordKind.INTRODUCTION in piece.kinds]
    is_asked = question.expects[0] is Common.FIRST_NAME
    letters = [word.text for piece in pieces[max(starts, default=0) :] for word in piece.words]
    if is_asked and len(letters) > 1 and all(len(w) == 1 and w.isascii() for w in letters):
        spelt = Command(Common.FIRST_NAME, option="".join(letters).capitalize())
        return [Piece(pieces[-1].words, spelt, matched=2)]
    if not starts and not (is_asked and spoken and all(map(_could_be_a_name, pieces))):
        return pieces
    start = starts[-1] if starts else 0
    # After "my name is", even an everyday word is a name: Will, Hope, Honey.
    name = [piece for piece in pieces[start:] if piece.clause == pieces[start].clause]
    words = tuple(word for piece in name for word in piece.words)
    if not 0 < len(words) <= MOST_WORDS_IN_A_NAME:
        return pieces
    command = Command(Common.FIRST_NAME, option=_name_of(name, spoken=spoken))
    return [Piece(words, command, matched=2, clause=name[0].clause)]


def _with_party(pieces: list[Piece], known: tuple[str, ...], *, spoken: bool) -> list[Piece]:
    """Two or more people with "and" among them. Speech has no commas, so each word is a name."""
    people: list[list[Piece]] = []
    for before, piece, after in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
        # Any first word has a capital, but "Will and Tom" can only begin with a name.
        may_be_first = before is not None or (after is not None and WordKind.AND in after.kinds)
        is_capitalised = may_be_first and not spoken and piece.words[0].written.istitle()
        is_known = bool(_known_name([piece], known)[0])
        is_a_proper_noun = (is_capitalised or is_known) and piece.is_only(WordKind.NEUTRAL)
        if WordKind.PERSON in piece.kinds or is_a_proper_noun or _could_be_a_name(piece):
            goes_on = people and people[-1][-1] is before and not piece.words[0].after_a_break
            is_a_name = WordKind.PERSON not in piece.kinds
            if goes_on and is_a_name and not (spoken and _could_be_a_name(people[-1][-1])):
                people[-1].append(piece)
            else:
                people.append([piece])
    members = [piece for person in people for piece in person]
    counted = any(p.command and p.command.verb is Common.NUMBER for p in pieces) or any(
        p.command and p.command.verb is Common.PEOPLE and p.command.number for p in pieces
    )
    joined = any(WordKind.AND in piece.kinds for piece in pieces)
    languages = _said_of(people, pieces, LANGUAGES)
    little = _said_of(people, pieces, (Common.LITTLE,))
    starts = _said_of(people, pieces, (Common.FIRST,))
    members += (*languages.values(), *little.values(), *starts.values())
    with_bots = any(p.command and p.command.verb is Common.BOTS for p in pieces)
    fewest = 1 if with_bots or languages else 2
    is_a_list = joined or bool(languages) or (spoken and len(members) == len(pieces))
    if len(people) < fewest or counted or not is_a_list:
        return pieces
    seated: list[Person] = []
    starters: list[Piece] = []
    for place, words in enumerate(people):
        name = _name_of([p for p in words if WordKind.PERSON not in p.kinds], spoken=spoken)
        said = languages[place].command if place in languages else None
        person = Person(name, said.option if said else "", place in little)
        if name and (person != Person(name) or place in starts) and Person(name) in seated:
            seated[seated.index(Person(name))] = person  # "Mia and Oma. Oma speaks German."
        else:
            seated.append(person)
        if place in starts:
            first_seat = Command(Common.FIRST, seated.index(person) + 1)
            starters.append(replace(starts[place], command=first_seat, is_weak=False, matched=2))
    party = Piece(members[0].words, Party(Common.PARTY, people=tuple(seated)), matched=2)
    first = pieces.index(members[0])
    rest = [piece for piece in pieces[first:] if piece not in members]
    return [*pieces[:first], replace(party, clause=members[0].clause), *rest, *starters]


def _said_of(
    people: list[list[Piece]], pieces: list[Piece], verbs: tuple[Common, ...]
) -> dict[int, Piece]:
    """Such as a language, by the place in the list of whoever was named before it."""
    found = {}
    for at, piece in enumerate(pieces):
        earlier = [place for place, person in enumerate(people) if person[0] in pieces[:at]]
        if earlier and piece.command and piece.command.verb in verbs:
            found[earlier[-1]] = piece
    return found


def _is_one_name(pieces: list[Piece]) -> bool:
    """Without its capital, it is more likely a slip of the fingers."""
    return len(pieces) == 1 and pieces[0].is_unknown and pieces[0].words[0].written.istitle()


def _could_be_a_name(piece: Piece) -> bool:
    return piece.is_unknown or bool(piece.command and piece.command.verb is Common.FIRST_NAME)


def _name_of(pieces: Sequence[Piece], *, spoken: bool) -> str:
    listed = (p.command for p in pieces if p.command and p.command.verb is Common.FIRST_NAME)
    has_more_words = any(len(piece.words) > 1 for piece in pieces)  # as "I'm Mia" has
    if (spoken or has_more_words) and len(pieces) == 1 and (known := next(listed, None)):
        return known.option
    written = [word.written for piece in pieces for word in piece.words if word.written]
    return " ".join(word.capitalize() if word.islower() else word for word in written)
