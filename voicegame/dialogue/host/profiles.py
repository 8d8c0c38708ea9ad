"""The people whom the game knows: listing, renaming and forgetting them."""

from dataclasses import replace
from functools import partial

from voicegame.core.commands import Command, Common, Naming
from voicegame.core.messages import Listing, msg
from voicegame.dialogue.action import Action, Caution, leading_to, telling
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.narrator import tell_everyone
from voicegame.dialogue.host.records import tell_record
from voicegame.dialogue.host.seating import person_meant
from voicegame.dialogue.menus.menu import Item, Menu, named
from voicegame.dialogue.stack import Open, Stack
from voicegame.dialogue.stages.naming import AskAName
from voicegame.games.talk import Refusal, yes_no
from voicegame.table.seats import Seat, check_names, clean_name


def plan_profiles(stack: Stack, command: Command) -> Action | None:
    if command.verb not in (Common.PROFILES, Common.RENAME, Common.FORGET):
        return None
    name, new_name = (command.name, command.new_name) if isinstance(command, Naming) else ("", "")
    if why := stack.context.store.why_family_is_unknown():
        raise Refusal(msg("profiles-out-of-reach", reason=why))
    if command.number is None and not name:
        return _list(stack)
    person, is_sure = _person_meant(stack, command.number, name)
    if command.verb is Common.FORGET:
        return _forget(stack, person)
    if new_name:
        action = _rename(stack, person, new_name)
        return action if is_sure else replace(action, caution=Caution.ALWAYS)
    question = msg("ask-new-name", name=person.name)
    return leading_to(Open(AskAName(stack, question, partial(_rename, stack, person))))


def _person_meant(stack: Stack, number: int | None, name: str) -> tuple[Seat, bool]:
    family = stack.context.store.family()
    if not name:
        name = stack.base.setup().seats[person_meant(stack, number)].name
    found, is_sure = family.find(name)
    if not found:
        raise Refusal(msg("no-profile"))
    names = [family.players[person].name for person in found]
    if len(found) > 1:
        raise Refusal(msg("which-person", names=Listing(names, "or")))
    return family.seat_for(names[0]), is_sure


def _list(stack: Stack) -> Action:
    people = [
        Item(name, Menu(msg("profile-title", name=name), partial(_things_to_do, stack, name)))
        for name in stack.context.store.family().names
    ]
    if not people:
        return telling(msg("no-profiles"))
    return Action(Menu(named("profiles"), lambda: people).opened().run)


def _things_to_do(stack: Stack, name: str) -> list[Item]:
    profile = stack.context.store.family().profile_of(Seat(name))
    other_level = Common.NOT_LITTLE if profile.little else Common.LITTLE
    return [
        Item(msg("profile-record"), telling(*tell_record(stack.context, profile))),
        Item(msg("profile-little", little=yes_no(profile.little)), Naming(other_level, name=name)),
        Item(msg("profile-rename"), Naming(Common.RENAME, name=name)),
        Item(msg("profile-forget"), Naming(Common.FORGET, name=name)),
    ]


def _forget(stack: Stack, who: Seat) -> Action:
    def run(exchange: Exchange) -> None:
        is_stored = stack.context.store.forget(who.person)
        _follow_the_family(stack, exchange)
        exchange.tell(msg("forgotten", name=who.name) if is_stored else msg("change-is-pending"))

    check = msg("check-forget", name=who.name)
    return Action(run, check, (Common.FORGET, who.person), caution=Caution.DELETES)


def _rename(stack: Stack, who: Seat, new: str) -> Action:
    store, new = stack.context.store, clean_name(new)
    check_names(store.family().renamed(who.person, new).up_to_date(stack.base.setup()).seats)

    def run(exchange: Exchange) -> None:
        is_stored = store.rename(who.person, new)
        _follow_the_family(stack, exchange)
        told = msg("renamed", old=who.name, name=new) if is_stored else msg("change-is-pending")
        tell_everyone(exchange, stack.languages(), told)

    check = msg("check-rename", old=who.name, name=new)
    return Action(run, check, (who.person, new), caution=Caution.IF_SPOKEN)


def _follow_the_family(stack: Stack, exchange: Exchange) -> None:
    setup = stack.context.store.family().up_to_date(stack.base.setup())
    if setup != stack.base.setup():
        stack.base.reseat(exchange, setup)
