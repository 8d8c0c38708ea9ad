"""One input and the reply that is being made to it."""

from dataclasses import dataclass, field, replace

from voicegame.core.inputs import Certainty, Input, Spoken
from voicegame.core.messages import Msg
from voicegame.dialogue.reply import Audience, Reply
from voicegame.dialogue.script import telling_of
from voicegame.dialogue.wording import Wording


@dataclass(frozen=True)
class Exchange:
    wording: Wording
    audience: Audience  # whoever is being answered
    given: Input = field(default_factory=Input)  # a bare Input when the game speaks unasked
    reply: Reply = field(default_factory=Reply)

    @property
    def language(self) -> str:
        return self.audience.language

    @property
    def was_spoken(self) -> bool:
        return isinstance(self.given, Spoken)

    @property
    def is_doubtful(self) -> bool:
        return self.given.certainty is Certainty.DOUBTFUL

    def tell(self, *messages: Msg, for_everyone: bool = False) -> None:
        self.tell_the_room(*messages)
        script = self.reply.script
        told = {id(telling.source) for telling in script}
        script += (telling_of(m, for_everyone=for_everyone) for m in messages if id(m) not in told)

    def tell_the_room(self, *messages: Msg) -> None:
        self.reply.lines += (self.wording.line(message, self.audience) for message in messages)

    def sum_up(self, *messages: Msg) -> None:
        """For a braille line, what matters most first."""
        self.reply.gist = [self.wording.gist(message, self.language) for message in messages]

    def to(self, audience: Audience) -> "Exchange":
        """The same reply, turning to somebody else."""
        return replace(self, audience=audience)

    def in_language(self, language: str) -> "Exchange":
        return self.to(replace(self.audience, language=language))
