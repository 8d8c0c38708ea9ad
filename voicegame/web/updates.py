"""Sends each page what has changed. Pages that would show the same share the work."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from voicegame.core.sounds import YOUR_TURN, Cue
from voicegame.dialogue import buttons
from voicegame.dialogue.model.actions import Situation
from voicegame.dialogue.output.script import Telling
from voicegame.games.board import Board, Step
from voicegame.web.protocol import Moment, Told, Update, View
from voicegame.web.roster import Guest, Roster
from voicegame.web.views import moments, view_of
from voicegame.web.wording import text_of


@dataclass(frozen=True)
class News:
    script: Sequence[Telling] = ()
    wipe: bool = False
    asks_again: bool = False
    steps: Sequence[Step] = ()
    seconds: Sequence[float] = ()  # for each step


@dataclass
class Updates:
    roster: Roster
    _times_told: Counter[Hashable] = field(default_factory=Counter)

    def send(self, guests: Sequence[Guest], news: News, board: Board | None, mark: str) -> None:
        made: dict[Hashable, tuple[View, list[Told], list[Moment]]] = {}
        for guest in (guest for guest in guests if guest.pages):
            who, situation = guest.participant, self.roster.situation(guest)
            has_its_own = who.pending or who.side_trip
            kind = (who.own.language, who.own.detail, who.sender, has_its_own and guest)
            if kind not in made:
                steps = moments(situation.locale, news.steps, news.seconds, board) if board else []
                made[kind] = view_of(guest, self.roster, board), self._told(guest, news), steps
            view, told, steps = made[kind]
            question = _question_if_due(situation, guest, view, news)
            if told or question or steps or news.wipe or guest.shown != (guest.stamp, view):
                guest.shown = (guest.stamp, view)
                update = Update(guest.stamp, mark, view, told, question, steps, news.wipe)
                for page in guest.pages:
                    page.post(update)

    def _told(self, guest: Guest, news: News) -> list[Told]:
        """Each telling of a message takes its next wording, as in the room."""
        situation, told = self.roster.situation(guest), []
        viewpoint = buttons.viewpoint(situation, guest.participant)
        for message in (m for telling in news.script for m in telling.messages_for(viewpoint)):
            counted = (situation.language, situation.sender, message.id)
            words = text_of(situation.locale, message, viewpoint.detail, self._times_told[counted])
            self._times_told[counted] += 1
            told.append(Told(words, message.cues))
        return told


def _question_if_due(situation: Situation, guest: Guest, view: View, news: News) -> Told | None:
    """One's own is said each time that it is put, and another's only when the turn passes."""
    stamp, before = guest.shown or ("", None)
    if not view.is_asked:
        is_new = news.asks_again or before is None or before.question != view.question
        is_for_bots = situation.table_question is None
        is_worth_saying = not (is_for_bots or situation.state.is_paused or view.seats)
        return Told(view.question) if is_new and is_worth_saying else None
    if not (news.asks_again or stamp != guest.stamp or (before and not before.is_asked)):
        return None
    usual = () if before and before.is_asked else (Cue(YOUR_TURN),)
    return Told(view.question, buttons.asked_of(situation, host_is_busy=False).cues or usual)
