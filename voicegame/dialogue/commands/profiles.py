"""The people whom the game knows: listing, renaming and forgetting them."""

from dataclasses import replace
from functools import partial

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command, Common, Cost, Naming
from voicegame.core.messages import Listing, msg
from voicegame.dialogue.commands.people import name_in, person_meant, reseat
from voicegame.dialogue.menus.menu import Item, Menu, fixed, named
from voicegame.dialogue.model.actions import Action, Situation, asking, telling
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.table_words import players_of
from voicegame.dialogue.play.records import tell_record
from voicegame.dialogue.setup import draft as drafts
from voicegame.dialogue.setup.naming import ask_a_name
from voicegame.games.talk import Refusal, yes_no
from voicegame.language.names import who_is_meant, without_ending
from voicegame.profile.family import Family
from voicegame.table.seats import Seat, check_names, clean_name, with_seat


def list_them(situation: Situation, _: Command) -> Action:
    people = [
        Item(name, Menu(msg("profile-title", name=name), partial(_things_to_do, name=name)))
        for name in known_family(situation.state).names
    ]
    return (
        Menu(named("profiles"), fixed(people)).opened() if people else telling(msg("no-profiles"))
    )


def forget(situation: Situation, command: Command) -> Action:
    if command.number is None and not name_in(command):
        return replace(list_them(situation, command), cost=Cost.NOTHING)
    who, _ = _person_meant(situation.state, command)

    def run(exchange: Exchange) -> None:
        is_stored = exchange.world.store.forget(who.person)
        _follow_the_family(exchange)
        exchange.tell(msg("forgotten", name=who.name) if is_stored else msg("change-is-pending"))

    return Action(run, msg("check-forget", name=who.name), (Common.FORGET, who.person))


def rename(situation: Situation, command: Command) -> Action:
    if command.number is None and not name_in(command):
        return list_them(situation, command)
    state, setup = situation.state, situation.state.setup
    seats = who_is_meant(name_in(command), [seat.name for seat in setup.seats]).places
    number = command.number or (seats[0] + 1 if seats else None)
    if number and isinstance(command, Naming) and command.new_name:
        seat = setup.seats[person_meant(state, number)]
        if seat.person not in state.family.players and not state.why_family_is_unknown:
            return call_me(situation, Command(Common.FIRST_NAME, number, command.new_name))
    who, is_sure = _person_meant(situation.state, command)
    if isinstance(command, Naming) and command.new_name:
        return replace(_rename(situation.state, who, command.new_name), must_ask=not is_sure)
    question = msg("ask-new-name", name=who.name)
    return asking(ask_a_name(question, lambda now, said: _rename(now.state, who, said.option)))


def call_me(situation: Situation, command: Command) -> Action:
    """In a game it asks first: the speaker may be another than the player whose seat it is."""
    state, name = situation.state, _new_name(situation.state, command.option)
    if state.playing is None:
        return drafts.plan(situation, replace(command, option=name))
    index, players = person_meant(state, command.number), players_of(state.setup)
    seat, is_unclear = state.setup.seats[index], command.number is None and len(players.humans) > 1
    if seat.name:
        return replace(_rename(state, seat, name), must_ask=True)
    setup = with_seat(state.setup, index, state.family.seat_as_known(with_fields(seat, name=name)))
    check_names(setup.seats)

    def run(exchange: Exchange) -> None:
        reseat(exchange, setup)
        exchange.tell_everyone(msg("hello-name", name=name))

    return Action(
        run, msg("check-rename", old=players.names[index], name=name), must_ask=is_unclear
    )


def _new_name(state: State, said: str) -> str:
    return clean_name(without_ending(said, state.locales[state.languages[0]].cues.endings))


def known_family(state: State) -> Family:
    if state.why_family_is_unknown:
        raise Refusal(msg("profiles-out-of-reach", reason=state.why_family_is_unknown))
    return state.family


def _person_meant(state: State, command: Command) -> tuple[Seat, bool]:
    family = known_family(state)
    name = name_in(command) or state.setup.seats[person_meant(state, command.number)].name
    found, is_sure = family.find(name)
    if not found:
        raise Refusal(msg("no-profile"))
    names = [family.players[person].name for person in found]
    if len(found) > 1:
        raise Refusal(msg("which-person", names=Listing(names, "or")))
    return family.seat_for(names[0]), is_sure


def _things_to_do(state: State, name: str) -> list[Item]:
    profile = state.family.profile_of(Seat(name))
    other_level = Common.NOT_LITTLE if profile.little else Common.LITTLE
    return [
        Item(msg("profile-record"), telling(*tell_record(state, profile))),
        Item(msg("profile-little", little=yes_no(profile.little)), Naming(other_level, name=name)),
        Item(msg("profile-rename"), Naming(Common.RENAME, name=name)),
        Item(msg("profile-forget"), Naming(Common.FORGET, name=name)),
        Item(msg("profile-learn-voice"), Naming(Common.LEARN_VOICE, name=name)),
        Item(msg("profile-forget-voice"), Naming(Common.FORGET_VOICE, name=name)),
    ]


def _rename(state: State, who: Seat, new: str) -> Action:
    new = _new_name(state, new)
    check_names(state.family.renamed(who.person, new).up_to_date(state.setup).seats)

    def run(exchange: Exchange) -> None:
        is_stored = exchange.world.store.rename(who.person, new)
        _follow_the_family(exchange)
        told = msg("renamed", old=who.name, name=new) if is_stored else msg("change-is-pending")
        exchange.tell_everyone(told)

    return Action(run, msg("check-rename", old=who.name, name=new), (who.person, new), Cost.LASTING)


def _follow_the_family(exchange: Exchange) -> None:
    exchange.world.catch_up()
    if (setup := exchange.state.family.up_to_date(exchange.state.setup)) != exchange.state.setup:
        reseat(exchange, setup)
