"""What a new player, or one beside a screen reader, is told or offered at the launch."""

from functools import partial

from voicegame.core.messages import msg
from voicegame.dialogue.action import Action
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.pending import Offer
from voicegame.dialogue.preferences import READER_OFFER, choose_output


def tell_tips(context: Context, exchange: Exchange) -> None:
    """Once, and they ask nothing. Somebody else's script on a pipe has no use for them."""
    is_a_person = context.launch.on_terminal or context.output == "screen-reader"
    if is_a_person and context.mention("keys-and-sounds"):
        if context.keys == "line":
            exchange.tell_the_room(msg("tip-single-keys"))
        if not context.wanted.effects:
            exchange.tell_the_room(msg("tip-effects"))


def tell_of_shut_microphone(context: Context, exchange: Exchange) -> None:
    """For a launch that goes straight into a game, and so does not ask how to listen."""
    launch = context.launch
    is_held = launch.may_listen and launch.holds_microphone and not context.settings.listening
    if is_held and context.mention("shut-microphone"):
        exchange.tell_the_room(msg("microphone-is-shut"))


def offer_for_a_reader(context: Context) -> Offer | None:
    is_unsuited = context.launch.beside_a_reader and context.output in ("speech", "text")
    if not (is_unsuited and context.mention(READER_OFFER)):
        return None
    switch = Action(partial(choose_output, context, output="screen-reader"))
    return Offer(switch, msg("offer-screen-reader"))
