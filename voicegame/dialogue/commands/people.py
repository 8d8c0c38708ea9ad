"""People who leave a table, come back to it or join it; their languages; help for a child."""

from dataclasses import replace
from functools import partial

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command, Common, Cost, Naming, Party, Person, Presence
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.commands.controls import carry_on
from voicegame.dialogue.commands.games import quit_program
from voicegame.dialogue.model.actions import Action, Situation, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Draft, Part, Playing
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.table_words import person_at, players_of
from voicegame.dialogue.play import moves
from voicegame.dialogue.play.turns import game_of
from voicegame.dialogue.setup import draft as drafts
from voicegame.dialogue.setup.naming import ask_a_name
from voicegame.games.talk import Refusal, yes_no
from voicegame.table.seats import Seat, Setup, check_names, clean_name, name_bots, with_seat

STAND_IN_LEVEL = "normal"


def help_level(situation: Situation, command: Command) -> Action:
    state, setup, little = situation.state, situation.state.setup, command.verb is Common.LITTLE
    told, number = "little-on" if little else "little-off", command.number
    if name := name_in(command):
        who, _ = _known_as(state, name)
        number = next((n for n, seat in enumerate(setup.seats, 1) if seat.name == who.name), None)
        if number is None:

            def remember(exchange: Exchange) -> None:
                exchange.world.store.change_family(
                    lambda family: family.changed(who, little=little)
                )
                exchange.tell(msg(told, name=who.name, you="no"))

            return Action(remember)
    index, players = person_meant(state, number), players_of(setup)
    changed = with_seat(setup, index, with_fields(setup.seats[index], little=little))
    return replace(
        reseating(state, changed, players.about(index, told)),
        check=players.about(index, f"check-{told}"),
        identity=(told, index),
        # "I'm little" may not be said by the player who is being asked.
        must_ask=number is None and len(players.humans) > 1,
    )


def offer_help(situation: Situation, command: Command) -> Action:
    """For a small child's age, which may be no more than talk."""
    if situation.state.setup.seats[person_meant(situation.state, command.number)].little:
        raise Refusal
    return replace(help_level(situation, Command(Common.LITTLE, command.number)), must_ask=True)


def seat_language(situation: Situation, command: Command) -> Action:
    state, setup = situation.state, situation.state.setup
    index, locale = person_meant(state, command.number), state.locales[command.option]
    locale.load()
    seat = with_fields(setup.seats[index], language=command.option, language_is_a_guess=False)
    told = players_of(setup).about(index, "seat-speaks", language=locale.name)
    return reseating(state, with_seat(setup, index, seat), told)


def give_up(situation: Situation, command: Command) -> Action:
    """With no game to give up, the host is asked whether to quit."""
    is_for_a_seat = (
        command.number or situation.state.is_under_way or not situation.sender.is_the_host
    )
    return replace((leave if is_for_a_seat else quit_program)(situation, command), must_ask=True)


def leave(situation: Situation, command: Command) -> Action:
    if situation.state.playing is None and command.number:
        gone = Person("", presence=Presence.GONE, seat=command.number)
        return drafts.plan(situation, Party(Common.PARTY, people=(gone,), is_whole=False))
    state, setup = situation.state, game_of(situation).setup
    index, players = person_meant(state, command.number), players_of(setup)
    changed = with_seat(setup, index, Seat(bot=STAND_IN_LEVEL, kept_for=setup.seats[index]))
    changed = name_bots(changed, state.locales.english.manifest.bots)
    is_last = len(players.humans) == 1
    return replace(
        reseating(state, changed, players.about(index, "seat-left", bot=changed.seats[index].name)),
        check=players.about(index, "check-leave", last=yes_no(is_last)),
        identity=(Common.LEAVE, index),
        # A bot's moves cannot be taken back, and "I'm leaving" does not say who is.
        must_ask=is_last or command.number is None,
    )


def come_back(situation: Situation, command: Command) -> Action:
    setup, name = situation.state.setup, name_in(command)
    seats = (each for each in enumerate(setup.seats) if command.number in (None, each[0] + 1))
    away = {index: seat.kept_for for index, seat in seats if seat.kept_for}
    if situation.state.is_paused and not (away and (command.number or name)):
        return carry_on(situation, command)
    if name:
        return _join(situation, command.number, name)
    if not away:
        raise Refusal(msg("nobody-has-left"))
    index, person = next(iter(away.items()))
    changed = with_seat(setup, index, person)
    about = partial(players_of(changed).about, index)
    return replace(
        reseating(situation.state, changed, about("seat-taken-back", bot=setup.seats[index].name)),
        check=about("check-come-back"),
        identity=(Common.COME_BACK, index),
        must_ask=len(away) > 1,
    )


