"""The people whom the game knows: listing, renaming and forgetting them."""

from dataclasses import replace
from functools import partial

from voicegame.core.commands import Command, Common, Cost, Naming
from voicegame.core.messages import Listing, msg
from voicegame.dialogue.commands.people import name_in, person_meant, reseat
from voicegame.dialogue.menus.menu import Item, Menu, fixed, named
from voicegame.dialogue.model.actions import Action, Situation, asking, telling
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.state import State
from voicegame.dialogue.play.records import tell_record
from voicegame.dialogue.setup.naming import ask_a_name
from voicegame.games.talk import Refusal, yes_no
from voicegame.profile.family import Family
from voicegame.table.seats import Seat, check_names, clean_name


def list_them(situation: Situation, _: Command) -> Action:
    people = [
        Item(name, Menu(msg("profile-title", name=name), partial(_things_to_do, name=name)))
        for name in _family(situation.state).names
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
    who, is_sure = _person_meant(situation.state, command)
    if isinstance(command, Naming) and command.new_name:
        return replace(_rename(situation.state, who, command.new_name), must_ask=not is_sure)
    question = msg("ask-new-name", name=who.name)
    return asking(ask_a_name(question, lambda now, said: _rename(now.state, who, said.option)))


def _family(state: State) -> Family:
    if state.why_family_is_unknown:
        raise Refusal(msg("profiles-out-of-reach", reason=state.why_family_is_unknown))
    return state.family


def _person_meant(state: State, command: Command) -> tuple[Seat, bool]:
    family = _family(state)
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
    ]


def _rename(state: State, who: Seat, new: str) -> Action:
    new = clean_name(new)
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
