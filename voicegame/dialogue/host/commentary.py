"""The one sentence that the host may add before a question: drama, a tip, or a bot's remark."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from voicegame.core.messages import Msg, msg
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.games.talk import Scene
from voicegame.table.table import Table

CHORES_BEFORE_A_TIP = 5
QUESTIONS_BETWEEN_REMARKS = 3
# In the order of the bots' names, and then round again. Each has messages bot-CHARACTER-MOOD.
CHARACTERS = ("remark", "proud", "grumpy", "gentle")
REMARK = "bot-remark-"


class Commentary:
    def __init__(self, context: Context, table: Table) -> None:
        self._context, self._table = context, table
        self._told_up_to = len(table.log)
        self._has_spoken = False  # since the last answer
        self._chores_asked = Counter[str]()
        self._questions_since_remark = QUESTIONS_BETWEEN_REMARKS

    def after_an_answer(self) -> None:
        self._has_spoken = False
        self._questions_since_remark += 1

    def add(self, exchange: Exchange, languages: Sequence[str], scene: Scene[Any]) -> None:
        """When it comes to a person, whose first moves may be automatic. The exchange is theirs."""
        since, self._told_up_to = self._told_up_to, len(scene.log)
        if scene.decision and scene.decision.kind in self._table.game.chores:
            self._chores_asked[scene.decision.kind] += 1
        if scene.detail == "brief" or self._has_spoken or since >= len(scene.log):
            return
        if comment := next(self._comments(scene, since), None):
            for language in reversed(languages if comment.for_everyone else [exchange.language]):
                exchange.in_language(language).tell(comment.as_flourish())
            self._has_spoken = True

    def _comments(self, scene: Scene[Any], since: int) -> Iterator[Msg]:
        """Lazily, since a tip counts as given once it has been reached."""
        game, kind = self._table.game, scene.decision.kind if scene.decision else ""
        moments = game.drama(scene, since)
        yield from (m.to_everyone() for m in moments if not m.id.startswith(REMARK))
        is_tiresome = self._chores_asked[kind] >= CHORES_BEFORE_A_TIP
        if is_tiresome and self._context.mention(f"automatic-{kind}"):
            yield msg(f"{game.id}-tip-{kind}").to_everyone()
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
