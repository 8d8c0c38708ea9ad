"""What a session is given in place of the clock, the audio devices, the screen and the disk."""

from dataclasses import dataclass, replace
from itertools import count

from voicegame.dialogue.model.devices import DeviceStatus
from voicegame.profile.family import Family
from voicegame.profile.guests import GuestBook
from voicegame.profile.taught import Taught
from voicegame.session.ports import Readiness


@dataclass
class _Call:
    due: float
    callback: object

    def cancel(self):
        self.callback = lambda: None


class ManualScheduler:
    def __init__(self):
        self.now = 0.0
        self._calls = []

    def time(self):
        return self.now

    def call_soon(self, callback):
        return self.call_later(0, callback)

    def call_later(self, delay, callback):
        self._calls.append(_Call(self.now + delay, callback))
        return self._calls[-1]

    def advance(self, seconds):
        until = self.now + seconds
        while due := [call for call in self._calls if call.due <= until]:
            call = min(due, key=lambda call: call.due)
            self._calls = [other for other in self._calls if other is not call]
            self.now = call.due
            call.callback()
        self.now = until


class QuietAudio:
    """Speech is over at once, unless `is_slow`."""

    def __init__(self, readiness=Readiness.READY, **status):
        self.status = DeviceStatus(**{"can_listen": True} | status)
        self.readiness = readiness
        self.may_yet_listen = self.speaking = self.is_slow = False
        self.question = self.events = None
        self.spoken, self.signals = [], []

    def offer(self, **status):
        self.status = replace(self.status, **status)
        self.events.devices_changed()

    def prepare(self, settings, wanted, languages):
        self.wanted = wanted

    def listen_for(self, question):
        self.question = question

    @property
    def narrating(self):
        return self.speaking

    def speak(self, reply, first=()):
        lines = [*reply.lines, *reply.question]
        if self.status.can_speak and lines:
            self.spoken.append(" ".join(line.text for line in lines))
            self.speaking = self.is_slow

    def signal(self, cue):
        self.signals.append(cue.sound.name)

    def hush(self):
        self.speaking = False

    def finish(self):
        self.speaking = False
        self.events.devices_changed()

    def could_echo(self, words, seconds_ago):
        return any(words in text.lower() for text in self.spoken[-2:])


class WatchedDisplay:
    def __init__(self):
        self.lines, self.captions, self.shown = [], [], []
        self.seconds_to_read = 0

    def show(self, reply, look):
        self.lines += [*reply.lines, *reply.question]
        self.shown.append(reply)

    def show_heard(self, caption):
        self.captions.append(caption)

    def line_taken(self):
        pass

    def reading_time(self, reply):
        return self.seconds_to_read


class MemoryStore:
    def __init__(self):
        self.saved, self.voices = {}, {}
        self._family, self.guest_book = Family(), GuestBook()
        self._ids = count()

    def new_id(self):
        return str(next(self._ids))

    def games(self):
        return list(reversed(self.saved.values()))

    def family(self):
        return self._family

    def change_family(self, change):
        self._family = change(self._family)

    def why_family_is_unknown(self):
        return None

    def flush(self):
        return True

    def rename(self, person, name):
        self._family = self._family.renamed(person, name)
        return True

    def forget(self, person):
        self._family = self._family.without(person)
        return self.forget_voice(person)

    def voice(self, who):
        return self.voices.get(who.person, Taught())

    def change_voice(self, who, change):
        self._family = self._family.changed(who)
        self.voices[who.person] = change(self.voice(who))

    def forget_voice(self, person):
        self.voices.pop(person, None)
        return True

    def guests(self):
        return self.guest_book

    def change_guests(self, change):
        self.guest_book = change(self.guest_book)

    def take(self, save_id):
        return self.saved[save_id]

    def save_now(self, game):
        self.saved.pop(game.id, None)
        self.saved[game.id] = game
        return True

    def delete(self, save_id):
        del self.saved[save_id]

    def write(self, reply, settings):
        if reply.save:
            self.save_now(reply.save)
        if reply.save and not reply.results:
            self._family = self._family.excluding(reply.save.id)
        if reply.results:
            self._family = self._family.including(reply.save.id, reply.results)

    def discard(self, save_ids):
        for save_id in save_ids:
            self.delete(save_id)

    def news(self):
        return []
