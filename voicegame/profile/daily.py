"""One person's games of the day, in one game."""

from datetime import date, timedelta

from msgspec import Struct


class Days(Struct, frozen=True):
    """Dates are in ISO form, and empty for never."""

    tried: str = ""  # noted when a game begins, so that leaving it earns no second try
    finished: str = ""
    run: int = 0  # of days in a row, up to that one
    won: bool = False  # these two are that day's result
    score: dict[str, int] = {}

    def after(self, day: str, *, won: bool, score: dict[str, int]) -> "Days":
        if day <= self.finished:
            return self
        day_before = (date.fromisoformat(day) - timedelta(days=1)).isoformat()
        run = self.run + 1 if self.finished == day_before else 1
        return Days(max(self.tried, day), day, run, won, score)
