"""One game's parts, bundled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from voicegame.core.commands import Verb
from voicegame.core.messages import Listing, Msg, UsageProblem, msg
from voicegame.games.base import Choice, Decision, End, Event, HouseRule, Rules, SolutionStore
from voicegame.games.board import Board, Step
from voicegame.games.chance import Chance
from voicegame.games.talk import Lesson, Picking, Scene, Shortcut, Talk

State = TypeVar("State")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, View]):
    id: str  # also the name of its message and phrase files
    menu_position: int
    seats: range
    verbs: type[Verb]
    # Those of its verbs that only ask something, each with its section of the menu, if any.
    # Anyone may use these. All its other verbs are moves, for whoever is asked.
    questions: Mapping[Verb, str] = field(default_factory=dict)
    house_rules: tuple[HouseRule, ...] = ()
    rules: Rules[State, View]
    state_type: type[State]
    log_type: Any  # a list of this game's events
    bot: Callable[[str, View, Decision, Sequence[Event], Chance], Choice]
    talk: Talk[View]
    typical_decision: str  # the kind that `voicegame hear` pretends to have asked for
    typical_numbers: tuple[int, ...] = ()  # that can be chosen then
    # For the voice lesson: numbers, and the names of commands, each said as its first example.
    everyday_answers: tuple[str, ...] = ("yes", "no")
    several_at_once: tuple[str, ...] = ()  # kinds of decision that a player may answer ahead
    rule_sections: tuple[str, ...]  # each is told by the message ID-rules-SECTION
    tutorial: tuple[Lesson, ...] = ()
    formalities: tuple[str, ...] = ()  # kinds of decision that bots settle at once, untold
    # Kinds with nothing to decide, which players may leave to the game.
    # Each has the messages ID-automatic-KIND and ID-tip-KIND.
    chores: tuple[str, ...] = ()
    suggested_to_children: tuple[str, ...] = ()  # kinds whose form `little` takes a yes
    # Why a person has this decision. The scene has none if the game is to make it for them.
    lead_in: Callable[[Scene[View], Decision], list[Msg]] = lambda scene, decision: []
    # What could be remarked on in the log from this place on, best first; and a finished game.
    drama: Callable[[Scene[View], int], list[Msg]] = lambda scene, since: []
    recap: Callable[[Scene[View]], list[Msg]] = lambda scene: []
    # For the table's other languages: a turn in few words, and the kinds that carry a turn on.
    summary: Callable[[Scene[View], Sequence[Event]], list[Msg]] | None = None
    within_a_turn: tuple[str, ...] = ()
    # For a finished game: how a seat played, and the numbers of its message ID-daily-score.
    review: Callable[[Scene[View], int], list[Msg]] = lambda scene, seat: []
    daily_score: Callable[[Sequence[Event], int], dict[str, int]] = lambda log, seat: {}
    harder_rules: tuple[Mapping[str, str], ...] = ()  # each gives the ladder another round
    # Why the last thing happened to this seat.
    why: Callable[[Scene[View], int], list[Msg]] = lambda scene, seat: []
    # For taking a move back: the events that show something, how to mix what is hidden again,
    # and what a player must be told to make the move anew.
    revealing: tuple[type[Event], ...] = (Event,)
    mix: Callable[[State, Chance], State] = lambda state, chance: state
    reminder: Callable[[Scene[View]], list[Msg]] = lambda scene: []
    # The numbers that a description may mean, given its relation and its seat, if it has one.
    described: Callable[[Scene[View], Decision, str, int | None], list[int]] = lambda *_: []
    sought: Callable[[View], str] = lambda view: ""  # the value of a list in the sentence files
    is_out: Callable[[View, int], bool] = lambda view, seat: False
    landmarks: tuple[type[Event], ...] = (End,)  # all that is told of turns that are skipped
    picking: Callable[[Scene[View], Decision], Picking | None] = lambda scene, decision: None
    # For guests' pages: the table, its steps from this place in the log on, and more buttons.
    board: Callable[[Scene[View]], Board | None] = lambda scene: None
    steps: Callable[[Scene[View], int], list[Step]] = lambda scene, since: []
    shortcuts: Callable[[Scene[View]], list[Shortcut]] = lambda scene: []
    # For a braille line: these events, what matters most first; and the score.
    gist: Callable[[Scene[View], Sequence[Event]], list[Msg]] = lambda scene, events: []
    score_gist: Callable[[Scene[View]], list[Msg]] = lambda scene: []
    # Slow thinking that can be done ahead, on another thread.
    prepare: Callable[[View], object] = lambda view: None
    keep_solutions_in: Callable[[SolutionStore], None] = lambda store: None

    def in_short(self, scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
        return (self.summary or self.talk.narrate)(scene, events)

    def check_seat_count(self, count: int) -> None:
        if count not in self.seats:
            raise UsageProblem("seat-count", count=count, low=self.seats[0], high=self.seats[-1])

    def complete_rules(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Every house rule, with defaults for those not chosen."""
        known = {rule.name: rule for rule in self.house_rules}
        for name, value in chosen.items():
            if not known:
                raise UsageProblem("no-house-rules")
            if name not in known:
                raise UsageProblem("usage-unknown-rule", given=name, choices=Listing(list(known)))
            rule = known[name]
            if value not in rule.values:
                allowed = msg(f"rule-{name}-limits") if rule.is_mix else Listing(rule.values, "or")
                raise UsageProblem("usage-bad-rule", rule=name, given=value, allowed=allowed)
        return {name: chosen.get(name, rule.default) for name, rule in known.items()}


AnyGame: TypeAlias = Game[Any, Any]
