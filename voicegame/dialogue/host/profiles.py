"""The people whom the game knows: listing, renaming and forgetting them."""

from functools import partial

from voicegame.commands import Command, Common, Naming
from voicegame.dialogue.action import Action, Caution, leading_to, telling
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.narrator import tell_everyone
from voicegame.dialogue.host.records import tell_record
from voicegame.dialogue.host.seating import person_meant
from voicegame.dialogue.menus.menu import Item, Menu, named
from voicegame.dialogue.stack import Open, Stack
from voicegame.dialogue.stages.naming import AskAName
from voicegame.games.talk import Refusal, yes_no
from voicegame.profile.family import key_of, with_renamed
from voicegame.table.seats import check_names, clean_name
from voicegame.words import msg


def plan_profiles(stack: Stack, command: Command) -> Action | None:
    if command.verb not in (Common.PROFILES, Common.RENAME, Common.FORGET):
        return None
    name, new_name = (command.name, command.new_name) if isinstance(command, Naming) else ("", "")
    if command.number is not None and not name:
        name = stack.names()[person_meant(stack, command.number)]
        if not name:
            raise Refusal(msg("no-profile"))
    if not name:
        return _list(stack)
    if command.verb is Common.FORGET:
        return _forget(stack, name)
    if new_name:
        return _rename(stack, name, new_name)
    asking = AskAName(stack, msg("ask-new-name", name=name), partial(_rename, stack, name))
    return leading_to(Open(asking))


def _list(stack: Stack) -> Action:
    people = [
        Item(name, Menu(msg("profile-title", name=name), partial(_things_to_do, stack, name)))
        for name in stack.context.store.family().names
    ]
    if not people:
        return telling(msg("no-profiles"))
    return Action(Menu(named("profiles"), lambda: people).opened().run)


def _things_to_do(stack: Stack, name: str) -> list[Item]:
    profile = stack.context.store.family().profile(name)
    other_level = Common.NOT_LITTLE if profile.little else Common.LITTLE
    return [
        Item(msg("profile-record"), telling(*tell_record(stack.context, profile))),
        Item(msg("profile-little", little=yes_no(profile.little)), Naming(other_level, name=name)),
        Item(msg("profile-rename"), Naming(Common.RENAME, name=name)),
        Item(msg("profile-forget"), Naming(Common.FORGET, name=name)),
    ]


def _forget(stack: Stack, name: str) -> Action:
    def run(exchange: Exchange) -> None:
        stack.context.store.change_family(lambda family: family.without(name))
        exchange.tell(msg("forgotten", name=name))

    return Action(
        run, msg("check-forget", name=name), (Common.FORGET, name), caution=Caution.ALWAYS
    )


def _rename(stack: Stack, old: str, new: str) -> Action:
    store, new = stack.context.store, clean_name(new)
    if key_of(new) != key_of(old) and key_of(new) in store.family().players:
        raise Refusal(msg("name-taken", name=new))
    setup = with_renamed(stack.base.setup(), old, new)
    check_names(setup.seats)

    def run(exchange: Exchange) -> None:
        store.change_family(lambda family: family.renamed(old, new))
        if setup != stack.base.setup():
            stack.base.reseat(exchange, setup)
        tell_everyone(exchange, stack.languages(), msg("renamed", old=old, name=new))

    check = msg("check-rename", old=old, name=new)
    return Action(run, check, (old, new), caution=Caution.IF_SPOKEN)
