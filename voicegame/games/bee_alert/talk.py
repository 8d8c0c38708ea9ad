"""Bee Alert's questions, and what a player's commands mean."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import Cue
from voicegame.games.base import NOTHING, Choice, Decision, End, Event
from voicegame.games.bee_alert import narration, overview, review
from voicegame.games.bee_alert.hive_names import hive_choices, hive_meant, hive_name, typed_number
from voicegame.games.bee_alert.public import HIVES, Lift, View, last_sightings
from voicegame.games.bee_alert.sounds import BEAR
from voicegame.games.bee_alert.verbs import BeeVerb
from voicegame.games.chance import Chance
from voicegame.games.talk import Answer, Manner, Move, PlainCommand, Refusal, Scene, yes_no

narrate = narration.narrate
recall = narration.recall
picture = overview.picture
one_line = overview.one_line

JUST_A_HIVE = (BeeVerb.HIVE, Common.NUMBER)
EXPECTED: dict[str, tuple[Verb, ...]] = {
    "ready": (BeeVerb.READY, BeeVerb.ALL_READY, *JUST_A_HIVE, Common.YES),
    "lift": (BeeVerb.LIFT, *JUST_A_HIVE, Common.ANY, Common.DESCRIBED),
    "take": (BeeVerb.TAKE, *JUST_A_HIVE, Common.ANY, Common.DESCRIBED),
    "return": (BeeVerb.RETURN, *JUST_A_HIVE, Common.ANY, Common.DESCRIBED),
}
HIVE_VERBS = (BeeVerb.LIFT, BeeVerb.TAKE, BeeVerb.RETURN, *JUST_A_HIVE)
HIVES_IN_A_HINT = 3


def topics(view: View) -> tuple[str, ...]:
    return ("bee-alert-moving",) if view.moving else ()


def catch_up(scene: Scene[View]) -> list[Msg]:
    if scene.view.card is None:
        return narrate(scene, scene.log)
    look = [msg("bee-one-more-look")] if hides_the_past(scene) and scene.may_look_again else []
    return [*overview.table(scene), msg("bee-cards-left", count=scene.view.cards_left), *look]


def reminder(scene: Scene[View]) -> list[Msg]:
    return narrate(scene, scene.log) if scene.view.card is None else []


def question(scene: Scene[View], decision: Decision) -> Msg:
    view, seat = scene.view, decision.seat
    if view.card is None:
        return scene.players.about(seat, "bee-ask-ready", people=len(scene.players.humans))
    is_helped = decision.kind == "lift" and seat in scene.players.little
    narrowed = hives_offered(scene, decision)
    offered = narrowed.numbers
    typed = sorted(typed_number(view, hive, seat) for hive in offered)
    stealing = decision.kind == "take" and not view.hives_of(None)
    example = min(offered, key=lambda hive: typed_number(view, hive, seat))
    place = view.place(example)
    said = hive_name(scene, example)
    if view.moving and place.owner is not None:
        mine = yes_no(place.owner == seat)
        said = msg("hive-as-said", n=place.position, mine=mine, number=place.owner + 1)
    asking = scene.players.about(
        seat,
        "bee-ask-steal" if stealing else f"bee-ask-{decision.kind}",
        colour=view.card,
        choices=hive_choices(scene, narrowed),
        digits=" ".join(map(str, typed)),
        everything=yes_no(decision.options == HIVES),
        moving=yes_no(view.moving),
        little=yes_no(is_helped),
        hive=said,
    )
    return asking.with_cues(Cue(BEAR)) if view.card == "bear" else asking


def hives_offered(scene: Scene[View], decision: Decision) -> Decision:
    """A small child is offered three to lift, and may still lift any."""
    is_helped = decision.kind == "lift" and decision.seat in scene.players.little
    return _three_hives(scene, decision.seat) if is_helped else decision


def check(scene: Scene[View], decision: Decision, choice: Choice) -> Msg:
    if isinstance(choice, int):
        return msg(f"bee-check-{decision.kind}", hive=hive_name(scene, choice, to=decision.seat))
    return msg("bee-check-ready")


def expected(kind: str) -> tuple[Verb, ...]:
    return EXPECTED[kind]


def numbers_to_say(scene: Scene[View], decision: Decision) -> tuple[int, ...]:
    if decision.kind == "ready":
        return HIVES
    return tuple(typed_number(scene.view, hive, decision.seat) for hive in decision.numbers)


def hides_the_past(scene: Scene[View]) -> bool:
    return not scene.view.open_history and scene.view.card is not None


def tally(log: Sequence[Event], seat: int) -> dict[str, int]:
    lifts = review.score(log, seat)
    return {"bees_found": lifts["found"], "bees_sought": lifts["count"]}


def tell_tallies(tallies: Mapping[str, int]) -> list[Msg]:
    if not (sought := tallies.get("bees_sought")):
        return []
    return [msg("statistics-bees", percent=round(100 * tallies.get("bees_found", 0) / sought))]


def interpret(scene: Scene[View], command: Command) -> Move | Answer:
    match command.verb:
        case Common.SCORE:
            return Answer(overview.score(scene))
        case Common.TABLE:
            return Answer(overview.table(scene))
        case BeeVerb.CARDS:
            return Answer([msg("bee-cards-left", count=scene.view.cards_left)])
        case Common.LEADER:
            return Answer([overview.leader(scene)])
        case BeeVerb.CARD:
            return Answer([overview.card(scene)])
        case BeeVerb.OWNER:
            return Answer([overview.owner(scene, hive_meant(scene, command, scene.view.active))])
        case BeeVerb.COLOURS | BeeVerb.PEEK:
            return _remind(scene, command)
    decision = scene.decision
    if decision is None:
        raise Refusal
    if command.verb in (Common.ADVICE, BeeVerb.ODDS, Common.DO_IT):
        return Answer([_hint(scene, decision, command)])
    if decision.kind == "ready":
        return _while_memorising(scene, decision, command)
    if command.verb not in HIVE_VERBS:
        raise Refusal
    hive = hive_meant(scene, command, decision.seat)
    return _hive_move(scene, decision, verb=command.verb, hive=hive)


def interpret_unseen(command: Command) -> PlainCommand:
    if command.verb is Common.ANY:
        return PlainCommand("lift any", True)
    if command.verb is Common.LEADER:
        return PlainCommand("score", True)
    if command.verb is Common.DESCRIBED:
        return PlainCommand(str(command), False)
    if command.verb in EXPECTED["lift"]:
        return PlainCommand(str(replace(command, verb=BeeVerb.LIFT)), command.number in HIVES)
    other_moves = (BeeVerb.TAKE, BeeVerb.RETURN, BeeVerb.READY, BeeVerb.ALL_READY)
    return PlainCommand(str(command), command.verb not in other_moves)


def _while_memorising(scene: Scene[View], decision: Decision, command: Command) -> Move | Answer:
    if command.verb in (BeeVerb.READY, Common.YES):
        return Move(NOTHING)
    if command.verb is BeeVerb.ALL_READY:
        return Move(NOTHING, manner=Manner.FOR_EVERYONE)
    if command.verb not in HIVE_VERBS:
        raise Refusal
    hive = hive_meant(scene, command, decision.seat)
    if command.verb in (BeeVerb.TAKE, BeeVerb.RETURN):
        raise Refusal(msg("bee-still-memorising"))
    return Answer([narration.colour_under(scene, hive)], in_passing=True)


def _remind(scene: Scene[View], command: Command) -> Answer:
    is_hidden = hides_the_past(scene) and not isinstance(scene.log[-1], End)
    if is_hidden and scene.may_look_again:
        shown = (msg("bee-looking-again"), *overview.colours(scene))
        return Answer([message.to_everyone() for message in shown])
    if is_hidden:
        raise Refusal(msg("bee-no-peeking"))
    if command.verb is BeeVerb.COLOURS:
        return Answer(overview.colours(scene))
    hive = hive_meant(scene, command, scene.view.active)
    return Answer([narration.colour_under(scene, hive)])


def _hint(scene: Scene[View], decision: Decision, command: Command) -> Msg:
    if command.verb is Common.DO_IT:
        raise Refusal
    if decision.kind != "lift":
        return msg(f"bee-advice-{decision.kind}")
    if command.verb is BeeVerb.ODDS:
        return msg("bee-odds")
    if not scene.hints:
        raise Refusal(msg("hints-are-off"))
    choices = hive_choices(scene, _three_hives(scene, decision.seat))
    return scene.players.about(decision.seat, "bee-hint", choices=choices).to_everyone()


def _three_hives(scene: Scene[View], seat: int) -> Decision:
    right = next(h for h, (bee, _) in last_sightings(scene.log).items() if bee == scene.view.card)
    # The same for as long as this card is up, or asking again would narrow it further. All the
    # bees go into the draw, so that the others cannot be worked out from the card alone.
    chance = Chance(f"{scene.view.cards_left} {scene.log[0]}")
    others = chance.shuffled(hive for hive in HIVES if hive != right)[: HIVES_IN_A_HINT - 1]
    return Decision(seat, "lift", (right, *others))


def _has_just_shown_another_bee(scene: Scene[View], hive: int) -> bool:
    lifts = (event for event in scene.log[scene.last_human_move :] if isinstance(event, Lift))
    return any(lift.hive == hive and lift.bee != scene.view.card for lift in lifts)


def _hive_move(scene: Scene[View], decision: Decision, *, verb: Verb, hive: int) -> Move:
    if hive in decision.options:
        if verb in expected(decision.kind):
            was_wrong = decision.kind == "lift" and _has_just_shown_another_bee(scene, hive)
            return Move(hive, may_be_a_remark=was_wrong and verb in JUST_A_HIVE)  # "it was four"
        return Move(hive, msg(f"bee-card-means-{decision.kind}"), Manner.ASK_FIRST)
    name = hive_name(scene, hive, to=decision.seat)
    if decision.kind == "return":
        raise Refusal(msg("bee-not-your-hive", hive=name))
    if scene.view.place(hive).owner == decision.seat:
        raise Refusal(msg("bee-already-yours", hive=name))
    raise Refusal(msg("bee-middle-first", hive=name))
