"""All that is true of the table just now. It is frozen, and it is all that planning gets to see."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from voicegame.core.messages import Msg
from voicegame.dialogue.model.devices import DeviceStatus, Launch, Look, Wanted
from voicegame.dialogue.model.stages import Draft, Playing, Practice, ResumeOffer, Seated, Stage
from voicegame.language.locales import Locales
from voicegame.profile.family import Family
from voicegame.profile.settings import KeyMode, Listening, Output, Settings
from voicegame.profile.taught import Taught
from voicegame.table.seats import Setup


class Microphone(Enum):
    ON = auto()
    PUSHED = auto()  # the push-to-talk key has opened it for one command
    OFF = auto()  # by "stop listening"; only the ways back are heard


@dataclass(frozen=True, kw_only=True)
class State:
    locales: Locales
    settings: Settings
    language: str  # the table's; a seat may have its own
    launch_language: str
    # These three as they are now, which a flag may have set.
    output: Output | None
    keys: KeyMode = "line"
    braille: int | None = None
    launch: Launch = field(default_factory=Launch)
    devices: DeviceStatus = field(default_factory=DeviceStatus)
    microphone: Microphone = Microphone.ON
    family: Family = field(default_factory=Family)
    why_family_is_unknown: Msg | None = None
    taught: Mapping[str, Taught] = field(default_factory=dict)  # by the seated people's ids
    is_shared: bool = False
    is_paused: bool = False
    stage: Stage = field(default_factory=Draft)
    practice: Practice | None = None

    @property
    def setup(self) -> Setup:
        return self.stage.setup

    @property
    def playing(self) -> Playing | None:
        """Also once the game is over."""
        return self.stage if isinstance(self.stage, Playing) else None

    @property
    def is_under_way(self) -> bool:
        return self.playing is not None and self.playing.decision is not None

    @property
    def asked_seat(self) -> int | None:
        """The person for whose move the game is waiting."""
        decision = self.playing.scene.decision if self.playing and not self.practice else None
        return decision.seat if decision else None

    @property
    def save_id(self) -> str:
        """Of the saved game that this stage cannot do without, if any."""
        if isinstance(self.stage, ResumeOffer):
            return self.stage.saved.id
        return self.playing.save_id if self.playing else ""

    @property
    def position(self) -> Hashable:
        """Differs whenever the table has come to another question."""
        if game := self.playing:
            moment = (len(game.scene.log), game.decision, game.scene.decision, game.take_backs)
            return game.save_id, moment, self.practice
        return self.stage.setup.game if isinstance(
            self.stage, Seated
        ) else self.stage, self.practice

    @property
    def addressed_seat(self) -> int | None:
        """The person in whose language the table's question is put. None if it is anybody's."""
        people = self.setup.humans
        if self.practice:
            speakers = list({self.language_of(seat): seat for seat in reversed(people)}.values())
            in_turn = sorted(people, key=lambda seat: seat not in speakers)
            return in_turn[self.practice.lesson % len(people)] if len(speakers) > 1 else None
        if isinstance(self.stage, Draft):
            return next(iter(self.stage.seats_to_name), None)
        return self.playing.asked_seat if self.playing and self.is_under_way else None

    @cached_property
    def languages(self) -> list[str]:
        """The seated languages. That of the player who is asked, or last was, comes first."""
        stage, addressed = self.stage, self.addressed_seat
        table, usual = stage.setup, self.language
        if isinstance(stage, ResumeOffer):
            table, usual = stage.saved.table.setup, stage.saved.language
        seated = [self.locales[s.language or usual].tag for s in table.seats if not s.bot]
        if addressed is not None:
            first = self.language_of(addressed)
        elif isinstance(stage, Playing):
            first = self.language_of(stage.asked_seat)
        elif isinstance(stage, Seated) and seated:
            first = stage.first_language or seated[0]
        else:
            first = self.language_of(None)
        return list(dict.fromkeys([first, *seated]))

    def language_of(self, seat: int | None) -> str:
        """As it can be served: a stored tag may name a locale that is gone or broken."""
        own = None if seat is None else self.setup.seats[seat].language
        return self.locales[own or self.language].tag

    def taught_at(self, seat: int | None) -> Taught:
        return self.taught.get("" if seat is None else self.setup.seats[seat].person, Taught())

    def patience_of(self, seat: int | None) -> int:
        """From the player's profile; failing that the seat's, and failing that everyone's."""
        stored, own = self.settings.patience, None
        if seat is not None:
            who = self.setup.seats[seat]
            own = (
                self.family.profile_of(who).patience if who.name else stored.get(f"seat {seat + 1}")
            )
        return stored.get("", 0) if own is None else own

    @property
    def look(self) -> Look:
        return Look(self.output, self.braille, self.launch.announce and self.output != "speech")

    @property
    def keys_act_at_once(self) -> bool:
        return self.keys == "single" and self.launch.on_terminal

    @property
    def listening(self) -> Listening:
        return self.settings.listening or ("keyboard" if self.launch.holds_microphone else "always")

    @property
    def wanted(self) -> Wanted:
        speech = self.output == "speech" or not (self.output or self.launch.beside_a_reader)
        microphone = self.launch.may_listen and self.listening != "keyboard"
        return Wanted(
            speech=speech,
            effects=bool(self.settings.effects) and (speech or self.settings.effects_alone),
            microphone=microphone,
            signals=microphone and self.listening == "push-to-talk",
        )

    @property
    def is_read_aloud(self) -> bool:
        """Whether a screen reader may be speaking what is printed."""
        is_silent = not self.wanted.speech
        return self.output == "screen-reader" or (self.launch.beside_a_reader and is_silent)
