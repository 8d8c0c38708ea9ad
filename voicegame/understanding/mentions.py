"""Reads a sentence as a list of people, each with what is said of them.

No list can hold all names, so a name is known by its place. The sentence is cut into entries at
each comma and "and". A word that is nothing else is a name, and so is any word that fills an entry.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from voicegame.core.commands import Command, Common, Verb
from voicegame.language.files import WordKind
from voicegame.understanding.name_words import (
    can_be_a_name,
    has_a_capital,
    has_no_case,
    is_a_greeting,
    is_surely_a_name,
    known_name,
    name_of,
    with_known_names,
)
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.pieces import Piece, verb_of

# What can be said of a person, and the verb under which a mention keeps it.
REMARKS: dict[Verb, Verb] = {
    **dict.fromkeys((Common.IN_LANGUAGE, Common.SPEAK, Common.SEAT_LANGUAGE), Common.IN_LANGUAGE),
    **dict.fromkeys((Common.JOIN, Common.COME_BACK), Common.JOIN),
    **{v: v for v in (Common.LITTLE, Common.NOT_LITTLE, Common.AGE, Common.LEAVE, Common.FIRST)},
}
BEFORE_A_NAME = {
    WordKind.WITHOUT: Common.LEAVE,
    WordKind.ADDING: Common.JOIN,
    WordKind.SMALL: Common.LITTLE,
}
# Said once, these hold for both of "Tom and Ana".
COMINGS_AND_GOINGS = (Common.LEAVE, Common.JOIN)
# "Tom and Ana and start" names two people.
SETS_THE_TABLE = (Common.GAME, Common.BOTS, Common.NUMBER, Common.START, Common.YES, Common.NO)


@dataclass(eq=False)
class Mention:
    name: str = ""  # empty for "me" and "my mum"
    seat: int | None = None  # from 1
    is_me: bool = False
    is_a_relative: bool = False  # as in "my wife Sarah"
    is_a_group: bool = False  # as in "Tom and the kids"
    follows_and: bool = False
    remarks: dict[Verb, Command] = field(default_factory=dict)
    shared: set[Verb] = field(default_factory=set)  # those that may hold for the person before

    def note(self, remark: Command, *, may_be_shared: bool = False) -> None:
        self.remarks[REMARKS[remark.verb]] = remark
        if may_be_shared and remark.verb is not Common.FIRST:
            self.shared.add(REMARKS[remark.verb])


@dataclass
class Entry:
    pieces: list[Piece]
    follows_and: bool = False
    precedes_and: bool = False

    @property
    def is_listed(self) -> bool:
        return self.follows_and or self.precedes_and


class Mentions:
    """`people` are in the order of the sentence. `rest` are the pieces that are about nobody."""

    def __init__(self, pieces: Sequence[Piece], question: OpenQuestion, *, spoken: bool) -> None:
        self.people: list[Mention] = []
        self.rest: list[Piece] = []
        self._seated, self._spoken = question.scope.names, spoken
        pieces = with_known_names(pieces, (*self._seated, *question.scope.known))
        self._first = pieces[0]
        self._has_capitals = not spoken and any(map(has_a_capital, pieces[1:]))
        self._has_a_person = any(is_surely_a_name(p) or _is_nameless(p) for p in pieces)
        self._coming: Command | None = None  # a remark that is waiting for its person
        if opens_with_and(pieces) and self._seated and all(self._seated):  # "oh, and Lucy too"
            self._coming = Command(Common.JOIN)
        self._corrects = False
        for entry in _entries(pieces):
            self._read(entry)
        self._name_the_nameless()
        self._share_remarks()

    def _read(self, entry: Entry) -> None:
        pieces, names = entry.pieces, [] if self._is_an_aside(entry) else self._names_in(entry)
        own: Mention | None = None  # the latest of this entry
        holds_for_all = self._coming and REMARKS[self._coming.verb] in COMINGS_AND_GOINGS
        if self.people and not (entry.follows_and and holds_for_all):
            self._coming = None
        for at, piece in enumerate(pieces):
            before, later = pieces[at - 1] if at else None, pieces[at + 1 :]
            name_follows = any(p in names or _is_nameless(p) for p in later)
            remark = None if piece in names else _remark(piece, name_follows=name_follows)
            if piece in names:
                own = self._add_name(piece, before, own, entry, names)
            elif _is_nameless(piece) and (nameless := self._add_nameless(piece, entry, names)):
                own = nameless
                if remark:  # "the little one"
                    own.note(remark)
            elif piece.is_only(WordKind.GROUP) and not names and _is_a_subject(entry, later):
                own = self._add(Mention(is_a_group=True), entry, is_first=own is None)
            elif remark and before and before.is_only(WordKind.NEGATION):
                self.rest = [other for other in self.rest if other is not before]
            elif remark and remark.number and verb_of(piece) in REMARKS:
                self._coming = None
                own = self._add(self._in_seat(remark.number), entry, is_first=own is None)
                own.note(remark, may_be_shared=True)
            elif remark and name_follows and self._comes_first(piece, later, own):
                self._coming = remark
            elif remark and self.people and (own or verb_of(piece) in REMARKS):
                is_its_verb = own is not None and not _is_a_tag(piece)
                self.people[-1].note(remark, may_be_shared=is_its_verb)
            else:
                self._corrects |= WordKind.REGRET in piece.kinds and bool(self.people)
                if verb_of(piece) is Common.REMATCH:  # "same again, plus Opa"
                    self._coming = Command(Common.JOIN)
                self.rest.append(piece)

    def _is_an_aside(self, entry: Entry) -> bool:
        """What is typed after somebody's coming or going, as in "Jack can't play, too tired"."""
        said = self.people[-1].remarks if self.people else {}
        follows_news = any(verb in said for verb in COMINGS_AND_GOINGS)
        names_somebody = any(
            has_a_capital(p) or verb_of(p) in (*REMARKS, Common.PLAYER, Common.FIRST_NAME)
            for p in entry.pieces
        )
        return follows_news and not (self._spoken or entry.is_listed or names_somebody)

    def _comes_first(self, remark: Piece, later: list[Piece], own: Mention | None) -> bool:
        """Whether it is about the name after it: "without Tom", "Pepe y Lola empieza Pepe"."""
        ends_on_a_name = len(later) == 1 and known_name(later, [p.name for p in self.people])
        return (
            own is None or verb_of(remark) not in (*REMARKS, Common.NUMBER) or bool(ends_on_a_name)
        )

    def _names_in(self, entry: Entry) -> list[Piece]:
        pieces = entry.pieces
        end = next((n for n, p in enumerate(pieces) if n and verb_of(p) in REMARKS), len(pieces))
        start = max(
            (n + 1 for n, p in enumerate(pieces[: end - 1]) if _leads_to_a_name(p)), default=0
        )
        subject = pieces[start:end]
        if all(self._can_fill(piece, entry, is_alone=len(subject) == 1) for piece in subject):
            is_introduced = start or end < len(pieces)
            if self._has_a_person or is_introduced or not self._spoken or len(pieces) == 1:
                return [*subject, *filter(self._stands_out, pieces[:start] + pieces[end:])]
        counted = [b for a, b in pairwise(pieces) if verb_of(a) is Common.NUMBER and b.is_unknown]
        counted += (b for a, b in pairwise(pieces) if a in counted and not b.words[0].written)
        return [piece for piece in pieces if self._stands_out(piece) and piece not in counted]

    def _stands_out(self, piece: Piece) -> bool:
        """Whether it is a name even among other words."""
        if piece.is_unknown:
            return not (self._has_capitals and piece.words[0].written.islower())
        is_marked = self._has_capitals and has_a_capital(piece) and piece is not self._first
        is_marked |= has_no_case(piece)
        is_a_title = WordKind.TITLE in piece.kinds
        return is_surely_a_name(piece) or is_a_title or (can_be_a_name(piece) and is_marked)

    def _can_fill(self, piece: Piece, entry: Entry, *, is_alone: bool) -> bool:
        """Whether it is a name, or part of one, where nothing else stands beside it."""
        if can_be_a_name(piece):
            return True
        if WordKind.PARTICLE in piece.kinds:
            return piece is not entry.pieces[0] and piece is not entry.pieces[-1]
        if len(piece.words) > 1 or _is_nameless(piece) or WordKind.REGRET in piece.kinds:
            return False
        stands_in_a_list = is_alone and entry.is_listed
        if self._has_capitals and has_a_capital(piece) and verb_of(piece) is not Common.GAME:
            return piece is not self._first or stands_in_a_list
        is_free = verb_of(piece) not in (*SETS_THE_TABLE, *REMARKS) and not self._has_capitals
        return is_free and stands_in_a_list and self._has_a_person and bool(piece.command)

    def _add_name(
        self,
        piece: Piece,
        before: Piece | None,
        own: Mention | None,
        entry: Entry,
        names: list[Piece],
    ) -> Mention:
        name = name_of([piece], spoken=self._spoken)
        if own and own.name and before in names and self._is_one_name(before, piece):
            is_small = self._has_capitals and not has_a_capital(piece)
            own.name, own.seat = f"{own.name} {name.lower() if is_small else name}", None
            return own
        is_introduced = before is not None and WordKind.INTRODUCTION in before.kinds
        is_described = own and before and _is_nameless(before) and not (own.is_me and self._spoken)
        if own and (is_described or (is_introduced and not own.name)):
            own.name = name  # "my sister Ana"
            return own
        said = Mention(name)
        if piece.command and piece.command.verb is Common.PLAYER and piece.command.number:
            said = self._in_seat(piece.command.number)
        said.is_me = (is_introduced or is_a_greeting(piece)) and not any(
            p.is_me for p in self.people
        )
        return self._add(said, entry, is_first=own is None)

    def _is_one_name(self, before: Piece | None, piece: Piece) -> bool:
        """Speech has no commas, so there each word is a person unless something binds them."""
        assert before
        if WordKind.PARTICLE in before.kinds | piece.kinds or WordKind.TITLE in before.kinds:
            return True
        return not piece.words[0].written or not (self._spoken or has_no_case(piece))

    def _add_nameless(self, piece: Piece, entry: Entry, names: list[Piece]) -> Mention | None:
        """None for the "I" of "I think", which is no entry of the list."""
        if piece.command is None and len(piece.words) > 1:
            return self._add(Mention(is_a_relative=True), entry, is_first=piece is entry.pieces[0])
        later = entry.pieces[entry.pieces.index(piece) + 1 :]
        is_an_entry = (
            not later or later[0] in names or _is_nameless(later[0]) or verb_of(later[0]) in REMARKS
        )
        stands_for_its_entry = entry.is_listed and not (names or any(p.command for p in later))
        if not (is_an_entry or stands_for_its_entry):
            return None
        me = next((person for person in self.people if person.is_me), None)
        return me or self._add(Mention(is_me=True), entry, is_first=True)

    def _in_seat(self, number: int) -> Mention:
        name = self._seated[number - 1] if 0 < number <= len(self._seated) else ""
        return Mention(name, number)

    def _add(self, person: Mention, entry: Entry, *, is_first: bool) -> Mention:
        person.follows_and = entry.follows_and and is_first
        if self._coming:
            person.note(self._coming)
        elif self._corrects:  # "Tom and Anna, no, Hannah"
            person.follows_and = self.people.pop().follows_and
        self._corrects = False
        self.people.append(person)
        return person

    def _name_the_nameless(self) -> None:
        """A bare name after a comma may be that of the person before it.

        So it is in "Tom and our daughter, Mia", where the list has had its "and". It is too in
        "me, Sarah, and Mia and Tom" and in "me, Sarah, my husband Tom and Mia".
        After a group it always is: "Tom and the kids, Mia and Ben".
        """
        for at, (person, named) in enumerate(list(pairwise(self.people))):
            if person.name or not named.name or named.follows_and or named.is_a_relative:
                continue
            later = self.people[self.people.index(named) + 1 :]
            ends_the_list = person.follows_and and not (named.remarks or later)
            is_set_apart = not later or (
                len(later) > 1 and (later[0].follows_and or later[0].is_a_relative)
            )
            if ends_the_list or person.is_a_group or (at == 0 and person.is_me and is_set_apart):
                named.is_me, named.follows_and = person.is_me, person.follows_and
                named.remarks |= person.remarks
                self.people.remove(person)

    def _share_remarks(self) -> None:
        """As in "Oma and Opa speak German". A new name beside one is only another of the list."""
        takes_the_last_table = any(verb_of(p) in (Common.YES, Common.REMATCH) for p in self.rest)
        for at in range(len(self.people) - 1, 0, -1):
            person, following = self.people[at - 1], self.people[at]
            is_known = person.seat or person.name in (p.name for p in self.people[: at - 1])
            is_known = is_known or takes_the_last_table
            if following.follows_and and not person.remarks:
                person.remarks = {
                    verb: remark
                    for verb, remark in following.remarks.items()
                    if verb in COMINGS_AND_GOINGS or (is_known and verb in following.shared)
                }


