from voicegame.games.pebbles.rules import Heap, Took

from voicegame.core.commands import Common, Verb, a_number
from voicegame.core.messages import msg
from voicegame.core.sounds import Cue, Knock, Sound
from voicegame.games.talk import Answer, Cell, Move, PlainCommand, Refusal, Row

CLICK = Sound("click", (Knock(0.05),))
SLATE = "#afd7d7"


class PebbleVerb(Verb):
    GRAB = "grab", a_number


def narrate(scene, events):
    def tell(event):
        if isinstance(event, Took):
            took = scene.players.about(event.seat, "pebbles-took", count=event.count)
            return took.with_cues(Cue(CLICK))
        if isinstance(event, Heap):
            return msg("pebbles-left", count=event.left)
        return scene.players.about(event.winners[0], "pebbles-win")

    return [tell(event) for event in events]


def recall(scene, since):
    return narrate(scene, scene.log[since:])


def catch_up(scene):
    return [msg("pebbles-left", count=scene.view.left)]


one_line = catch_up


def question(scene, decision):
    return scene.players.about(decision.seat, "pebbles-ask")


def check(scene, decision, choice):
    return msg("pebbles-check", count=choice)


def expected(kind):
    return (PebbleVerb.GRAB, Common.NUMBER)


def topics(view):
    return ()


def picture(scene):
    return [Row(msg("pebbles-name"), [Cell("o", SLATE)] * scene.view.left)]


def tally(log, seat):
    return {"pebbles": sum(e.count for e in log if isinstance(e, Took) and e.seat == seat)}


def tell_tallies(tallies):
    return [msg("pebbles-tally", count=tallies["pebbles"])] if "pebbles" in tallies else []


def interpret(scene, command):
    if command.verb in (Common.SCORE, Common.TABLE):
        return Answer(catch_up(scene))
    if scene.decision is None or command.verb not in expected("grab"):
        raise Refusal
    if command.number not in scene.decision.options:
        raise Refusal(msg("pebbles-too-many"))
    return Move(command.number)


def interpret_unseen(command):
    return PlainCommand(str(command), command.number in (None, 1, 2))


def hides_the_past(scene):
    return False


def numbers_to_say(scene, decision):
    return decision.options
