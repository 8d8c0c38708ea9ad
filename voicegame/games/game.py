"""One game's parts, bundled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from voicegame.games.base import Choice, Decision, Event, HouseRule, Rules
from voicegame.games.chance import Chance
from voicegame.games.talk import Lesson, Talk
from voicegame.words import Listing, UsageProblem, msg

State = TypeVar("State")
View = TypeVar("View")


@dataclass(frozen=True)
class Game(Generic[State, View]):
    id: str
    house_rules: tuple[HouseRule, ...]
    rules: Rules[State, View]
    state_type: type[State]
    log_type: Any  # a list of this game's events
    bot: Callable[[str, View, Decision, Sequence[Event], Chance], Choice]
    talk: Talk[View]
    typical_decision: str
    tutorial: tuple[Lesson, ...]
    # Slow thinking that can be done ahead, on another thread.
    prepare: Callable[[View], object] = lambda view: None

    def complete_rules(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Every house rule, with defaults for those not chosen."""
        known = {rule.name: rule for rule in self.house_rules}
        for name, value in chosen.items():
            if name not in known:
                raise UsageProblem("usage-unknown-rule", given=name, choices=Listing(list(known)))
            rule = known[name]
            if value not in rule.values:
                allowed = msg(f"rule-{name}-limits") if rule.is_mix else Listing(rule.values, "or")
                raise UsageProblem("usage-bad-rule", rule=name, given=value, allowed=allowed)
        return {name: chosen.get(name, rule.default) for name, rule in known.items()}


AnyGame: TypeAlias = Game[Any, Any]
