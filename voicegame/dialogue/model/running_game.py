"""A game in progress, with what the host keeps in mind while it runs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voicegame.dialogue.model.stages import Playing
from voicegame.dialogue.output.table_words import players_of
from voicegame.games.base import Decision, Event
from voicegame.games.talk import Scene
from voicegame.profile.settings import Settings
from voicegame.table.seats import Setup
from voicegame.table.table import Table

MOVES_IN_A_REAL_BREAK = 6  # that other people make while somebody is away
QUESTIONS_BETWEEN_REMARKS = 3


@dataclass
class Comments:
    """What the commentary has dealt with."""

    told_up_to: int  # in the log
    has_spoken: bool = False  # since the last answer
    chores_asked: Counter[str] = field(default_factory=Counter)
    questions_since_remark: int = QUESTIONS_BETWEEN_REMARKS


class RunningGame:
    def __init__(self, table: Table, save_id: str) -> None:
        self.table, self.save_id = table, save_id
        self.comments = Comments(len(table.log))
        self.moves = 0  # by people, since the launch
        self.moves_to_check = Counter[int]()  # by seat, after a spoken move was taken back
        self.held_back: dict[str, list[Event]] = {}  # by language, until a turn is over
        self.settled_ahead: set[int] = set()  # seats that have answered a formality early
        self._left_after: dict[int, int] = {}  # by seat: `moves` when its person left
        self._look_allowed_after: int | None = None  # `moves`
        self._reseated_after: int | None = None  # `moves`
        self._last_asked: int | None = None

    def allow_another_look(self) -> None:
        """Until a person next moves."""
        self._look_allowed_after = self.moves

    def reseat(self, setup: Setup) -> None:
        """A newcomer earns the table another look, and so does a return after a real break."""
        table = self.table
        for index, (before, after) in enumerate(zip(table.setup.seats, setup.seats, strict=True)):
            if after.bot and not before.bot:
                self._left_after[index] = self.moves
            elif before.bot and not after.bot:
                is_new = all(handover.person != after.person for handover in table.handovers)
                if is_new or self.moves - self._left_after.get(index, 0) >= MOVES_IN_A_REAL_BREAK:
                    self.allow_another_look()
        table.reseat(setup)
        self._reseated_after = self.moves

    def as_seen(self, settings: Settings) -> Playing:
        table, rules = self.table, self.table.game.rules
        now = self._seen(settings, table.view, table.decision, table.log, table.last_moves)
        self._last_asked = now.asked_seat
        if (move := table.last_move) is None:
            return now
        view, decision = rules.view(move.state), rules.decision(move.state)
        before = self._seen(settings, view, decision, table.log[: move.log_length], move.last_moves)
        # Even a move that the game would now make by itself was this person's to make.
        before = replace(
            before, scene=replace(before.scene, decision=decision), asked_seat=move.seat
        )
        counts_for_the_day = table.setup.is_a_first_try and not table.had_a_second_try
        return replace(
            now,
            before=before,
            last_choice=move.choice,
            is_reseated=self._reseated_after == self.moves,
            undo_loses_the_day=counts_for_the_day and table.taking_back_is_a_second_try,
        )

    def _seen(
        self,
        settings: Settings,
        view: Any,
        decision: Decision | None,
        log: Sequence[Event],
        last_moves: Mapping[int, int],
    ) -> Playing:
        table, players = self.table, players_of(self.table.setup)
        automatic = set(settings.automatic) & set(table.game.chores)
        is_asked = decision and decision.seat in players.humans and decision.kind not in automatic
        asked = decision.seat if decision and is_asked else self._last_asked
        return Playing(
            setup=table.setup,
            save_id=self.save_id,
            scene=Scene(
                view=view,
                decision=decision if is_asked else None,
                log=tuple(log),
                last_human_move=max(last_moves.values(), default=0),
                players=players,
                detail=settings.detail,
                hints=settings.hints,
                may_look_again=self.moves == self._look_allowed_after,
            ),
            decision=decision,
            asked_seat=asked if asked in players.humans else min(players.humans, default=None),
            last_moves=dict(last_moves),
            take_backs=len(table.taken_back),
            settled_ahead=frozenset(self.settled_ahead),
            misheard=frozenset(+self.moves_to_check),
        )
