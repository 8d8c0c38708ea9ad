"""Turns what a sentence says of people into commands: for a table being set, or for one person."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.commands import OLDEST_LITTLE, Command, Common, Naming, Party, Person, Presence
from voicegame.language.files import FORM_KINDS, WordKind
from voicegame.language.names import who_is_meant
from voicegame.understanding.mentions import (
    COMINGS_AND_GOINGS,
    REMARKS,
    Mention,
    Mentions,
    opens_with_and,
)
from voicegame.understanding.name_words import (
    MOST_WORDS_IN_A_NAME,
    can_be_a_name,
    has_a_capital,
    is_a_greeting,
    is_surely_a_name,
    known_name,
    name_of,
)
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.pieces import Piece, verb_of

BY_NAME = (Common.FORGET, Common.LITTLE, Common.NOT_LITTLE, Common.COME_BACK, Common.JOIN)
CHANGES_A_SEAT = (
    *(Common.LEAVE, Common.GIVE_UP, Common.JOIN),
    *(Common.LITTLE, Common.AGE, Common.SEAT_LANGUAGE),
)
CORRECTS = (WordKind.REGRET, WordKind.PROTEST)
# Of these, a list of people has no more need once it has been read.
JOINTS = (*CORRECTS, WordKind.NEUTRAL, WordKind.INTRODUCTION, WordKind.GROUP)


def with_people(pieces: list[Piece], question: OpenQuestion, *, spoken: bool) -> list[Piece]:
    """The same pieces, with those that are about people made into commands."""
    if not pieces:
        return pieces
    for read in (_spelt_name, _new_name, _party, _own_name, _about_a_name):
        if found := read(pieces, question, spoken=spoken):
            return found
    return [_if_it_stands(piece, pieces) for piece in pieces]


def _party(pieces: list[Piece], question: OpenQuestion, *, spoken: bool) -> list[Piece] | None:
    end = next((n for n, p in enumerate(pieces) if n and p.is_only(WordKind.BECAUSE)), len(pieces))
    is_a_choice = any(piece.is_only(WordKind.EITHER) for piece in pieces)
    if Common.PARTY not in question.expects or is_a_choice:
        return None
    read = Mentions(pieces[:end], question, spoken=spoken)
    people, rest = _each_once(read.people), read.rest
    if not people and _asks_who(question) and _is_one_capitalised_word(pieces, spoken=spoken):
        guess = Party(
            Common.PARTY, people=(Person(name_of(pieces, spoken=False)),), is_a_guess=True
        )
        return [Piece(pieces[0].words, guess, matched=2)]
    for piece in rest if people else ():
        if (
            piece.command
            and piece.command.verb is Common.PEOPLE
            and (count := piece.command.number)
        ):
            is_more = opens_with_and(pieces[: pieces.index(piece)][::-1])  # "and my two kids"
            people += (Mention() for _ in range(min(count, 99) - (not is_more) * len(people)))
    are_all_away = people and all(Common.LEAVE in p.remarks and not p.seat for p in people)
    if are_all_away and any(verb_of(piece) is Common.NUMBER for piece in rest):
        return rest  # "two, Dad's not playing"
    if not _is_about_the_table(people, rest, pieces, question, spoken=spoken):
        return None
    party = Party(Common.PARTY, people=tuple(map(_person, people)), is_whole=_is_whole(people))
    if party.is_whole:
        party = replace(party, says_more=_says_more(rest, pieces, spoken=spoken))
    else:
        party = replace(
            party,
            # "Tom is learning German", "everyone but Tom"
            is_a_guess=any(piece.is_unknown or piece.is_only(WordKind.TALK) for piece in rest),
            changes_the_last_table=any(verb_of(piece) is Common.REMATCH for piece in rest),
        )
    commands: list[Command] = [party]
    for place, person in enumerate(people, 1):
        if Common.FIRST in person.remarks:
            by_name = Naming(Common.FIRST, None if person.name else person.seat, name=person.name)
            commands.append(Command(Common.FIRST, place) if party.is_whole else by_name)
    start = next(n for n, piece in enumerate(pieces) if piece not in rest)
    own = [Piece(pieces[start].words, c, is_cue=True, matched=2) for c in commands]
    own = [replace(piece, clause=len(pieces) + 1 + n) for n, piece in enumerate(own)]
    kept = [replace(p, matched=max(p.matched, 2)) if p.command else p for p in rest if _adds(p)]
    is_earlier = [any(p.words == other.words for other in pieces[:start]) for p in kept]
    return [*kept[: sum(is_earlier)], *own, *kept[sum(is_earlier) :]]


def _says_more(rest: list[Piece], pieces: list[Piece], *, spoken: bool) -> bool:
    """Than a list of names does, as "Tom and Ben are twins" and "kettle and toaster" do."""
    has_odd_words = any(p.is_unknown and p.words[0].written.islower() for p in pieces)
    has_other_words = any(not p.command and p.kinds.isdisjoint(CORRECTS) for p in rest)
    return has_other_words or (has_odd_words and not spoken)


def _is_about_the_table(
    people: list[Mention],
    rest: list[Piece],
    pieces: list[Piece],
    question: OpenQuestion,
    *,
    spoken: bool,
) -> bool:
    """Rather than an answer to "Who starts?", a count, an introduction or talk."""
    said = {verb for person in people for verb in person.remarks}
    is_denied = any(
        piece.is_only(WordKind.NEGATION) and WordKind.WITHOUT not in piece.kinds for piece in pieces
    )
    is_a_pick = Common.PLAYER in question.expects and all(p.seat or not p.name for p in people)
    seats_nobody = all(p.is_a_group and Common.JOIN not in p.remarks for p in people)
    if seats_nobody or (is_a_pick and is_denied and Common.LEAVE in said):
        return False
    is_counted = any(verb_of(piece) is Common.NUMBER for piece in rest)
    if said - {Common.FIRST}:
        return any(p.name or p.seat or not p.is_me for p in people) or len(people) > 1
    if _asks_a_name(question) or (is_a_pick and any(person.seat for person in people)):
        return False
    if len(people) > 1:
        if any(piece.is_only(WordKind.AND) for piece in pieces):
            return True
        has_commas = any(piece.words[0].after_a_break for piece in pieces)
        if not _asks_who(question):  # "Shush, Lily" and "what's my streak" are no lists
            known = (*question.scope.known, *question.scope.names)
            are_known = all(who_is_meant(person.name, known).places for person in people)
            return not rest and (are_known or (len(people) > 2 and (has_commas or spoken)))
        return has_commas or not any(map(_adds, rest))
    (person,) = people
    if said or any(verb_of(piece) is Common.BOTS and _adds(piece) for piece in rest):
        return not person.seat and (bool(person.name) or not said)
    # One unknown word without a capital is more likely a slip of the fingers.
    is_a_slip = not spoken and any(p.is_unknown and p.words[0].written.islower() for p in pieces)
    return (
        bool(person.name) and _asks_who(question) and not (is_a_slip or is_counted or person.is_me)
    )


def _asks_a_name(question: OpenQuestion) -> bool:
    return question.expects[:1] == (Common.FIRST_NAME,)


def _asks_who(question: OpenQuestion) -> bool:
    return Common.PEOPLE in question.expects and "names" in question.scope.topics


def _is_whole(people: list[Mention]) -> bool:
    """Whether it lists everyone, and does not only tell of some who are there already."""
    if any(verb in person.remarks for person in people for verb in COMINGS_AND_GOINGS):
        return False
    bare = [person for person in people if not person.remarks]
    return len(bare) == len(people) or any(not person.seat for person in bare) or len(bare) > 1


def _each_once(people: list[Mention]) -> list[Mention]:
    """For "Mia and Oma. Oma speaks German"."""
    once: list[Mention] = []
    for person in people:
        same = (p for p in once if p.name and p.name.lower() == person.name.lower())
        if (person.remarks or not person.follows_and) and (earlier := next(same, None)):
            earlier.remarks |= person.remarks
        else:
            once.append(person)
    return once


def _person(mention: Mention) -> Person:
    said = mention.remarks
    presence = Presence.JOINS if Common.JOIN in said else Presence.HERE
    return Person(
        mention.name,
        language=said[Common.IN_LANGUAGE].option if Common.IN_LANGUAGE in said else "",
        little=True if Common.LITTLE in said else False if Common.NOT_LITTLE in said else None,
        is_young=Common.AGE in said and int(said[Common.AGE].option) <= OLDEST_LITTLE,
        presence=Presence.GONE if Common.LEAVE in said else presence,
        seat=mention.seat,
        is_me=mention.is_me,
        is_a_group=mention.is_a_group,
    )


def _adds(piece: Piece) -> bool:
    """Whether a piece beside a list of people is another command, or a reason for doubt."""
    if piece.command:
        is_spent = verb_of(piece) in (Common.PEOPLE, Common.NUMBER, Common.REMATCH, Common.AGE)
        return not (piece.is_weak or is_spent or verb_of(piece) in (Common.YES, Common.NO))
    return piece.kinds.isdisjoint((*JOINTS, WordKind.PERSON))


def _is_one_capitalised_word(pieces: list[Piece], *, spoken: bool) -> bool:
    return (
        not spoken
        and len(pieces) == 1
        and not pieces[0].command
        and pieces[0].words[0].written.istitle()
        and len(pieces[0].words) == 1
    )


def _spelt_name(pieces: list[Piece], question: OpenQuestion, *, spoken: bool) -> list[Piece] | None:
    start = max(
        (n + 1 for n, p in enumerate(pieces) if WordKind.INTRODUCTION in p.kinds), default=0
    )
    letters = [word.text for piece in pieces[start:] for word in piece.words]
    is_spelt = len(letters) > 1 and all(len(letter) == 1 and letter.isascii() for letter in letters)
    if not (is_spelt and _asks_a_name(question)):
        return None
    spelt = Command(Common.FIRST_NAME, option="".join(letters).capitalize())
    return [Piece(pieces[-1].words, spelt, matched=2)]


def _own_name(pieces: list[Piece], question: OpenQuestion, *, spoken: bool) -> list[Piece] | None:
    """After "my name is", any word is a name. In a game, "call me later" must stay talk."""
    is_asked = _asks_a_name(question)
    is_expected = is_asked or Common.PARTY in question.expects
    introductions = [p for p in pieces if WordKind.INTRODUCTION in p.kinds or is_a_greeting(p)]
    name, others = pieces if is_asked and spoken and all(map(can_be_a_name, pieces)) else [], []
    if introductions:
        at = pieces.index(lead := introductions[-1])
        before, later = pieces[:at], pieces[at + (not is_a_greeting(lead)) :]
        name = [piece for piece in later if piece.clause == later[0].clause]
        others = [*before, *later[len(name) :]]
        is_name_like = _is_a_name(name[:1], spoken=spoken) and bool(name)
        is_firm = len(lead.words) > 1 if is_expected else spoken and len(name) == 1
        is_small = name and name[-1].words[-1].written.islower() and has_a_capital(lead)
        if is_small and not (spoken or is_asked) and WordKind.PERSON in lead.kinds:
            return None  # "I'm tired"
        if not is_name_like and before and is_surely_a_name(before[-1]):  # as Korean has it
            name, others = before[-1:], before[:-1]
        elif is_name_like and not is_asked:
            name = _trimmed(name, spoken=spoken)
        elif not is_asked and not (is_firm and all(p.is_weak or not p.command for p in name)):
            return None  # "I'm ready"
    if not is_expected and any(p.is_only(WordKind.NEGATION) or p.is_unknown for p in others):
        return None
    words = tuple(word for piece in name for word in piece.words)
    if not 0 < len(name_of(name, spoken=spoken).split()) <= MOST_WORDS_IN_A_NAME:
        return None
    command = Command(Common.FIRST_NAME, option=name_of(name, spoken=spoken))
    more = [p for p in others if p.command and not p.is_weak and p.matched > 1 and not is_asked]
    return [Piece(words, command, is_cue=True, matched=3, clause=name[0].clause), *more]


def _new_name(pieces: list[Piece], question: OpenQuestion, *, spoken: bool) -> list[Piece] | None:
    """For "rename Tom to Uncle Bob" and "call Anna Lena Oma Inge"."""
    asking = next((piece for piece in pieces if verb_of(piece) is Common.RENAME), None)
    if not (asking and asking.command):
        return None
    others, number = [piece for piece in pieces if piece is not asking], asking.command.number
    # With a seat, the spelling still tells whether that seat is surely meant.
    name, used = _somebody_known(
        [Piece((w,)) for w in asking.words] if number else others, question
    )
    later = others if number else others[others.index(used[-1]) + 1 :] if used else []
    new = _trimmed(later, spoken=spoken)
    left = [piece for piece in others if piece not in (*used, *new)]
    is_talk = asking.is_weak and not (new and all(p.is_only(WordKind.NEUTRAL) for p in left))
    if is_talk or not (name or new):
        return None
    command = Naming(Common.RENAME, number, name=name, new_name=name_of(new, spoken=spoken))
    return _in_place_of(asking, command, pieces, [p for p in others if p not in left])


def _about_a_name(
    pieces: list[Piece], question: OpenQuestion, *, spoken: bool
) -> list[Piece] | None:
    """For "forget Tom" or "Kofi joins", where the name need be no seat's."""
    asking = next((piece for piece in pieces if verb_of(piece) in BY_NAME), None)
    if not (asking and asking.command):
        return None
    verb, number = asking.command.verb, asking.command.number
    if number and verb is not Common.JOIN:
        return None
    others = [piece for piece in pieces if piece is not asking]
    own = [piece for piece in others if piece.clause == asking.clause]
    name, used = _somebody_known(own, question)
    if verb is Common.JOIN and not name and (used := _trimmed(own, spoken=spoken)):
        name = name_of(used, spoken=spoken) if len(used) <= (1 if spoken else 2) else ""
    # In "forget about Tom's voice", it is not Tom who is to be forgotten.
    later = (p for p in pieces[pieces.index(asking) + 1 :] if p in own and p not in used)
    is_about_more = any(piece.kinds.isdisjoint(FORM_KINDS) for piece in later)
    if not name or (verb is Common.FORGET and is_about_more):
        return None
    found = _in_place_of(asking, Naming(verb, number, name=name), pieces, used)
    return [_if_it_stands(piece, found) for piece in found]


