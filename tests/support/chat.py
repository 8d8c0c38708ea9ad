"""Talking to the real session, with stand-ins for the devices, the clock and the disk."""

from functools import cache, partial

from tests.support.stand_ins import ManualScheduler, MemoryStore, QuietAudio, WatchedDisplay
from voicegame.cli.play import game_seeds
from voicegame.core.inputs import Certainty, NamedKey, Spoken
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.model.devices import Launch
from voicegame.dialogue.model.stages import NO_TABLE
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.setup.launch import start_at_once, welcome
from voicegame.games.bee_alert.hive_names import typed_number
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locales
from voicegame.profile.settings import Settings
from voicegame.session.session import Session
from voicegame.table.seats import Setup, parse_seats
from voicegame.understanding.understand import understand

shared_locales = cache(Locales)
REGULAR = Settings(output="speech", tutorials_offered=tuple(GAMES), mentioned=("take-back",))
ON_A_PIPE, ON_A_TERMINAL = Launch(), Launch(on_terminal=True)


def setup_of(game, players, first=0, **rules):
    seats = parse_seats(players, shared_locales().require)
    return Setup(game, seats, GAMES[game].complete_rules(rules), first)


class Chat:
    """With no game, it starts as a bare `voicegame` does."""

    def __init__(
        self,
        game=None,
        players="Ana,bot",
        *,
        seed=1,
        lang="en",
        settings=None,
        store=None,
        draft=NO_TABLE,
        audio=None,
        launch=ON_A_PIPE,
        **rules,
    ):
        self.store = store or MemoryStore()
        settings = settings or REGULAR
        state = State(
            locales=shared_locales(),
            settings=settings,
            language=lang,
            launch_language=lang,
            output=settings.output,
            keys=settings.keys,
            braille=settings.braille,
            launch=launch,
        )
        self.world = World(state, self.store, game_seeds(seed))
        setup = setup_of(game, players, **rules) if game else draft
        self.conversation = Conversation(
            self.world, (start_at_once if game else welcome)(self.world, setup)
        )
        self.record, self.replies, self.endings = [], [], 0
        self.audio, self.display = audio or QuietAudio(), WatchedDisplay()
        self._spoke_until = 0
        self.clock = ManualScheduler()
        self.session = Session(
            self.conversation,
            writer=self,
            audio=self.audio,
            display=self.display,
            guests=self,
            scheduler=self.clock,
            when_ended=self._ended,
        )
        self.audio.events = self.session
        self.opening = self.after(self.session.devices_changed)

    # As the session's writer, it keeps each reply on its way to the store.

    def write(self, reply, settings):
        self.replies.append(reply)
        self.record += reply.record
        self.store.write(reply, settings)

    def discard(self, save_ids):
        self.store.discard(save_ids)

    def news(self):
        return self.store.news()

    # As the session's guests, it passes each reply on to a shared table, if a test has set one.

    shared, has_every_person = None, False

    def show(self, reply):
        if self.shared:
            self.shared.show(reply)

    def _ended(self):
        self.endings += 1

    @property
    def table(self):
        return self.world.game.table

    @property
    def state(self):
        return self.world.state

    @property
    def situation(self):
        return self.conversation.participants.situation()

    @property
    def listening_for(self):
        return self.audio.question

    @property
    def asked(self):
        return next(entry for entry in reversed(self.record) if entry["event"] == "ask")["for"]

    @property
    def prompt(self):
        return self.replies[-1].prompt

    @property
    def moves(self):
        return [entry for entry in self.record if entry["event"] != "ask"]

    @property
    def bots_wait(self):
        """Whether narration goes on until `finish_speaking`, which holds the bots back."""
        return self.audio.is_slow

    @bots_wait.setter
    def bots_wait(self, wait):
        self.audio.is_slow = wait
        self.audio.offer(can_speak=wait)

    def after(self, event, *arguments):
        """The game's words, once the session has done all that an event sets off."""
        self.clock.advance(0)
        self.lines = self.display.lines = []
        event(*arguments)
        self.clock.advance(0)
        return " ".join(line.text for line in self.lines)

    def type(self, *texts):
        """The game's words after the last of these lines."""
        said = [self.after(self.session.line_entered, text) for text in texts]
        return said[-1]

    def press(self, *keys):
        said = [self.after(self.session.single_key, key) for key in keys]
        return said[-1]

    def say(self, *texts, **how):
        said = [self.after(partial(self._speak, text, **how)) for text in texts]
        return said[-1]

    def wait(self, seconds):
        return self.after(self.clock.advance, seconds)

    def finish_speaking(self):
        return self.after(self.audio.finish)

    def _speak(self, text, *, sure=True, question=None, after=10, seconds=1.3, **how):
        """As a listener with perfect hearing would pass it on, `after` seconds of quiet."""
        asked, began = self.listening_for, self._spoke_until + after
        self._spoke_until = began + 1
        reading = understand(text, self.state.locales[asked.language], asked, spoken=True)
        if reading.meaning and (meaning := reading.meaning).certainty > 0.5:
            speech = Spoken(
                text=text,
                language=asked.language,
                meaning=meaning,
                question_number=asked.number if question is None else question,
                began_at=began,
                ended_at=self._spoke_until,
                seconds=seconds,
                certainty=Certainty.SURE if sure else Certainty.DOUBTFUL,
                **how,
            )
            self.session.heard(speech)

    def simple_move(self):
        """A legal move that can be typed in any language."""
        decision = self.table.decision
        if decision.kind in ("ready", "roll", "reroll"):
            return "b" if decision.kind == "reroll" else "r"
        choice = decision.options[len(self.table.log) % len(decision.options)]
        if self.table.setup.game == "bee-alert":
            return str(typed_number(self.table.view, choice, decision.seat))
        return str(choice + (decision.kind == "player"))

    def simple_lines(self):
        """What to type for that move on a terminal, which may ask about a lone b."""
        before = len(self.table.log)
        yield (move := self.simple_move())
        if move == "b" and len(self.table.log) == before:
            yield move  # which confirms it, in any language

    def simple_keys(self):
        """The same in single keys, where a 1 may wait for a second digit."""
        before = len(self.table.log)
        for line in self.simple_lines():
            yield from line
        if len(self.table.log) == before:
            yield NamedKey.ENTER

    def play_until(self, kind=None):
        """Play on until a person must decide `kind`; with none, to the end."""
        said = []
        while self.table.decision and self.table.decision.kind != kind:
            said.append(self.type(self.simple_move()))
        return " ".join(said)


_seeds_found = {}


def chat_at(kind, game, players="Ana,bot", *, when=lambda chat: True, **options):
    """The first seed under which play reaches this kind of decision."""
    # A search may play hundreds of games, so the same search starts where it last ended.
    captured = [cell.cell_contents for cell in when.__closure__ or ()]
    search = (kind, game, players, when.__code__, repr((captured, when.__defaults__, options)))
    for seed in range(_seeds_found.get(search, 0), 2000):
        chat = Chat(game, players, seed=seed, **options)
        chat.play_until(kind)
        if chat.table.decision and when(chat):
            _seeds_found[search] = seed
            return chat
    raise AssertionError(f"no seed reaches {kind}")
