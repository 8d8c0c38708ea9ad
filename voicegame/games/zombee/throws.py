"""The best way to spend the rolls that are left, given what each final set of dice is worth."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product

from voicegame.games.zombee.dice import DICE, Dice, ordered, rerolls, without


@cache
def outcomes(die: tuple[str, ...], kept: Dice) -> tuple[tuple[Dice, float], ...]:
    """Each set of five dice that rolling the others can give, with its probability."""
    sides, found = Counter(die), Counter[Dice]()
    for throw in product(sides, repeat=DICE - len(kept)):
        ways = 1
        for face in throw:
            ways *= sides[face]
        found[ordered(kept + throw)] += ways
    return tuple((dice, ways / found.total()) for dice, ways in found.items())


@cache
def keeps(dice: Dice) -> tuple[tuple[Dice, Dice], ...]:
    """Each legal reroll but stopping, as the dice picked up and the dice kept."""
    return tuple((picked, without(dice, picked)) for picked in rerolls(dice)[1:])


class Planner:
    def __init__(self, die: tuple[str, ...], worth: Callable[[Dice], float]) -> None:
        self._die = die
        self.worth = cache(worth)
        # Caching bound methods would make cycles, and collecting those would pause a bot.
        self._best: dict[tuple[Dice, int], tuple[float, Dice]] = {}
        self._after_rolling: dict[tuple[Dice, int], float] = {}

    def best(self, dice: Dice, rolls_left: int) -> tuple[float, Dice]:
        """The most that these dice can be made worth, and what to pick up. A tie stops."""
        if (best := self._best.get((dice, rolls_left))) is None:
            best = (self.worth(dice), ())
            for picked, kept in keeps(dice) if rolls_left else ():
                if (worth := self.after_rolling(kept, rolls_left)) > best[0] + 1e-12:
                    best = (worth, picked)
            self._best[dice, rolls_left] = best
        return best

    def after_rolling(self, kept: Dice, rolls_left: int) -> float:
        if (worth := self._after_rolling.get((kept, rolls_left))) is None:
            results = outcomes(self._die, kept)
            worth = sum(share * self.best(dice, rolls_left - 1)[0] for dice, share in results)
            self._after_rolling[kept, rolls_left] = worth
        return worth

    def endings(self, dice: Dice, rolls_left: int) -> dict[Dice, float]:
        """Where best play ends up, with probabilities. No dice means before the first roll."""
        return endings(self._die, lambda *at: self.best(*at)[1], dice, rolls_left)


def endings(
    die: tuple[str, ...], policy: Callable[[Dice, int], Dice], dice: Dice, rolls_left: int
) -> dict[Dice, float]:
    final = defaultdict[Dice, float](float)
    rolling = {dice: 1.0}
    for left in range(rolls_left, 0, -1):
        following = defaultdict[Dice, float](float)
        for now, share in rolling.items():
            picked = policy(now, left) if now else ()
            if now and not picked:
                final[now] += share
                continue
            for result, chance in outcomes(die, without(now, picked)):
                following[result] += share * chance
        rolling = following
    for now, share in rolling.items():
        final[now] += share
    return final
