"""The one sentence that the host may add before a question: drama, a tip, or a bot's remark."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voicegame.core.messages import Msg, msg
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.running_game import QUESTIONS_BETWEEN_REMARKS
from voicegame.dialogue.model.world import World
from voicegame.games.talk import Scene

CHORES_BEFORE_A_TIP = 5
TAKE_BACK_TIP = "take-back"  # among the things that are mentioned once
# In the order of the bots' names, and then round again. Each has messages bot-CHARACTER-MOOD.
CHARACTERS = ("remark", "proud", "grumpy", "gentle")
REMARK = "bot-remark-"


def comment(exchange: Exchange, scene: Scene[Any]) -> None:
    """When it comes to a person, whose first moves may be automatic. The exchange is theirs."""
    game, comments = exchange.world.game.table.game, exchange.world.game.comments
    since, comments.told_up_to = comments.told_up_to, len(scene.log)
    if scene.decision and scene.decision.kind in game.chores:
        comments.chores_asked[scene.decision.kind] += 1
    if scene.detail == "brief" or comments.has_spoken or since >= len(scene.log):
        return
    if any(exchange.world.game.held_back.values()):
        return  # another language has yet to hear what the comment would be about
    if best := next(_comments(exchange.world, scene, since), None):
        for language in (
            reversed(exchange.state.languages) if best.for_everyone else [exchange.language]
        ):
            exchange.in_language(language).tell_the_room(best)
        exchange.tell_the_pages(best.as_flourish())
        comments.has_spoken = True


def _comments(world: World, scene: Scene[Any], since: int) -> Iterator[Msg]:
    """Lazily, since a tip counts as given once it has been reached."""
    table, comments = world.game.table, world.game.comments
    kind, moments = scene.decision.kind if scene.decision else "", table.game.drama(scene, since)
    # It first matters when a person has chosen among several things, and could have meant another.
    has_chosen = table.last_move is not None and table.last_move.choice != ()
    if has_chosen and world.mention(TAKE_BACK_TIP):
        yield msg("tip-take-back").to_everyone()
    yield from (moment.to_everyone() for moment in moments if not moment.id.startswith(REMARK))
    if comments.chores_asked[kind] >= CHORES_BEFORE_A_TIP and world.mention(f"automatic-{kind}"):
        yield Msg(f"{table.game.id}-tip-{kind}", for_everyone=True, is_for_the_host=True)
    if comments.questions_since_remark >= QUESTIONS_BETWEEN_REMARKS:
        for remark in (moment for moment in moments if moment.id.startswith(REMARK)):
            comments.questions_since_remark = 0
            yield _in_character(world, remark)


def _in_character(world: World, remark: Msg) -> Msg:
    assert remark.seat is not None
    names, name = (
        world.state.locales.english.manifest.bots,
        world.state.setup.seats[remark.seat].name,
    )
    character = CHARACTERS[(names.index(name) if name in names else 0) % len(CHARACTERS)]
    return replace(remark, id=f"bot-{character}-{remark.id.removeprefix(REMARK)}")
