"""Bee Alert's questions, and what a player's commands mean."""

from collections.abc import Sequence

from voicegame.games.base import NOTHING, Choice, Decision, End, Event
from voicegame.games.bee_alert import narration, overview
from voicegame.games.bee_alert.hive_names import hive_choices, hive_meant, hive_name, typed_number
from voicegame.games.bee_alert.public import HIVES, Lift, View, last_sightings
from voicegame.games.chance import Chance
from voicegame.games.talk import Answer, Move, Refusal, Scene, yes_no
from voicegame.words import Command, Cue, Msg, msg

narrate = narration.narrate
recall = narration.recall
picture = overview.picture
one_line = overview.one_line

HIVE_COMMANDS = ("number", "hive", "lift", "take", "return")
HIVES_IN_A_HINT = 3


def topics(view: View) -> tuple[str, ...]:
    return ("bee-alert-moving",) if view.moving else ()


def catch_up(scene: Scene[View]) -> list[Msg]:
    if scene.view.card is None:
        return narrate(scene, scene.log)
    return [*overview.table(scene), msg("bee-cards-left", count=scene.view.cards_left)]


def question(scene: Scene[View], decision: Decision) -> Msg:
    view, seat = scene.view, decision.seat
    if view.card is None:
        return scene.players.about(seat, "bee-ask-ready", people=len(scene.players.humans))
    typed = sorted(typed_number(view, hive, seat) for hive in decision.numbers)
    stealing = decision.kind == "take" and not view.hives_of(None)
    example = min(decision.numbers, key=lambda hive: typed_number(view, hive, seat))
    place = view.place(example)
    said = hive_name(scene, example)
    if view.moving and place.owner is not None:
        mine = yes_no(place.owner == seat)
        said = msg("hive-as-said", n=place.position, mine=mine, number=place.owner + 1)
    return scene.players.about(
        seat,
        "bee-ask-steal" if stealing else f"bee-ask-{decision.kind}",
        colour=view.card,
        choices=hive_choices(scene, decision),
        digits=" ".join(map(str, typed)),
        everything=yes_no(decision.options == HIVES),
        moving=yes_no(view.moving),
        hive=said,
    ).with_cues(*[Cue("bear")] * (view.card == "bear"))


def check(scene: Scene[View], decision: Decision, choice: Choice) -> Msg:
    if isinstance(choice, int):
        return msg(f"bee-check-{decision.kind}", hive=hive_name(scene, choice, to=decision.seat))
    return msg("bee-check-ready")


def expected(kind: str) -> tuple[str, ...]:
    if kind == "ready":
        return ("ready", "all-ready", "hive", "number")
    return (kind, "hive", "number")


def hides_the_past(scene: Scene[View]) -> bool:
    return not scene.view.open_history and scene.view.card is not None


def tally(log: Sequence[Event], seat: int) -> tuple[int, int]:
    lifts = [event for event in log if isinstance(event, Lift) and event.seat == seat]
    return sum(lift.bee == lift.wanted for lift in lifts), len(lifts)


def interpret(scene: Scene[View], command: Command) -> Move | Answer:
    match command.name:
        case "score":
            return Answer(overview.score(scene))
        case "table":
            return Answer(overview.table(scene))
        case "cards":
            return Answer([msg("bee-cards-left", count=scene.view.cards_left)])
        case "colours" | "peek":
            return _remind(scene, command)
    decision = scene.decision
    if decision is None:
        raise Refusal
    if command.name in ("advice", "odds", "do-it"):
        return Answer([_hint(scene, decision, command)])
    if command.name in ("ready", "all-ready", "yes") and decision.kind == "ready":
        return Move(NOTHING)
    if command.name not in HIVE_COMMANDS:
        raise Refusal
    hive = hive_meant(scene, command.args, decision.seat)
    if decision.kind != "ready":
        return _hive_move(scene, decision, command.name, hive)
    if command.name in ("take", "return"):
        raise Refusal(msg("bee-still-memorising"))
    return Answer([narration.colour_under(scene, hive)], aside=True)


def interpret_unseen(command: Command) -> tuple[Command, bool]:
    if command.name in ("number", "hive", "lift"):
        return Command("lift", command.args), int(command.args[-1]) in HIVES
    return command, command.name not in ("take", "return", "ready", "all-ready")


def _remind(scene: Scene[View], command: Command) -> Answer:
    if hides_the_past(scene) and not isinstance(scene.log[-1], End):
        raise Refusal(msg("bee-no-peeking"))
    if command.name == "colours":
        return Answer(overview.colours(scene))
    hive = hive_meant(scene, command.args, scene.view.active)
    return Answer([narration.colour_under(scene, hive)])


def _hint(scene: Scene[View], decision: Decision, command: Command) -> Msg:
    if command.name == "do-it":
        raise Refusal
    if decision.kind != "lift":
        return msg(f"bee-advice-{decision.kind}")
    if command.name == "odds":
        return msg("bee-odds")
    if not scene.hints:
        raise Refusal(msg("hints-are-off"))
    right = next(h for h, (bee, _) in last_sightings(scene.log).items() if bee == scene.view.card)
    # The same for as long as this card is up, or asking again would narrow it further. All the
    # bees go into the draw, so that the others cannot be worked out from the card alone.
    chance = Chance(f"{scene.view.cards_left} {scene.log[0]}")
    others = chance.shuffled(hive for hive in HIVES if hive != right)[: HIVES_IN_A_HINT - 1]
    choices = hive_choices(scene, Decision(decision.seat, "lift", (right, *others)))
    return scene.players.about(decision.seat, "bee-hint", choices=choices).to_everyone()


def _hive_move(scene: Scene[View], decision: Decision, verb: str, hive: int) -> Move:
    wrong_verb = verb not in expected(decision.kind)
    if hive in decision.options:
        reason = msg(f"bee-card-means-{decision.kind}") if wrong_verb else None
        return Move(hive, reason, ask_first=wrong_verb)
    name = hive_name(scene, hive, to=decision.seat)
    if decision.kind == "return":
        raise Refusal(msg("bee-not-your-hive", hive=name))
    if scene.view.place(hive).owner == decision.seat:
        raise Refusal(msg("bee-already-yours", hive=name))
    raise Refusal(msg("bee-middle-first", hive=name))