def _somebody_known(pieces: list[Piece], question: OpenQuestion) -> tuple[str, list[Piece]]:
    """The first words that could mean somebody who is seated or known, and their pieces."""
    names = (*question.scope.known, *question.scope.names)
    for start in range(len(pieces)):
        if own := list(known_name(pieces[start:], names)):
            words = [word for piece in own for word in piece.words]
            written = " ".join(word.written for word in words if word.written)
            is_as_written = who_is_meant(written, names).places
            return written if is_as_written else " ".join(word.text for word in words), own
    return "", []


def _in_place_of(
    asking: Piece, command: Command, pieces: list[Piece], used: list[Piece]
) -> list[Piece]:
    whole = replace(asking, command=command, is_weak=False, matched=asking.matched + len(used))
    return [whole if piece is asking else piece for piece in pieces if piece not in used]


def _trimmed(pieces: list[Piece], *, spoken: bool) -> list[Piece]:
    """From the first word that could be a name to the last, as in "to Uncle Bob, please"."""
    capitals = [n for n, piece in enumerate(pieces) if not spoken and has_a_capital(piece)]
    places = [n for n, piece in enumerate(pieces) if can_be_a_name(piece) or n in capitals]
    return pieces[places[0] : places[-1] + 1] if places else []


def _is_a_name(pieces: Sequence[Piece], *, spoken: bool) -> bool:
    return all(can_be_a_name(p) or (not spoken and has_a_capital(p)) for p in pieces)


