"""Bee Alert's questions, and what a player's commands mean."""

from voicegame.games.base import NOTHING, Choice, Decision
from voicegame.games.bee_alert import narration
from voicegame.games.bee_alert.public import HIVES, View
from voicegame.games.talk import Answer, Move, Refusal, Scene, number_choices, yes_no
from voicegame.words import Command, Msg, msg

narrate = narration.narrate
recall = narration.recall

HIVE_COMMANDS = ("number", "hive", "lift", "take", "return")


def catch_up(scene: Scene[View]) -> list[Msg]:
    if scene.view.card is None:
        return narrate(scene, scene.log)
    return [*narration.table(scene), msg("bee-cards-left", count=scene.view.cards_left)]


def question(scene: Scene[View], decision: Decision) -> Msg:
    if decision.kind == "ready":
        return scene.cast.about(decision.seat, "bee-ask-ready", people=len(scene.cast.humans))
    example = decision.options[0]
    assert isinstance(example, int) and scene.view.card is not None
    stealing = decision.kind == "take" and not scene.view.hives_of(None)
    return scene.cast.about(
        decision.seat,
        "bee-ask-steal" if stealing else f"bee-ask-{decision.kind}",
        colour=scene.view.card,
        choices=number_choices(decision.options),
        digits=" ".join(map(str, decision.options)),
        everything=yes_no(decision.options == HIVES),
        hive=example,
    )


def check(scene: Scene[View], decision: Decision, choice: Choice) -> Msg:
    if isinstance(choice, int):
        return msg(f"bee-check-{decision.kind}", hive=choice)
    return msg("bee-check-ready")


def expected(kind: str) -> tuple[str, ...]:
    if kind == "ready":
        return ("ready", "all-ready", "hive", "number")
    return (kind, "hive", "number")


def hides_the_past(scene: Scene[View]) -> bool:
    return not scene.view.open_history and scene.view.card is not None


def interpret(scene: Scene[View], command: Command) -> Move | Answer:
    match command.name:
        case "score":
            return Answer(narration.score(scene))
        case "table":
            return Answer(narration.table(scene))
        case "cards":
            return Answer([msg("bee-cards-left", count=scene.view.cards_left)])
        case "colours" | "peek":
            return _remind(scene, command)
    decision = scene.decision
    if decision is None:
        raise Refusal
    if command.name in ("ready", "all-ready", "yes") and decision.kind == "ready":
        return Move(NOTHING)
    if command.name not in HIVE_COMMANDS:
        raise Refusal
    if decision.kind == "ready":
        if command.name in ("take", "return"):
            raise Refusal(msg("bee-still-memorising"))
        return Answer([narration.colour_under(scene, _hive(command))], aside=True)
    return _hive_move(scene, decision, command)


def interpret_unseen(command: Command) -> tuple[Command, bool]:
    if command.name in ("number", "hive", "lift"):
        return Command("lift", command.args), command.number in HIVES
    return command, command.name not in ("take", "return", "ready", "all-ready")


def _hive(command: Command) -> int:
    if command.number not in HIVES:
        raise Refusal(msg("bee-no-such-hive", hive=command.number))
    return command.number


def _remind(scene: Scene[View], command: Command) -> Answer:
    if hides_the_past(scene) and scene.decision is not None:
        raise Refusal(msg("bee-no-peeking"))
    if command.name == "peek":
        return Answer([narration.colour_under(scene, _hive(command))])
    return Answer([narration.colours(scene)])


def _hive_move(scene: Scene[View], decision: Decision, command: Command) -> Move:
    hive = _hive(command)
    wrong_verb = command.name not in expected(decision.kind)
    if hive in decision.options:
        reason = msg(f"bee-card-means-{decision.kind}") if wrong_verb else None
        return Move(hive, reason, ask_first=wrong_verb)
    if decision.kind == "return":
        raise Refusal(msg("bee-not-your-hive", hive=hive))
    if scene.view.owners[hive - 1] == decision.seat:
        raise Refusal(msg("bee-already-yours", hive=hive))
    raise Refusal(msg("bee-middle-first", hive=hive))
