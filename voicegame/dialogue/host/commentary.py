"""The one sentence that the host may add before a question: drama, a tip, or a bot's remark."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.games.talk import Scene
from voicegame.table.table import Table
from voicegame.words import Msg, msg

CHORES_BEFORE_A_TIP = 5
QUESTIONS_BETWEEN_REMARKS = 3
# In the order of the bots' names, and then round again. Each has messages bot-CHARACTER-MOOD.
CHARACTERS = ("remark", "proud", "grumpy", "gentle")
REMARK = "bot-remark-"


class Commentary:
    def __init__(self, context: Context, table: Table) -> None:
        self._context, self._table = context, table
        self._told_up_to = len(table.log)
        self._chores_asked = Counter[str]()
        self._questions_since_remark = QUESTIONS_BETWEEN_REMARKS

    def add(self, exchange: Exchange, scene: Scene[Any]) -> None:
        """The exchange is with the person who is about to be asked."""
        since, self._told_up_to = self._told_up_to, len(scene.log)
        self._questions_since_remark += 1
        if scene.detail == "brief" or since >= len(scene.log):
            return
        for comment in self._comments(exchange, scene, since):
            if exchange.wording.knows(comment, exchange.language):
                exchange.tell(comment)
                return

    def _comments(self, exchange: Exchange, scene: Scene[Any], since: int) -> Iterator[Msg]:
        """Lazily, since a tip counts as given once it has been reached."""
        assert scene.decision
        game, kind = self._table.game, scene.decision.kind
        self._chores_asked[kind] += kind in game.chores
        moments = game.drama(scene, since)
        yield from (moment for moment in moments if not moment.id.startswith(REMARK))
        is_tiresome = self._chores_asked[kind] >= CHORES_BEFORE_A_TIP
        if is_tiresome and self._context.mention(f"automatic-{kind}"):
            yield msg(f"{game.id}-tip-{kind}")
        if self._questions_since_remark >= QUESTIONS_BETWEEN_REMARKS:
            for remark in (moment for moment in moments if moment.id.startswith(REMARK)):
                self._questions_since_remark = 0
                yield from (self._in_character(remark), remark)

    def _in_character(self, remark: Msg) -> Msg:
        assert remark.seat is not None
        names = self._context.locales.english.manifest.bots
        name = self._table.setup.seats[remark.seat].name
        character = CHARACTERS[(names.index(name) if name in names else 0) % len(CHARACTERS)]
        return replace(remark, id=f"bot-{character}-{remark.id.removeprefix(REMARK)}")
