"""The question for whatever a draft lacks. Each turns a bare answer into a change of the draft."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command, Common, Party, Person, Presence, Verb
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.model.actions import Action, Question, Situation, Style, telling
from voicegame.dialogue.model.stages import Draft, Part
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.table_words import (
    changed_rules,
    game_name,
    players_of,
    table_summary,
    who_is_little,
)
from voicegame.dialogue.setup import draft as drafts
from voicegame.dialogue.setup.house_rules import ask_rule
from voicegame.dialogue.setup.naming import ask_a_name
from voicegame.dialogue.setup.next_game import last_table, other_game
from voicegame.games.catalogue import GAMES
from voicegame.table.seats import clean_name, parse_seats, with_seat

Meant = Callable[[Command], Command | None]  # what a bare answer stands for
WHO_PLAYS = (Common.PEOPLE, Common.PARTY, Common.BOTS, Common.REMATCH)
MOST_WORDS_IN_A_SEAT = 3
LAST_CHANCES = (Common.START, Common.HOUSE_RULES, Common.NAMES, Common.WHO_STARTS)


def question(state: State, draft: Draft) -> Question:
    ask = {
        Part.GAME: _ask_game,
        Part.PEOPLE: _ask_people,
        Part.MORE_PEOPLE: _ask_more_people,
        Part.SAME_PERSON: _ask_same_person,
        Part.HELP: _ask_help,
        Part.BOTS: _ask_bots,
        Part.NAMES: _ask_name,
        Part.RULES: ask_rule,
        Part.FIRST: _ask_first,
        Part.START: _ask_start,
    }
    asked = ask[drafts.lacking(draft, state.family)](state, draft)

    def answer(situation: Situation, command: Command) -> Action | None:
        """Any question takes what is said of people."""
        return (drafts.plan if command.verb is Common.PARTY else asked.answer)(situation, command)

    expects = asked.expects if Common.PARTY in asked.expects else (*asked.expects, Common.PARTY)
    whole = replace(asked, expects=expects, answer=answer, topics=asked.topics or ("setup",))
    return replace(
        whole, for_a_guest=lambda seat: asked.for_a_guest(seat) or _to_a_newcomer(whole, seat)
    )


def _to_a_newcomer(asked: Question, seat: int | None) -> Question | None:
    """A guest with no seat may give their name at any question."""

    def read_name(text: str) -> Command | None:
        is_a_name = len(text.split()) <= MOST_WORDS_IN_A_SEAT and any(map(str.isalpha, text))
        person = Person(clean_name(text), presence=Presence.JOINS) if is_a_name else None
        return person and Party(Common.PARTY, people=(person,), is_whole=False, is_a_guess=True)

    if seat is not None:
        return None
    return replace(asked, read_text=lambda t: asked.read_text(t) or read_name(t))


def which_game() -> Msg:
    games = Listing([game_name(game) for game in GAMES], "or")
    described = Listing([msg(f"{game}-blurb") for game in GAMES], "space")
    return msg("ask-game", games=games, described=described, example=games.items[0])


def game_meant(command: Command) -> str:
    """By its name, or by its place in that question. Empty for any other command."""
    if command.verb is Common.NUMBER and 1 <= (command.number or 0) <= len(GAMES):
        return list(GAMES)[(command.number or 0) - 1]
    return command.option if command.verb is Common.GAME else ""


def _ask_game(state: State, draft: Draft) -> Question:
    def meant(command: Command) -> Command | None:
        game = game_meant(command) if command.verb is Common.NUMBER else ""
        return Command(Common.GAME, option=game) if game else None

    message = which_game()
    games = message.args["games"]
    expects = (Common.GAME, Common.NUMBER, *WHO_PLAYS)
    asked = _by_number(draft, message, expects, meant, range(1, len(GAMES) + 1), takes_several=True)
    if not draft.offers_last_table or (last := last_table(state)) is None:
        return asked
    players = players_of(last)
    names = Listing([players.about(seat, "seat-as-subject") for seat in range(len(last.seats))])
    same_again = drafts.change(state, draft, Command(Common.REMATCH))
    answers = {Common.YES: same_again, Common.NO: drafts.leading_to(state, draft)}

    def answer(situation: Situation, command: Command) -> Action | None:
        if command.verb is Common.OTHER_GAME:
            return drafts.change(
                state, draft, Command(Common.REMATCH, option=other_game(last.game))
            )
        return _among(answers, command) or asked.answer(situation, command)

    return replace(
        asked,
        message=msg("ask-last-table", game=game_name(last.game), names=names, games=games),
        expects=(*expects, *answers, Common.OTHER_GAME),
        answer=answer,
        choices=lambda situation: [same_again, *asked.choices(situation)],
    )


def _ask_people(state: State, draft: Draft) -> Question:
    allowed = drafts.people_allowed(draft.setup)

    def read_seats(text: str) -> Command | None:
        """As for `--players`."""
        is_a_sentence = any(len(entry.split()) > MOST_WORDS_IN_A_SEAT for entry in text.split(","))
        is_known = bool(state.family.find(text)[0])
        if not (is_known or (set(text) & set(",:") and not is_a_sentence)):
            return None
        seats = parse_seats(text.strip(" ,"), state.locales.require, allowed)
        people = tuple(Person(s.name, s.language or "", bot=s.bot or "") for s in seats)
        is_like_the_option = ":" in text or any(seat.bot for seat in seats)
        may_be_talk = any(map(str.islower, text.split())) and not is_known
        return Party(Common.PARTY, people=people, is_a_guess=may_be_talk and not is_like_the_option)

    return _by_number(
        draft,
        msg("ask-people", high=allowed[-1]),
        (Common.NUMBER, *WHO_PLAYS),
        lambda c: Command(Common.PEOPLE, c.number) if c.verb is Common.NUMBER else None,
        allowed,
        topics=("setup", "names"),
        takes_several=True,
        needs_words=True,
        read_text=read_seats,
    )


def _ask_more_people(state: State, draft: Draft) -> Question:
    free = drafts.people_allowed(draft.setup)[-1] - len(draft.setup.humans)

    def seat(*names: str) -> Action:
        people = tuple(Person(name, presence=Presence.JOINS) for name in names)
        return drafts.change(state, draft, Party(Common.PARTY, people=people, is_whole=False))

    def seat_nameless(count: int) -> Action:
        nameless = [""] * min(count, free + 1)  # one too many is enough to be refused
        return replace(seat(*nameless), check=msg("check-more-people", count=count))

    def answer(_: Situation, command: Command) -> Action:
        match command:
            case Command(Common.FIRST_NAME, number=None, option=name):
                return seat(name)
            case Command(Common.NUMBER, number=int(count)):
                return seat_nameless(count)
            case Command(Common.PEOPLE, number=int(count)):  # more, or in all?
                return replace(seat_nameless(count), must_ask=True)
            case Command(Common.NO | Common.PEOPLE) | Command(Common.BOTS, number=0):
                return seat_nameless(0)  # "just me", "nobody"
        return drafts.change(state, draft, command)

    counts = tuple(range(free + 1))
    return Question(
        msg("ask-more-people", high=free),
        (Common.NUMBER, Common.NO, Common.FIRST_NAME, *WHO_PLAYS),
        answer,
        lambda _: list(map(seat_nameless, counts)),
        topics=("setup", "names"),
        numbers=counts,
        takes_several=True,
        needs_words=True,
    )


def _ask_same_person(state: State, draft: Draft) -> Question:
    in_doubt = drafts.seat_in_doubt(draft.setup, state.family)
    assert in_doubt is not None
    index, person = in_doubt
    seat = draft.setup.seats[index]
    answers = {
        verb: drafts.leading_to(
            state, draft, setup=with_seat(draft.setup, index, state.family.seat_as_known(meant))
        )
        for verb, meant in ((Common.YES, with_fields(seat, person=person)), (Common.NO, seat))
    }
    message = msg("ask-same-person", known=state.family.players[person].name, name=seat.name)
    return Question(message, tuple(answers), lambda _, c: _among(answers, c), style=Style.AS_IT_IS)


def _ask_help(state: State, draft: Draft) -> Question:
    index, *others = draft.seats_to_offer_help
    lead = partial(drafts.leading_to, state, draft, seats_to_offer_help=tuple(others))
    helped = with_seat(draft.setup, index, with_fields(draft.setup.seats[index], little=True))
    about = partial(players_of(helped).about, index)
    answers = {Common.YES: lead(told=[about("little-on")], setup=helped), Common.NO: lead()}
    message = about("check-little-on")
    return Question(message, tuple(answers), lambda _, c: _among(answers, c), style=Style.AS_IT_IS)


def _ask_bots(state: State, draft: Draft) -> Question:
    def meant(command: Command) -> Command | None:
        if command.verb is Common.PEOPLE and command.number == len(draft.setup.humans):
            return Command(Common.BOTS, 0)  # "just the three of us"
        counts: dict[Verb, int | None] = {
            Common.NUMBER: command.number,
            Common.YES: 1,
            Common.NO: 0,
        }
        return Command(Common.BOTS, counts[command.verb]) if command.verb in counts else None

    allowed = drafts.bots_allowed(draft.setup)
    message = msg("ask-bots", low=allowed[0], high=allowed[-1], people=len(draft.setup.seats))
    expects = (Common.NUMBER, Common.PARTY, Common.BOTS, Common.NO, Common.START, Common.PEOPLE)
    return _by_number(draft, message, expects, meant, allowed, takes_several=True)


def _ask_name(state: State, draft: Draft) -> Question:
    """Each phone is asked for its own, whichever seat the room has come to."""
    to_name = draft.seats_to_name

    def ask(seat: int, message: Msg) -> Question:
        others = tuple(other for other in to_name if other != seat)
        skip = drafts.leading_to(state, draft, msg("check-skip-name"), seats_to_name=others)
        return ask_a_name(message, drafts.plan, skip)

    def for_a_guest(seat: int | None) -> Question:
        if seat is not None and seat in to_name:
            return ask(seat, msg("ask-newcomer"))
        skip = drafts.leading_to(state, draft, msg("check-skip-names"), seats_to_name=())
        awaited = msg("ask-to-skip-names", names=players_of(draft.setup).listing(to_name))
        answers = {Common.SKIP: skip}
        return Question(awaited, tuple(answers), lambda _, c: _among(answers, c), lambda _: [skip])

    asked = ask(to_name[0], msg("ask-name", number=to_name[0] + 1))
    return replace(asked, for_a_guest=for_a_guest)


def _ask_first(state: State, draft: Draft) -> Question:
    def meant(command: Command) -> Command | None:
        seats: dict[Verb, int | None] = {
            Common.NUMBER: command.number,
            Common.PLAYER: command.number,
        }
        seats |= {Common.START: None, Common.PEOPLE: None, Common.ANY: 1}
        return Command(Common.FIRST, seats[command.verb]) if command.verb in seats else None

    players, count = players_of(draft.setup), len(draft.setup.seats)
    message = msg(
        "ask-first",
        custom=msg(f"{draft.setup.game}-custom"),
        choices=Listing(players.names, "or"),
        seats=players.numbered(range(count)),
        count=count,
    )
    expects: tuple[Verb, ...] = (
        Common.NUMBER,
        Common.PLAYER,
        Common.PARTY,
        Common.FIRST,
        Common.PEOPLE,
    )
    expects += (Common.ANY, Common.START)
    return _by_number(draft, message, expects, meant, range(1, count + 1), takes_several=True)


def _ask_start(state: State, draft: Draft) -> Question:
    """The table summed up, with a last chance to change it."""
    change = partial(drafts.change, state, draft)

    def answer(_: Situation, command: Command) -> Action | None:
        if command.verb is Common.NO:
            return telling(msg("ask-start").as_form("help"))
        bare: dict[Verb, Verb] = {Common.YES: Common.START, Common.TURN: Common.WHO_STARTS}
        return change(Command(bare[command.verb]) if command.verb in bare else command)

    def read_rule(text: str) -> Command | None:
        return Command(Common.RULE, option=text.replace(" ", "").lower()) if "=" in text else None

    setup, players = draft.setup, players_of(draft.setup)
    summary = [table_summary("table-summary", setup), *changed_rules(setup)]
    for index, seat in enumerate(setup.seats):
        if seat.language:
            language = state.locales[seat.language].name
            summary.append(players.about(index, "seat-speaks", language=language))
    summary += who_is_little(setup)
    levels = {seat.bot for seat in setup.seats if seat.bot} - {"normal"}
    summary += (msg("bots-level", level=level) for level in sorted(levels))
    others = (Common.PARTY, Common.FIRST, Common.LEVEL, Common.FIRST_NAME, Common.TURN)
    return Question(
        msg("ask-start"),
        (*LAST_CHANCES, Common.YES, Common.NO, *others),
        answer,
        lambda _: [change(Command(verb)) for verb in LAST_CHANCES],
        introduction=(*summary, players.about(setup.first, "seat-begins")) * draft.is_read_back,
        takes_several=True,
        read_text=read_rule,
    )


def _by_number(
    draft: Draft,
    message: Msg,
    expects: tuple[Verb, ...],
    meant: Meant,
    numbers: Sequence[int],
    **more: Any,
) -> Question:
    def answer(situation: Situation, command: Command) -> Action:
        return drafts.change(situation.state, draft, meant(command) or command)

    def choices(situation: Situation) -> list[Action]:
        return [answer(situation, Command(Common.NUMBER, number)) for number in numbers]

    return Question(message, expects, answer, choices, numbers=tuple(numbers), **more)


def _among(answers: dict[Common, Action], command: Command) -> Action | None:
    return next((action for verb, action in answers.items() if verb is command.verb), None)
