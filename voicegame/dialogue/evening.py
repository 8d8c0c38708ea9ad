"""The score of the games that one group has played since the launch."""

from collections import Counter
from collections.abc import Sequence

from voicegame.table.seats import Setup


class Evening:
    def __init__(self) -> None:
        self.games = 0
        self.wins = Counter[int]()  # by seat
        self.played: set[str] = set()  # the ids of all games, finished or not
        self._names: list[str] = []

    def count(self, setup: Setup, winners: Sequence[int]) -> None:
        """Other players start a new score. A draw is no win."""
        seats = (seat.kept_for or seat for seat in setup.seats)
        names = [seat.person or seat.name for seat in seats]
        if names != self._names:
            self.games, self.wins, self._names = 0, Counter(), names
        self.games += 1
        if len(winners) == 1 and not setup.seats[winners[0]].kept_for:
            self.wins[winners[0]] += 1
