"""The host's commands for sharing the table with browsers."""

import re
from dataclasses import replace
from functools import partial

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.action import Action, Caution
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.narrator import tell_the_others
from voicegame.dialogue.sharing import Invitation
from voicegame.dialogue.stack import Stack
from voicegame.dialogue.table_words import players_of
from voicegame.games.talk import Refusal


def plan_sharing(stack: Stack, command: Command) -> Action | None:
    is_shared = stack.context.sharing.invitation is not None
    if command.verb is Common.SHARE:
        # A mishearing must not open the game to the network.
        caution = Caution.IF_DOUBTFUL if is_shared else Caution.IF_SPOKEN
        return Action(partial(_share, stack), msg("check-share"), command, caution=caution)
    if command.verb not in (Common.STOP_SHARING, Common.FREE_SEAT):
        return None
    if not is_shared:
        raise Refusal(msg("not-shared"))
    if command.verb is Common.STOP_SHARING:
        run, check = partial(_stop, stack), msg("check-stop-sharing")
        return Action(run, check, command, caution=Caution.IF_SPOKEN)
    seat = (command.number or 0) - 1
    if seat not in range(len(stack.names())):
        raise Refusal(msg("no-such-player", number=seat + 1))
    name = players_of(stack.base.setup()).names[seat]

    def free(exchange: Exchange) -> None:
        was_taken = stack.context.sharing.free(seat)
        exchange.tell(msg("seat-freed" if was_taken else "seat-not-taken", name=name))

    return Action(free, msg("check-free-seat", name=name), command, caution=Caution.IF_SPOKEN)


def invite(invitation: Invitation) -> Msg:
    """Aloud, the address has no http, and the code comes digit by digit."""
    parts = re.split(r"(\.)", invitation.host)
    dotted = Listing([msg("spoken-dot") if part == "." else part for part in parts], "space")
    aloud = msg(
        "invitation-aloud",
        host=dotted,
        port=" ".join(str(invitation.port)),
        code=Listing(list(invitation.code), "comma"),
    )
    printed = msg("invitation", address=invitation.address, code=invitation.code)
    return replace(printed, aloud=aloud, link=f"{invitation.address}/#{invitation.code}")


def _share(stack: Stack, exchange: Exchange) -> None:
    invitation = invite(stack.context.sharing.open())
    exchange.tell_the_room(invitation)
    tell_the_others(exchange, stack.languages(), [invitation.aloud or invitation])


def _stop(stack: Stack, exchange: Exchange) -> None:
    stack.context.sharing.close()
    exchange.tell(msg("sharing-stopped"))
