"""Tells what happens at a table to every seated language."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from voicegame.core.inputs import Role
from voicegame.core.messages import Msg
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.reply import Audience, Line
from voicegame.dialogue.script import Telling, Viewpoint
from voicegame.games.talk import Scene

Tell = Callable[[Scene[Any]], Sequence[Msg]]


def narrate(
    exchange: Exchange,
    languages: Sequence[str],
    scene: Scene[Any],
    tell: Tell,
) -> None:
    """Line by line in the exchange's language, then as an onlooker hears it in each other one."""
    exchange = _in_a_seated_language(exchange, languages)
    exchange.to(Audience(exchange.language)).tell_the_room(*tell(scene))
    _tell_each_guest(exchange, scene, tell)
    if set(languages) - {exchange.language}:
        # With no people in it, the scene has nobody who is spoken to as "you".
        onlooking = replace(scene, players=replace(scene.players, humans=frozenset(), you=None))
        tell_the_others(exchange, languages, tell(onlooking))


def tell_lead_in(exchange: Exchange, scene: Scene[Any], tell: Tell) -> None:
    """The words before a question, which the room hears only in that question's language."""
    exchange.tell_the_room(*tell(scene))
    _tell_each_guest(exchange, scene, tell)


def scene_from(viewpoint: Viewpoint, scene: Scene[Any]) -> Scene[Any]:
    """As one guest hears it, who is the only person to be spoken to."""
    seat = viewpoint.seat
    own = frozenset(() if seat is None else (seat,))
    players = replace(scene.players, humans=own, you=seat, followed=scene.players.humans)
    return replace(scene, players=players, detail=viewpoint.detail)


def tell_everyone(exchange: Exchange, languages: Sequence[str], *messages: Msg) -> None:
    exchange = _in_a_seated_language(exchange, languages)
    exchange.tell(*messages, for_everyone=True)
    tell_the_others(exchange, languages, messages)


def answer(exchange: Exchange, languages: Sequence[str], messages: Sequence[Msg]) -> None:
    """For whoever asked, but for the parts that all must know."""
    for for_everyone, run in groupby(messages, lambda message: message.for_everyone):
        if for_everyone:
            tell_everyone(exchange, languages, *run)
        else:
            exchange.tell(*run)


def tell_the_others(exchange: Exchange, languages: Sequence[str], messages: Sequence[Msg]) -> None:
    """One line for each language. The first is that of the next question, and so comes last."""
    asides = [m if m.is_slow else m.as_form("aside") for m in messages]
    for language in reversed(languages):
        if language != exchange.language and asides:
            audience = Audience(language)
            text = " ".join(exchange.wording.line(aside, audience).text for aside in asides)
            is_slow = any(aside.is_slow for aside in asides)
            exchange.reply.lines.append(Line(text, audience, is_slow=is_slow))


def _tell_each_guest(exchange: Exchange, scene: Scene[Any], tell: Tell) -> None:
    as_it_is_now = replace(scene, log=tuple(scene.log))
    exchange.reply.script.append(Telling(lambda view: tell(scene_from(view, as_it_is_now)), True))


def _in_a_seated_language(exchange: Exchange, languages: Sequence[str]) -> Exchange:
    """A guest's page may be in any language, but these lines are the room's."""
    is_foreign = exchange.given.sender.role is not Role.HOST and exchange.language not in languages
    return exchange.in_language(languages[0]) if is_foreign else exchange