def _entries(pieces: Sequence[Piece]) -> list[Entry]:
    entries = [Entry([])]
    for piece in pieces:
        if piece.is_only(WordKind.AND):
            for entry in [e for e in entries if e.pieces][-1:]:
                entry.precedes_and = True
            entries.append(Entry([], follows_and=True))
        elif piece.is_only(WordKind.CORRECTION) and WordKind.WITHOUT not in piece.kinds:
            entries.append(Entry([]))
        elif piece.words[0].after_a_break and entries[-1].pieces:
            entries.append(Entry([piece]))
        else:
            entries[-1].pieces.append(piece)
    return [entry for entry in entries if entry.pieces]


def opens_with_and(pieces: Sequence[Piece]) -> bool:
    """Words like "oh" and "the" do not count."""
    telling = [p for p in pieces if p.is_only(WordKind.AND) or not p.is_only(WordKind.NEUTRAL)]
    return bool(telling) and telling[0].is_only(WordKind.AND)


def _remark(piece: Piece, *, name_follows: bool) -> Command | None:
    if verb := next((v for kind, v in BEFORE_A_NAME.items() if kind in piece.kinds), None):
        return Command(verb)
    if piece.is_only(WordKind.NEGATION) and name_follows:
        return Command(Common.LEAVE)
    if piece.command and verb_of(piece) is Common.NUMBER and piece.words[0].written[:1] == "(":
        return Command(Common.AGE, option=str(piece.command.number))  # "Noor (5)"
    is_about_me = piece.command == Command(Common.FIRST) and not piece.is_weak
    return piece.command if verb_of(piece) in REMARKS and not is_about_me else None


def _is_a_subject(entry: Entry, later: list[Piece]) -> bool:
    """Whether a group is an entry of the list, or something is said of it."""
    return entry.is_listed or any(verb_of(piece) in REMARKS for piece in later)


def _is_a_tag(remark: Piece) -> bool:
    """As "in German" and "(5)" are. They belong to one name, while "speak German" may not."""
    names_a_language = verb_of(remark) in (Common.SPEAK, Common.IN_LANGUAGE)
    has_no_verb = remark.is_weak or not remark.is_cue
    return verb_of(remark) not in REMARKS or (names_a_language and has_no_verb)


def _is_nameless(piece: Piece) -> bool:
    return WordKind.PERSON in piece.kinds or piece.command == Command(Common.PEOPLE)


def _leads_to_a_name(piece: Piece) -> bool:
    return not piece.kinds.isdisjoint((WordKind.INTRODUCTION, *BEFORE_A_NAME))
