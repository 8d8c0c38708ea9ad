"""The host's commands for sharing the table with browsers."""

import re
from dataclasses import replace

from voicegame.core.commands import Command, Cost
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.model.actions import Action, Situation
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.sharing import Invitation
from voicegame.dialogue.output.table_words import players_of
from voicegame.games.talk import Refusal


def share(situation: Situation, _: Command) -> Action:
    def run(exchange: Exchange) -> None:
        invitation = invite(exchange.world.sharing.open())
        exchange.tell_the_room(invitation)
        exchange.tell_other_languages([invitation.aloud or invitation])

    # Telling the code again costs nothing like opening the game to the network.
    return Action(
        run, msg("check-share"), cost=Cost.A_MOMENT if situation.state.is_shared else None
    )


def stop(situation: Situation, _: Command) -> Action:
    def run(exchange: Exchange) -> None:
        exchange.world.sharing.close()
        exchange.tell(msg("sharing-stopped"))

    _require_sharing(situation)
    return Action(run, msg("check-stop-sharing"))


def free_seat(situation: Situation, command: Command) -> Action:
    _require_sharing(situation)
    seat, names = (command.number or 0) - 1, players_of(situation.state.setup).names
    if seat not in range(len(names)):
        raise Refusal(msg("no-such-player", number=seat + 1))

    def run(exchange: Exchange) -> None:
        was_taken = exchange.world.sharing.free(seat)
        exchange.tell(msg("seat-freed" if was_taken else "seat-not-taken", name=names[seat]))

    return Action(run, msg("check-free-seat", name=names[seat]))


def invite(invitation: Invitation) -> Msg:
    """Aloud, the address has no http, and the code comes digit by digit."""
    if invitation.has_no_network:
        return msg("invitation-no-network", address=invitation.address, code=invitation.code)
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


def _require_sharing(situation: Situation) -> None:
    if not situation.state.is_shared:
        raise Refusal(msg("not-shared"))