def join(situation: Situation, command: Command) -> Action:
    if name := name_in(command):
        return _join(situation, command.number, name)
    bot_to_replace(game_of(situation).setup, command.number)
    question = ask_a_name(msg("ask-newcomer"), lambda now, c: _join(now, command.number, c.option))
    return replace(asking(question), cost=Cost.A_MOMENT)


def name_in(command: Command) -> str:
    return command.name if isinstance(command, Naming) else ""


def person_meant(state: State, number: int | None) -> int:
    """With no number, whoever is being asked, or else the first person."""
    setup, people = state.setup, state.setup.humans
    if number is None:
        if not people:
            raise Refusal(msg("nobody-is-seated"))
        return min(people) if state.asked_seat is None else state.asked_seat
    if not 1 <= number <= len(setup.seats):
        raise Refusal(msg("no-such-player", number=number))
    if number - 1 not in people:
        raise Refusal(msg("that-is-a-bot", name=setup.seats[number - 1].name))
    return number - 1


def reseat(exchange: Exchange, setup: Setup) -> None:
    """Go on with other people in the same seats."""
    world, stage = exchange.world, exchange.state.stage
    if isinstance(stage, Playing):
        world.game.reseat(setup)
        world.look_at_the_game()
        world.remember(setup)
        moves.save(exchange)
    else:
        world.change(stage=replace(stage, setup=setup))


def _join(situation: Situation, number: int | None, name: str) -> Action:
    setup = game_of(situation).setup
    newcomer, is_a_guess = _known_as(situation.state, clean_name(name))
    for own, seat in enumerate(setup.seats, 1):
        if seat.kept_for and seat.kept_for.person == newcomer.person:
            return come_back(situation, Command(Common.COME_BACK, own))
        if seat.person == newcomer.person:
            raise Refusal(msg("already-playing", name=seat.name))
    if not situation.state.is_under_way and not any(seat.bot for seat in setup.seats):
        joins = (Person(newcomer.name, presence=Presence.JOINS),)
        party = Party(Common.PARTY, people=joins, is_whole=False, changes_the_last_table=True)
        return drafts.change(situation.state, Draft(), party)
    index = bot_to_replace(setup, number)
    changed, name, bot = with_seat(setup, index, newcomer), newcomer.name, setup.seats[index].name
    check_names(changed.seats)
    is_kept = setup.seats[index].kept_for is not None
    return replace(
        reseating(situation.state, changed, msg("seat-joined", name=name, bot=bot)),
        check=msg("check-join", name=name, bot=bot),
        identity=(Common.JOIN, name, index),
        cost=Cost.LASTING,
        must_ask=is_a_guess or is_kept,
        reason=msg("seat-is-kept", name=person_at(setup, index)) if is_kept else None,
    )


def _known_as(state: State, name: str) -> tuple[Seat, bool]:
    """A seat for whoever is meant, and whether that is only a guess."""
    found, is_sure = state.family.find(name)
    if len(found) != 1:
        return state.family.seat_for(name), bool(found)
    return state.family.seat_for(state.family.players[found[0]].name), not is_sure


def bot_to_replace(setup: Setup, number: int | None) -> int:
    """The one that is asked for, or else rather one that keeps nobody's seat."""
    bots = [n for n, seat in enumerate(setup.seats) if seat.bot and number in (None, n + 1)]
    if not bots:
        raise Refusal(msg("no-bot-to-replace"))
    return min(bots, key=lambda index: setup.seats[index].kept_for is not None)


def reseating(state: State, setup: Setup, told: Msg) -> Action:
    if isinstance(draft := state.stage, Draft):
        is_summed_up = drafts.lacking(draft, state.family) is Part.START
        return drafts.leading_to(
            state, draft, told=[told], setup=setup, is_read_back=not is_summed_up
        )

    def run(exchange: Exchange) -> None:
        reseat(exchange, setup)
        exchange.tell_everyone(told)
        gone = set(state.languages) - {exchange.language, *exchange.state.languages}
        for language in gone:
            exchange.in_language(language).tell_the_room(told)
        if exchange.state.is_under_way:
            _tell_arrivals(exchange, state.setup)

    return Action(run)


def _tell_arrivals(exchange: Exchange, before: Setup) -> None:
    playing = moves.seen(exchange)
    scene, players = playing.scene, playing.scene.players
    is_memorising = scene.decision and scene.decision.kind in playing.game.formalities
    has_a_new_child = any(not before.seats[seat].little for seat in players.little)
    if any(before.seats[seat].bot for seat in players.humans) or (
        is_memorising and has_a_new_child
    ):
        exchange.tell_everyone(*playing.game.talk.catch_up(scene))
    elif playing.only_bots_are_left:
        moves.offer_to_skip(exchange)
