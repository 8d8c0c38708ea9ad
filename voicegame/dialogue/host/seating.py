"""People who leave a table, come back to it or join it, and help for a small child."""

from dataclasses import replace as with_changes
from functools import partial

from msgspec.structs import replace

from voicegame.core.commands import Command, Common, Naming
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, Caution, leading_to
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.narrator import tell_everyone
from voicegame.dialogue.stack import Open, Stack
from voicegame.dialogue.stage import Progress
from voicegame.dialogue.stages.naming import AskAName
from voicegame.dialogue.table_words import players_of
from voicegame.games.talk import Refusal, yes_no
from voicegame.language.names import who_is_meant
from voicegame.table.seats import Seat, Setup, check_names, clean_name, name_bots, with_seat

STAND_IN_LEVEL = "normal"


def plan_seating(stack: Stack, command: Command) -> Action | None:
    name = command.name if isinstance(command, Naming) else ""
    if command.verb in (Common.LITTLE, Common.NOT_LITTLE):
        return _help_level(stack, command, name)
    if command.verb is Common.SEAT_LANGUAGE and stack.base.progress() is not Progress.NOT_BEGUN:
        return _language(stack, person_meant(stack, command.number), command.option)
    if command.verb not in (Common.LEAVE, Common.COME_BACK, Common.JOIN):
        return None
    if stack.base.progress() is Progress.NOT_BEGUN:
        raise Refusal(msg("no-game-yet"))
    if command.verb is Common.LEAVE:
        return _leave(stack, command.number)
    if name:
        return _join(stack, command.number, name)
    if command.verb is Common.COME_BACK:
        return _come_back(stack, command.number)
    _bot_to_replace(stack.base.setup(), command.number)
    asking = AskAName(stack, msg("ask-newcomer"), partial(_join, stack, command.number))
    return leading_to(Open(asking))


def person_meant(stack: Stack, number: int | None) -> int:
    """With no number, whoever is being asked, or else the first person."""
    setup = stack.base.setup()
    people = players_of(setup).humans
    if number is None:
        if not people:
            raise Refusal(msg("nobody-is-seated"))
        asked = stack.asked().seat
        return asked if asked is not None and asked in people else min(people)
    if not 1 <= number <= len(setup.seats):
        raise Refusal(msg("no-such-player", number=number))
    if number - 1 not in people:
        raise Refusal(msg("that-is-a-bot", name=setup.seats[number - 1].name))
    return number - 1


def _help_level(stack: Stack, command: Command, name: str) -> Action:
    setup, store = stack.base.setup(), stack.context.store
    little = command.verb is Common.LITTLE
    told = "little-on" if little else "little-off"
    name = next((store.family().players[p].name for p in store.family().find(name)[0]), name)
    named = next((n for n, seat in enumerate(setup.seats, 1) if seat.name == name), None)
    if name and not named:
        who = store.family().seat_for(name)

        def remember(exchange: Exchange) -> None:
            store.change_family(lambda family: family.changed(who, little=little))
            exchange.tell(msg(told, name=name, you="no"))

        return Action(remember)
    index = person_meant(stack, named if name else command.number)
    changed = with_seat(setup, index, replace(setup.seats[index], little=little))
    players = players_of(setup)
    action = _reseat(stack, changed, players.about(index, told))
    # "I'm little" may not be said by the player who is being asked.
    is_a_guess = not (name or command.number) and len(players.humans) > 1
    return with_changes(
        action,
        check=players.about(index, f"check-{told}"),
        identity=(told, index),
        caution=Caution.ALWAYS if is_a_guess else Caution.IF_DOUBTFUL,
    )


def _language(stack: Stack, index: int, language: str) -> Action:
    setup, locale = stack.base.setup(), stack.context.locales[language]
    locale.load()
    changed = with_seat(
        setup, index, replace(setup.seats[index], language=language, language_is_a_guess=False)
    )
    return _reseat(
        stack, changed, players_of(setup).about(index, "seat-speaks", language=locale.name)
    )


def _leave(stack: Stack, number: int | None) -> Action:
    setup, index = stack.base.setup(), person_meant(stack, number)
    players, person = players_of(setup), setup.seats[index]
    seats = with_seat(setup, index, Seat(bot=STAND_IN_LEVEL, kept_for=person)).seats
    changed = replace(setup, seats=name_bots(seats, stack.context.locales.english.manifest.bots))
    is_last = len(players.humans) == 1
    told = players.about(index, "seat-left", bot=changed.seats[index].name)
    return with_changes(
        _reseat(stack, changed, told),
        check=players.about(index, "check-leave", last=yes_no(is_last)),
        identity=(Common.LEAVE, index),
        # A bot's moves cannot be taken back, and "I'm leaving" does not say who is.
        caution=Caution.ALWAYS if is_last or number is None else Caution.IF_DOUBTFUL,
    )


def _come_back(stack: Stack, number: int | None) -> Action:
    setup = stack.base.setup()
    away = {
        index: seat.kept_for
        for index, seat in enumerate(setup.seats)
        if seat.kept_for and number in (None, index + 1)
    }
    if not away:
        raise Refusal(msg("nobody-has-left"))
    index, person = next(iter(away.items()))
    changed = with_seat(setup, index, person)
    about = partial(players_of(changed).about, index)
    return with_changes(
        _reseat(stack, changed, about("seat-taken-back", bot=setup.seats[index].name)),
        check=about("check-come-back"),
        identity=(Common.COME_BACK, index),
        caution=Caution.ALWAYS if len(away) > 1 else Caution.IF_DOUBTFUL,
    )


def _join(stack: Stack, number: int | None, name: str) -> Action:
    setup, family, name = stack.base.setup(), stack.context.store.family(), clean_name(name)
    places, is_sure = who_is_meant(name, family.names)
    newcomer = family.seat_for(family.names[places[0]] if len(places) == 1 else name)
    for own, seat in enumerate(setup.seats, 1):
        if seat.kept_for and seat.kept_for.person == newcomer.person:
            return _come_back(stack, own)
        if seat.person == newcomer.person:
            raise Refusal(msg("already-playing", name=seat.name))
    name = newcomer.name
    index = _bot_to_replace(setup, number)
    changed = with_seat(setup, index, newcomer)
    check_names(changed.seats)
    bot = setup.seats[index].name
    return with_changes(
        _reseat(stack, changed, msg("seat-joined", name=name, bot=bot)),
        check=msg("check-join", name=name, bot=bot),
        identity=(Common.JOIN, name, index),
        caution=Caution.ALWAYS if places and not is_sure else Caution.IF_SPOKEN,
    )


def _bot_to_replace(setup: Setup, number: int | None) -> int:
    """The one that is asked for, or else rather one that keeps nobody's seat."""
    bots = [n for n, seat in enumerate(setup.seats) if seat.bot and number in (None, n + 1)]
    if not bots:
        raise Refusal(msg("no-bot-to-replace"))
    return min(bots, key=lambda index: setup.seats[index].kept_for is not None)


def _reseat(stack: Stack, setup: Setup, told: Msg) -> Action:
    def run(exchange: Exchange) -> None:
        before = stack.languages()
        stack.base.reseat(exchange, setup)
        if stack.base.progress() is not Progress.NOT_BEGUN:
            stack.context.remember(setup)
        tell_everyone(exchange, list(dict.fromkeys([*stack.languages(), *before])), told)
        stack.base.welcome(exchange)

    return Action(run)
