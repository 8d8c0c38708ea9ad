"""Tells what happens at a table to every seated language."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.reply import Audience, Line
from voicegame.games.talk import Scene
from voicegame.words import Msg


def narrate(
    exchange: Exchange,
    languages: Sequence[str],
    scene: Scene[Any],
    tell: Callable[[Scene[Any]], Sequence[Msg]],
) -> None:
    """Line by line in the exchange's language, then as an onlooker hears it in each other one."""
    exchange.to(Audience(exchange.language)).tell(*tell(scene))
    if set(languages) - {exchange.language}:
        # With no people in it, the scene has nobody who is spoken to as "you".
        onlooking = replace(scene, players=replace(scene.players, humans=frozenset(), you=None))
        tell_the_others(exchange, languages, tell(onlooking))


def tell_everyone(exchange: Exchange, languages: Sequence[str], *messages: Msg) -> None:
    exchange.tell(*messages)
    tell_the_others(exchange, languages, messages)


def answer(exchange: Exchange, languages: Sequence[str], messages: Sequence[Msg]) -> None:
    """For whoever asked, but for the parts that all must know."""
    for for_everyone, run in groupby(messages, lambda message: message.for_everyone):
        tell_everyone(exchange, languages if for_everyone else (), *run)


def tell_the_others(exchange: Exchange, languages: Sequence[str], messages: Sequence[Msg]) -> None:
    """One line for each language. The first is that of the next question, and so comes last."""
    asides = [m if m.is_slow else m.as_form("aside") for m in messages]
    for language in reversed(languages):
        if language != exchange.language and asides:
            audience = Audience(language)
            text = " ".join(exchange.wording.line(aside, audience).text for aside in asides)
            is_slow = any(aside.is_slow for aside in asides)
            exchange.reply.lines.append(Line(text, audience, is_slow=is_slow))
