"""Tells a game's events: step by step to whoever moves, and in short to the other languages."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Playing
from voicegame.games.base import Event


def narrate(exchange: Exchange, events: Sequence[Event], *, by_a_bot: bool = False) -> None:
    """Other languages hear a turn once it is over. With two, a bot's turn is short in both."""
    playing, held = exchange.state.playing, exchange.world.game.held_back
    assert playing is not None
    game, scene, languages = playing.game, playing.scene, exchange.state.languages
    is_told_in_full = len(languages) == 1 or not by_a_bot
    told = exchange.narrate if is_told_in_full else exchange.narrate_to_the_pages
    told(scene, lambda own: game.talk.narrate(own, events))
    for language in languages:
        if language != exchange.language or not is_told_in_full:
            held.setdefault(language, []).extend(events)
    decision = playing.decision
    is_asked_again = decision and decision.seat == exchange.reply.mover and not by_a_bot
    if not (decision and is_asked_again and decision.kind in game.within_a_turn):
        _tell_what_is_held(exchange, playing, cues=not is_told_in_full)


def _tell_what_is_held(exchange: Exchange, playing: Playing, *, cues: bool) -> None:
    held = exchange.world.game.held_back
    # With no people in it, the scene has nobody who is spoken to as "you".
    nobody = replace(playing.scene.players, humans=frozenset(), you=None)
    detail = "full" if playing.scene.detail == "full" else "brief"
    scene, lines = replace(playing.scene, players=nobody, detail=detail), exchange.reply.lines
    for language in reversed(exchange.state.languages):
        messages, first = playing.game.in_short(scene, held.pop(language, [])), len(lines)
        exchange.in_language(language).tell_in_one_line(messages, detail)
        if cues and len(lines) > first:  # a bot's turn has its sounds once
            lines[first] = replace(lines[first], cues=tuple(c for m in messages for c in m.cues))
            cues = False
    held.clear()
