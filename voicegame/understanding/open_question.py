"""What the game is waiting for, as far as it helps to understand an answer."""

from dataclasses import dataclass, field

from voicegame.core.commands import Command, Common, Cost, Verb
from voicegame.core.voice import Example
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import Scope


@dataclass(frozen=True)
class OpenQuestion:
    language: str
    scope: Scope
    expects: tuple[Verb, ...] = ()  # the verbs that answer it
    game: str = ""  # whose verbs apply beside the common ones
    numbers: tuple[int, ...] = ()  # that can be chosen, as a player says them
    takes_several: bool = False  # answers at once, as with "four and nine"
    sought: str = ""  # what an answer may guess the place of, such as a colour
    foreign_denials: frozenset[str] = frozenset()  # words of the table's other languages
    expected_before: tuple[Verb, ...] = ()  # of the last answer, which may be corrected
    costs: tuple[tuple[Verb, Cost], ...] = ()  # of mishearing each verb, where that is dear
    was_misheard: bool = False  # whoever is asked, lately
    patience: int = 0  # of whoever is asked
    examples: tuple[Example, ...] = field(default=(), repr=False)  # of whoever is asked
    wants_frames: bool = False  # with each answer, which may become an example
    is_a_lesson: bool = False  # any short sound is an answer, and comes with its frames
    has_been_put: bool = True  # false while the narration before it is still being spoken
    wake_word: bool = False  # whether speech must start with it
    number: int = 0  # counts up, so that an answer to an earlier question can be told apart

    def cost_of(self, verb: Verb, *, over_speech: bool = False) -> Cost:
        if over_speech and verb in (Common.STOP, Common.QUIET):
            return Cost.NOTHING  # these then only silence the game
        return Cost.A_MOVE if verb in self.expects else dict(self.costs).get(verb, Cost.A_MOMENT)

    def plain(self, command: Command) -> str:
        """The same for two ways to ask for one thing, such as "three" and "lift hive three"."""
        if command.verb in self.expects and command.number is not None and not self.takes_several:
            return " ".join(command.arguments())
        if self.game in self.scope.topics:
            return GAMES[self.game].talk.interpret_unseen(command).text
        return str(command)
