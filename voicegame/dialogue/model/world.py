"""All that an action can change. Planning is never given it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from voicegame.dialogue.model.running_game import RunningGame
from voicegame.dialogue.model.sharing import NoSharing, Sharing
from voicegame.dialogue.model.stages import Stage
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.wording import Wording
from voicegame.profile.store import Store
from voicegame.table.seats import Setup


@dataclass
class Evening:
    """The games that one group has finished since the launch."""

    players: list[str] = field(default_factory=list)
    winners: dict[str, int | None] = field(default_factory=dict)  # by the id of the save

    @property
    def wins(self) -> Counter[int]:
        return Counter(seat for seat in self.winners.values() if seat is not None)

    def count(self, save_id: str, setup: Setup, winners: tuple[int, ...]) -> None:
        """Other players start a new score. A draw is no win."""
        seats = (seat.kept_for or seat for seat in setup.seats)
        if (players := [seat.person or seat.name for seat in seats]) != self.players:
            self.players, self.winners = players, {}
        is_a_win = len(winners) == 1 and not setup.seats[winners[0]].kept_for
        self.winners[save_id] = winners[0] if is_a_win else None


class World:
    def __init__(self, state: State, store: Store, seeds: Iterator[str]) -> None:
        self.state, self.store = state, store
        self.seeds = seeds  # one for each game
        self.sharing: Sharing = NoSharing()
        self.wording = Wording(state.locales)
        self.evening = Evening()
        self.played: set[str] = set()  # the ids of all games since the launch
        self._game: RunningGame | None = None
        self.catch_up()

    @property
    def game(self) -> RunningGame:
        assert self._game is not None
        return self._game

    def change(self, **changes: Any) -> None:
        if any(getattr(self.state, name) != value for name, value in changes.items()):
            self.state = replace(self.state, **changes)

    def change_settings(self, **changes: Any) -> None:
        in_force = {
            name: changes[name] for name in ("output", "keys", "braille") if name in changes
        }
        self.change(settings=msgspec.structs.replace(self.state.settings, **changes), **in_force)
        self.look_at_the_game()

    def mention(self, topic: str) -> bool:
        """Whether this has never been mentioned. From now on it has."""
        mentioned = self.state.settings.mentioned
        if topic not in mentioned:
            self.change_settings(mentioned=(*mentioned, topic))
        return topic not in mentioned

    def go_to(self, stage: Stage) -> None:
        self._game = None
        self.change(stage=stage, practice=None, is_paused=False)

    def play(self, game: RunningGame) -> None:
        self.go_to(game.as_seen(self.state.settings))
        self._game = game
        self.played.add(game.save_id)

    def look_at_the_game(self) -> None:
        """After each change to the table, so that the state shows it."""
        if self._game:
            self.state = replace(self.state, stage=self._game.as_seen(self.state.settings))

    def remember(self, setup: Setup) -> None:
        """This table for the next launch, and its people's languages and help."""
        self.store.change_family(lambda family: family.seated_at(setup))
        self.catch_up()

    def catch_up(self) -> None:
        """With what the store and the server hold now."""
        self.change(
            family=self.store.family(),
            why_family_is_unknown=self.store.why_family_is_unknown(),
            taught={s.person: self.store.voice(s) for s in self.state.setup.seats if s.person},
            is_shared=self.sharing.invitation is not None,
        )