def _if_it_stands(piece: Piece, pieces: Sequence[Piece]) -> Piece:
    """What is said of a person counts only with the person, and with nothing else in its clause."""
    if not (command := piece.command):
        return piece
    is_nobodys_age = command.verb is Common.AGE and command.number is None
    if is_nobodys_age and piece.matched == 2 and piece is not pieces[0] and not piece.kinds:
        count = Command(Common.NUMBER, int(command.option))  # "it is three"
        return replace(piece, command=count, matched=1)
    lacks_its_name = command.verb in (*BY_NAME, Common.RENAME, Common.LEAVE) and piece.is_weak
    lacks_its_name |= command.verb is Common.IN_LANGUAGE and piece.matched > 2  # "he speaks German"
    is_only_me = command == Command(Common.PEOPLE) and piece.matched == 1
    is_one_of_several = is_only_me and any(other.is_only(WordKind.AND) for other in pieces)
    if lacks_its_name or is_one_of_several:  # "me and the gang" does not say how many
        return replace(piece, command=None, is_weak=False)
    goes_on = any(
        other.clause == piece.clause and verb_of(other) not in REMARKS and not _is_empty(other)
        for other in pieces[pieces.index(piece) + 1 :]
    )
    is_no_child = command.verb is Common.AGE and int(command.option) > OLDEST_LITTLE
    if is_no_child or (command.verb in CHANGES_A_SEAT and goes_on):  # "Ben is leaving the bees"
        return Piece(piece.words, kinds=frozenset({WordKind.TALK}), clause=piece.clause)
    return piece


def _is_empty(piece: Piece) -> bool:
    return piece.is_only(WordKind.NEUTRAL) or piece.is_only(WordKind.BECAUSE)
