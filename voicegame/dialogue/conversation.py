"""Takes one input at a time and gives a Reply. It knows no device, and waits for nothing."""

from dataclasses import replace

from voicegame.core.inputs import ROOM, Input
from voicegame.core.messages import Problem, msg
from voicegame.dialogue.deciding import plan_meaning, plan_the_rest, sure_enough
from voicegame.dialogue.input.reading import read
from voicegame.dialogue.input.request import NotUnderstood
from voicegame.dialogue.input.turn_taking import plan_unless_in_turn
from voicegame.dialogue.learner import Learner
from voicegame.dialogue.model.actions import NOTHING, Action, Afterwards, Run, telling
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.output.reply import Reply
from voicegame.dialogue.participant import Participants
from voicegame.dialogue.play import moves
from voicegame.dialogue.response import Response
from voicegame.dialogue.setup.next_game import leave
from voicegame.games.talk import Refusal


class Conversation:
    def __init__(self, world: World, opening: Run) -> None:
        self.world, self._opening = world, opening
        self.participants = Participants(world)
        self._learner = Learner()

    @property
    def state(self) -> State:
        return self.world.state

    def take(self, given: Input) -> Reply:
        """Speech, lines, keys and taps all come this way, from the room and from every guest."""
        response = Response(self.participants, given)
        who, given = response.who, response.exchange.given
        try:
            request = read(response.situation, who, given)
            if isinstance(request, Action):
                response.run(request)
                return response.finish()
            response.is_to(request)
            action: Action | None = plan_unless_in_turn(
                response.situation, who, given, request.meaning
            ) or plan_meaning(response.situation, given, request.meaning)
            while action:
                before = response.situation
                action = sure_enough(before, given, request, action)
                response.run(action)
                self._learner.ran(response, before, request, action)
                action = plan_the_rest(response.situation, action.rest, response.exchange.reply)
        except NotUnderstood as failure:
            response.not_understood(is_talk=failure.is_talk)
            self._learner.not_understood(response)
        except Refusal as refusal:
            response.refuse(refusal.reasons)
        except Problem as problem:
            response.refuse((problem.message,))
        return response.finish()

    # What the game does unasked.

    def start(self) -> Reply:
        return self._unasked(Action(self._opening))

    def proceed(self) -> Reply:
        """Let the next bot play."""
        return self._unasked(Action(moves.proceed) if self.participants.bots_are_next else NOTHING)

    def remind(self) -> Reply:
        is_due = self.participants.situation().question and not self.state.is_paused
        reminder = telling(msg("reminder"), afterwards=Afterwards.ASK_AGAIN)
        return self._unasked(reminder if is_due else NOTHING)

    def ask_again(self) -> Reply:
        return self._unasked(replace(NOTHING, afterwards=Afterwards.ASK_AGAIN))

    def say_nothing(self) -> Reply:
        return self._unasked(NOTHING)

    def leave(self) -> Reply:
        return self._unasked(Action(leave))

    def _unasked(self, action: Action) -> Reply:
        response = Response(self.participants, Input(sender=ROOM))
        response.run(action)
        return response.finish()
