"""What the game is waiting for, as far as it helps to understand an answer."""

from dataclasses import dataclass

from voicegame.commands import Verb
from voicegame.games.chance import Chance
from voicegame.games.game import AnyGame
from voicegame.language.expectation import ALWAYS, RESCUE, Scope


@dataclass(frozen=True)
class OpenQuestion:
    language: str
    scope: Scope
    expects: tuple[Verb, ...] = ()  # the verbs that answer it
    game: str = ""  # whose verbs apply beside the common ones
    wake_word: bool = False  # whether speech must start with it
    number: int = 0  # counts up, so that an answer to an earlier question can be told apart


def typical_turn(game: AnyGame, language: str, rules: dict[str, str] | None = None) -> OpenQuestion:
    """The question that a recording is taken to answer, when there is no game in play."""
    state, _ = game.rules.start(game.seats[0], 0, game.complete_rules(rules or {}), Chance(""))
    scope = Scope((game.id, *game.talk.topics(game.rules.view(state)), ALWAYS, RESCUE))
    return OpenQuestion(language, scope, game.talk.expected(game.typical_decision), game.id)
