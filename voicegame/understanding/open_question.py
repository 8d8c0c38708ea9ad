"""What the game is waiting for, as far as it helps to understand an answer."""

from dataclasses import dataclass

from voicegame.core.commands import Command, Verb
from voicegame.games.catalogue import GAMES
from voicegame.games.chance import Chance
from voicegame.games.game import AnyGame
from voicegame.language.expectation import ALWAYS, RESCUE, Scope


@dataclass(frozen=True)
class OpenQuestion:
    language: str
    scope: Scope
    expects: tuple[Verb, ...] = ()  # the verbs that answer it
    game: str = ""  # whose verbs apply beside the common ones
    numbers: tuple[int, ...] = ()  # that can be chosen, as a player says them
    takes_several: bool = False  # answers at once, as with "four and nine"
    patience: int = 0  # of whoever is asked
    has_been_put: bool = True  # false while the narration before it is still being spoken
    wake_word: bool = False  # whether speech must start with it
    number: int = 0  # counts up, so that an answer to an earlier question can be told apart

    def plain(self, command: Command) -> str:
        """The same for two ways to ask for one thing, such as "three" and "lift hive three"."""
        if command.verb in self.expects and command.number is not None and not self.takes_several:
            return " ".join(command.arguments())
        if self.game in self.scope.topics:
            return GAMES[self.game].talk.interpret_unseen(command).text
        return str(command)


def typical_turn(game: AnyGame, language: str, rules: dict[str, str] | None = None) -> OpenQuestion:
    """The question that a recording is taken to answer, when there is no game in play."""
    state, _ = game.rules.start(game.seats[0], 0, game.complete_rules(rules or {}), Chance(""))
    scope = Scope((game.id, *game.talk.topics(game.rules.view(state)), ALWAYS, RESCUE))
    expects = game.talk.expected(game.typical_decision)
    return OpenQuestion(language, scope, expects, game.id, numbers=game.typical_numbers)
