"""A conversation with no devices and no disk."""

from functools import cache, partial
from itertools import count

from voicegame.cli.play import game_seeds
from voicegame.dialogue.context import Context
from voicegame.dialogue.conversation import Conversation, Utterance
from voicegame.dialogue.stages.play import NewGame
from voicegame.dialogue.stages.setup import BLANK
from voicegame.dialogue.stages.welcome import welcome
from voicegame.games.bee_alert.hive_names import typed_number
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locales
from voicegame.profile.settings import Settings
from voicegame.profile.statistics import Statistics
from voicegame.table.seats import Setup, parse_seats

shared_locales = cache(Locales)
REGULAR = Settings(output="speech", tutorials_offered=tuple(GAMES))


class MemoryShelf:
    def __init__(self):
        self.saved = {}
        self.counted = Statistics()
        self._ids = count()

    def new_id(self):
        return str(next(self._ids))

    def games(self):
        return list(reversed(self.saved.values()))

    def statistics(self):
        return self.counted

    def take(self, save_id):
        return self.saved[save_id]


def setup_of(game, players, first=0, **rules):
    seats = parse_seats(players, shared_locales().require)
    return Setup(game, seats, GAMES[game].complete_rules(rules), first)


class Chat:
    """With no game, it starts as a bare `voicegame` does."""

    def __init__(
        self, game=None, players="Ana,bot", *, seed=1, lang="en", settings=None, shelf=None, **rules
    ):
        self.shelf = shelf or MemoryShelf()
        self.context = Context(
            shared_locales(), settings or REGULAR, lang, game_seeds(seed), self.shelf
        )
        self.context.can_listen = True
        self.context.output = self.context.settings.output
        opening = partial(welcome, draft=BLANK)
        if game:
            opening = partial(NewGame, setup=setup_of(game, players, **rules), announce=True)
        self.conversation = Conversation(self.context, opening)
        self.record, self.replies = [], []
        self.bots_wait = False
        self.opening = self.take(self.conversation.start())

    @property
    def table(self):
        return self.conversation.stage.table

    @property
    def asked(self):
        return next(entry for entry in reversed(self.record) if entry["event"] == "ask")["for"]

    @property
    def moves(self):
        return [entry for entry in self.record if entry["event"] != "ask"]

    def type(self, *texts, **how):
        """The game's words after the last of these lines."""
        said = [self.take(self.conversation.hear(Utterance(text, **how))) for text in texts]
        return said[-1]

    def say(self, *texts, **how):
        said = [self.type(t, heard_in=self.conversation.expectation.language, **how) for t in texts]
        return said[-1]

    def take(self, reply):
        self.lines = []
        while True:
            self.replies.append(reply)
            self.record += reply.record
            self.lines += [*reply.lines, *reply.question]
            if reply.save:
                self.shelf.saved.pop(reply.save.id, None)
                self.shelf.saved[reply.save.id] = reply.save
            if reply.results:
                self.shelf.counted = self.shelf.counted.including(reply.save.id, reply.results)
            for save_id in reply.discard:
                del self.shelf.saved[save_id]
            if not reply.bots_next or self.bots_wait:
                return " ".join(line.text for line in self.lines)
            reply = self.conversation.proceed()

    def simple_move(self):
        """A legal move that can be typed in any language."""
        decision = self.table.decision
        if decision.kind in ("ready", "roll", "reroll"):
            return "b" if decision.kind == "reroll" else "r"
        choice = decision.options[len(self.table.log) % len(decision.options)]
        if self.table.setup.game == "bee-alert":
            return str(typed_number(self.table.view, choice, decision.seat))
        return str(choice + (decision.kind == "player"))

    def play_until(self, kind=None):
        """Play on until a person must decide `kind`; with none, to the end."""
        said = []
        while self.table.decision and self.table.decision.kind != kind:
            said.append(self.type(self.simple_move()))
        return " ".join(said)


def chat_at(kind, game, players="Ana,bot", *, when=lambda chat: True, **options):
    """The first seed under which play reaches this kind of decision."""
    for seed in range(2000):
        chat = Chat(game, players, seed=seed, **options)
        chat.play_until(kind)
        if chat.table.decision and when(chat):
            return chat
    raise AssertionError(f"no seed reaches {kind}")
